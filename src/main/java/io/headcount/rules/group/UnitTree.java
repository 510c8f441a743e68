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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A department file read as units and their parents. Nothing recurses, so any depth will do. */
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
      // A column of ids with gaps is often written as 1001.0.
      Unit above =
          parent.isEmpty()
              ? null
              : units.computeIfAbsent(
                  Groups.key(parent),
                  key ->
                      asIds.getOrDefault(
                          Ids.key(parent, false), new Unit(Groups.spelling(parent))));
      unit(name).parent = unit(name).equals(above) ? null : above;
    }
    units.values().forEach(this::climbFrom);
  }

  /** Whether some group has a group of its own. */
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
    // For a top that has no row, and so no value in any further column.
    String noValues =
        groups.values().stream()
            .findAny()
            .map(any -> Groups.of(Groups.values(any).stream().map(value -> "").toList()))
            .orElse("");
    Map<String, String> found = new HashMap<>();
    units.forEach(
        (key, unit) ->
            found.put(
                key,
                Groups.inDepartment(groups.getOrDefault(key, noValues), unit.countsUnder.name)));
    return found;
  }

  /** For a file that {@link #isOne}. */
  public Question question() {
    int[] sizes = new int[LEVELS_OFFERED + 2];
    parentsFirst.forEach(unit -> sizes[Math.min(unit.level, sizes.length - 1)]++);
    Unit third = parentsFirst.stream().filter(unit -> unit.level == 3).findFirst().orElseThrow();
    Unit second = requireNonNull(third.parent);
    String example =
        file
            + ": "
            + Text.quote(third.name)
            + " is under "
            + Text.quote(second.name)
            + ", which is under "
            + Text.quote(requireNonNull(second.parent).name);
    // The lowest level would regroup nobody.
    Stream<Question.Choice> levels =
        IntStream.rangeClosed(1, LEVELS_OFFERED)
            .filter(level -> sizes[level + 1] > 0)
            .mapToObj(
                level ->
                    Question.Choice.of(
                        Setting.LEVEL.to(level),
                        Text.count(sizes[level], "unit is", "units are") + " at this level"));
    ProblemKind cause = ProblemKind.WHICH_LEVEL;
    return new Question(
        cause,
        1,
        List.of(example),
        Stream.concat(levels, cause.choices(Stream.empty()).stream()).toList(),
        "");
  }

  /** Empty for a top. */
  private static String parentOf(String name, Map<String, String> groups) {
    String parent = Groups.values(groups.getOrDefault(Groups.key(name), "")).get(0);
    return Groups.areSame(parent, name)
            || (Ids.isMissing(parent) && !groups.containsKey(Groups.key(parent)))
        ? ""
        : parent;
  }

  private Unit unit(String name) {
    return units.computeIfAbsent(Groups.key(name), key -> new Unit(Groups.spelling(name)));
  }

  /** It stops at the first unit whose level is known, so each is climbed through once. */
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
