package io.headcount.run.options;

import io.headcount.rules.Option;
import io.headcount.rules.Question;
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
 * @param second begins with its paths
 */
public record CompareOptions(Settings both, Settings first, Settings second) {
  /**
   * What can differ between the rosters beside the reading options, but only where that is said.
   */
  private static final Set<Setting> OWN_IF_SAID =
      Set.of(
          Setting.EMPLOYEES,
          Setting.DEPARTMENTS,
          Setting.GROUP_BY,
          Setting.LEVEL,
          Setting.FTE,
          Setting.FULL_TIME,
          Setting.WITH,
          Setting.WITH_ID_COLUMN,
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
      if (setting != Setting.FOR_FIRST && setting != Setting.FOR_SECOND) {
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
   * @param roster see {@link Question#roster}
   */
  public static Settings revised(Settings given, int roster, UnaryOperator<Settings> change) {
    if (roster == 0) {
      return change.apply(given);
    }
    CompareOptions sides = of(given);
    List<Option> first =
        marked(
            Setting.FOR_FIRST, roster == 1 ? change.apply(sides.first) : sides.first, roster == 1);
    Settings own = roster == 2 ? change.apply(sides.second) : sides.second;
    List<Option> second =
        new ArrayList<>(own.keeping(option -> followsAgainst(option.setting())).given());
    second.sort(Comparator.comparing(option -> option.setting() != Setting.AGAINST));
    second.addAll(
        marked(
            Setting.FOR_SECOND, own.keeping(option -> !followsAgainst(option.setting())), false));
    return new Settings(
        Stream.of(sides.both.given(), roster == 1 ? second : first, roster == 1 ? first : second)
            .flatMap(List::stream)
            .toList());
  }

  /** What was not given at first, in a form that can follow any command. */
  public static List<Option> added(Settings given, Settings now) {
    CompareOptions before = of(given);
    CompareOptions after = of(now);
    return Stream.of(
            without(before.both, after.both).given(),
            marked(Setting.FOR_FIRST, without(before.first, after.first), false),
            marked(Setting.FOR_SECOND, without(before.second, after.second), false))
        .flatMap(List::stream)
        .toList();
  }

  /** Each as {@code count} would take them. */
  public List<Settings> rosters() {
    return List.of(
        both.with(first.given()),
        both.with(second.all(Setting.AGAINST).stream().map(Setting.EMPLOYEES::to).toList())
            .with(second.given()));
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
