package io.headcount.run.options;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The options of {@code compare}, by the roster that they hold for.
 *
 * @param second those of the second roster alone, which begin with its paths
 */
public record CompareOptions(Settings both, Settings first, Settings second) {
  /** These hold for both rosters, unless they follow --for-first or --for-second. */
  private static final Set<Setting> OWN_IF_SAID =
      Set.of(
          Setting.EMPLOYEES,
          Setting.DEPARTMENTS,
          Setting.LOOK_UP_IN,
          Setting.GROUP_BY,
          Setting.LEVEL,
          Setting.FTE,
          Setting.FULL_TIME,
          Setting.WITH,
          Setting.WITH_ID_COLUMN,
          Setting.WITH_END_COLUMN,
          Setting.WITH_SHEET,
          Setting.SKIP_BAD_ROWS,
          Setting.TRANSFORM);

  public static CompareOptions of(Settings given) {
    List<List<Option>> parts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Setting mark = null;
    for (Option option : given.given()) {
      Setting setting = option.setting();
      mark = setting.topic() == Setting.Topic.COMPARE ? setting : mark;
      if (setting == Setting.PER && mark != null && mark != Setting.AGAINST) {
        throw new UsageError("--per holds for both rosters, so put it before " + mark + ".");
      }
      boolean isOwn =
          mark != null
              && (followsAgainst(setting)
                  || (mark != Setting.AGAINST && OWN_IF_SAID.contains(setting)));
      if (setting == Setting.RETIRED && mark == null) {
        // Taking one roster's leavers out of the other would hide those who are still listed there.
        parts.get(1).add(option);
      } else if (setting != Setting.FOR_FIRST && setting != Setting.FOR_SECOND) {
        parts.get(!isOwn ? 0 : mark == Setting.FOR_FIRST ? 1 : 2).add(option);
      }
    }
    for (List<Option> part : parts) {
      Map<Setting, Option> seen = new EnumMap<>(Setting.class);
      for (Option option : part) {
        if (!seen.computeIfAbsent(option.setting(), first -> option).equals(option)
            && !option.setting().form().repeats()) {
          throw new UsageError(option.setting() + " is given twice for one roster.");
        }
      }
    }
    return new CompareOptions(
        new Settings(parts.get(0)), new Settings(parts.get(1)), new Settings(parts.get(2)));
  }

  /**
   * Changes the options of one roster, which then come last.
   *
   * @param roster 1 or 2, or 0 to change the options of a command that has only one roster
   */
  public static Settings revised(Settings given, int roster, UnaryOperator<Settings> change) {
    if (roster == 0) {
      return change.apply(given);
    }
    CompareOptions sides = of(given);
    Settings ownFirst = roster == 1 ? change.apply(sides.first) : sides.first;
    List<Option> first = marked(Setting.FOR_FIRST, ownFirst, roster == 1);
    Settings own = roster == 2 ? change.apply(sides.second) : sides.second;
    List<Option> second = new ArrayList<>(own.given());
    second.removeIf(option -> !followsAgainst(option.setting()));
    second.sort(Comparator.comparing(option -> option.setting() != Setting.AGAINST));
    Settings others = own.keeping(option -> !followsAgainst(option.setting()));
    second.addAll(marked(Setting.FOR_SECOND, others, false));
    List<Option> all = new ArrayList<>(sides.both.given());
    all.addAll(roster == 1 ? second : first);
    all.addAll(roster == 1 ? first : second);
    return new Settings(all);
  }

  /** The options that were not given at first, in a form that can follow any command. */
  public static List<Option> added(Settings given, Settings now) {
    CompareOptions before = of(given);
    CompareOptions after = of(now);
    List<Option> added = new ArrayList<>(without(before.both, after.both).given());
    added.addAll(marked(Setting.FOR_FIRST, without(before.first, after.first), false));
    added.addAll(marked(Setting.FOR_SECOND, without(before.second, after.second), false));
    return added;
  }

  /** The settings of each roster, as {@code count} would take them. */
  public List<Settings> rosters() {
    return List.of(
        // The first learns of the second's paths only so that it knows that it needs ids.
        both.with(first.given())
            .with(second.keeping(option -> option.setting() == Setting.AGAINST).given()),
        both.with(second.all(Setting.AGAINST).stream().map(Setting.EMPLOYEES::to).toList())
            .with(second.given()));
  }

  /** Whether each roster may have a value of its own for a setting. */
  public static boolean mayBeOwn(Setting setting) {
    return followsAgainst(setting) || OWN_IF_SAID.contains(setting);
  }

  private static boolean followsAgainst(Setting setting) {
    return setting == Setting.AGAINST
        || setting == Setting.RETIRED
        || (setting.topic() == Setting.Topic.READING && setting != Setting.EXACT_IDS);
  }

  private static List<Option> marked(Setting mark, Settings own, boolean evenIfNone) {
    return own.given().isEmpty() && !evenIfNone
        ? List.of()
        : Stream.concat(Stream.of(mark.bare()), own.given().stream()).toList();
  }

  private static Settings without(Settings old, Settings all) {
    return all.keeping(option -> !old.given().contains(option));
  }
}
