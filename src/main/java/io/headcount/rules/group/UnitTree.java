package io.headcount.rules.group;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Ids;
import io.headcount.rules.settings.Level;
import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A departments file read as units and their parents. Nothing recurses, so any depth will do. */
public final class UnitTree {
  private static final int LEVELS_OFFERED = 8;
  private static final int MEMBERS_SHOWN = 8;
  private static final int UNSEEN = 0;
  private static final int BEING_CLIMBED = -1;

  private static final class Unit {
    final String name;
    @Nullable Unit parent;
    int level = UNSEEN;
    Unit countsUnder = this;

    Unit(String name) {
      this.name = name;
    }
  }

  private final String file;
  private final Map<String, String> groups;
  private final Map<String, Unit> units = new LinkedHashMap<>();
  private final List<Unit> parentsFirst = new ArrayList<>();

  /**
   * Links the units.
   *
   * @param names the file's first column, in its order
   * @param groups what the file has for each, as {@link Groups#lookedUp} takes it
   * @throws Refusal if a unit is among its own ancestors
   */
  public UnitTree(String file, List<String> names, Map<String, String> groups) {
    this.file = file;
    this.groups = groups;
    Map<String, Unit> asIds = new HashMap<>();
    names.forEach(name -> asIds.putIfAbsent(Ids.key(name, false), unit(name)));
    for (String name : names) {
      String parent = parentOf(name, groups);
      Unit above = null;
      if (!parent.isEmpty()) {
        // Parents are also matched as ids, since a column with gaps is often written like 1001.0.
        Unit match = asIds.getOrDefault(Ids.key(parent, false), new Unit(Groups.spelling(parent)));
        above = units.computeIfAbsent(Groups.key(parent), key -> match);
      }
      unit(name).parent = unit(name).equals(above) ? null : above;
    }
    units.values().forEach(this::climbFrom);
  }

  /** Whether a departments file is a tree, which it is if some parent has a parent of its own. */
  public static boolean isOne(Map<String, String> groups) {
    return groups.values().stream()
        .map(found -> Groups.values(found).get(0))
        .anyMatch(group -> !group.isEmpty() && !parentOf(group, groups).isEmpty());
  }

  /** The same lookup, with each unit's ancestor at this level in place of its parent. */
  public Map<String, String> at(Level level) {
    for (Unit unit : parentsFirst) {
      unit.countsUnder =
          unit.level > level.number() ? requireNonNull(unit.parent).countsUnder : unit;
    }
    // A top unit that has no row of its own gets an empty value in each further column.
    int width = Groups.values(groups.values().stream().findAny().orElse("")).size();
    String noValues = Groups.of(Collections.nCopies(width, ""));
    Map<String, String> found = new HashMap<>();
    for (Map.Entry<String, Unit> unit : units.entrySet()) {
      String values = groups.getOrDefault(unit.getKey(), noValues);
      found.put(unit.getKey(), Groups.inDepartment(values, unit.getValue().countsUnder.name));
    }
    return found;
  }

  /** Whether the file lists a top unit, and yet no unit's parent has a row. */
  public boolean linksNothing() {
    List<Unit> listed = parentsFirst.stream().filter(this::isListed).toList();
    List<Unit> parents = listed.stream().flatMap(unit -> Stream.ofNullable(unit.parent)).toList();
    return !parents.isEmpty()
        && parents.size() < listed.size()
        && parents.stream().noneMatch(this::isListed);
  }

  private boolean isListed(Unit unit) {
    return groups.containsKey(Groups.key(unit.name));
  }

  /** Asks at which level to count. The file must be a tree, see {@link #isOne}. */
  public Question question() {
    int[] sizes = new int[LEVELS_OFFERED + 2];
    parentsFirst.forEach(unit -> sizes[Math.min(unit.level, sizes.length - 1)]++);
    Unit third = parentsFirst.stream().filter(unit -> unit.level == 3).findFirst().orElseThrow();
    Unit second = requireNonNull(third.parent);
    String top = Text.quote(requireNonNull(second.parent).name);
    String example =
        "%s: %s is under %s, which is under %s"
            .formatted(file, Text.quote(third.name), Text.quote(second.name), top);
    List<Question.Choice> choices = new ArrayList<>();
    // The lowest level is not offered, since it would regroup nobody.
    for (int level = 1; level <= LEVELS_OFFERED && sizes[level + 1] > 0; level++) {
      String size = Text.count(sizes[level], "unit is", "units are") + " at this level";
      choices.add(Question.Choice.of(Setting.LEVEL.to(level), size));
    }
    choices.addAll(ProblemKind.WHICH_LEVEL.choices(Stream.empty()));
    return new Question(ProblemKind.WHICH_LEVEL, 1, List.of(example), choices);
  }

  /** The name of a unit's parent, which is empty for a top unit. */
  private static String parentOf(String name, Map<String, String> groups) {
    String parent = Groups.values(groups.getOrDefault(Groups.key(name), "")).get(0);
    boolean isPlaceholder = Ids.isMissing(parent) && !groups.containsKey(Groups.key(parent));
    return Groups.areSame(parent, name) || isPlaceholder ? "" : parent;
  }

  private Unit unit(String name) {
    return units.computeIfAbsent(Groups.key(name), key -> new Unit(Groups.spelling(name)));
  }

  /** Sets the levels of a unit and its ancestors, up to the first whose level is known. */
  private void climbFrom(Unit start) {
    List<Unit> path = new ArrayList<>();
    Unit above = start;
    for (; above != null && above.level == UNSEEN; above = above.parent) {
      above.level = BEING_CLIMBED;
      path.add(above);
    }
    if (above != null && above.level == BEING_CLIMBED) {
      throw circle(path.subList(path.indexOf(above), path.size()));
    }
    int level = above == null ? 0 : above.level;
    for (int at = path.size() - 1; at >= 0; at--) {
      path.get(at).level = ++level;
      parentsFirst.add(path.get(at));
    }
  }

  private Refusal circle(List<Unit> members) {
    String names =
        Text.few(members.stream().map(unit -> Text.quote(unit.name)).toList(), MEMBERS_SHOWN, ", ");
    return new Refusal(
        wording ->
            "%s has a circle of units, each under the next: %s. Correct the parent of one. If the file is no tree, use %s."
                .formatted(file, names, wording.of(Setting.LEVEL.to(Level.PARENT))));
  }
}
