package io.headcount.run.input;

import static io.headcount.rules.settings.UsageError.require;

import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.settings.Level;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Checks the settings that say how to read and what to count by, and makes the readers' options of
 * them.
 */
public final class Reading {

  private Reading() {}

  /**
   * The options for reading a roster or, with {@code isFeed}, for watching one.
   *
   * @throws UsageError if the settings make no sense together
   */
  public static ReadOptions options(Settings settings, LocalDate today, boolean isFeed) {
    require(
        !settings.isNone(Setting.ID_COLUMN) || !settings.has(Setting.RETIRED) || isFeed,
        "A retired list names people by id, so it cannot go with --id-column none.");
    require(
        !settings.has(Setting.FULL_TIME)
            || (settings.has(Setting.FTE)
                && Fte.fullTimeIn(settings).stream().allMatch(Fte::canBeFullTime)),
        "--full-time goes with --fte, and is a column, or a number above 0 and at most "
            + Fte.LONGEST_FULL_TIME
            + ".");
    require(
        parses(() -> ReadOptions.encoding(settings)),
        "--encoding "
            + Text.quote(settings.text(Setting.ENCODING).orElse(""))
            + " is unknown. Common ones are UTF-8, cp1252, cp949 and UTF-16LE.");
    require(
        settings.number(Setting.MAX_GAP).orElse(0) >= 0, "--max-gap is a number of days, from 0.");
    require(
        !settings.date(Setting.EXPORTED).orElse(today).isAfter(today.plusDays(1)),
        "--exported is the day on which the export was made, which cannot lie ahead.");
    boolean looksUp = settings.has(Setting.DEPARTMENTS);
    for (Setting column : List.of(Setting.LOOK_UP_IN, Setting.GROUP_BY)) {
      require(
          looksUp || !settings.has(column),
          column + " names a column of the --departments file. Give that file too.");
    }
    require(
        parses(() -> Level.in(settings)),
        "--level is 1 for the top, 2 for the units under it and so on, or parent.");
    require(
        looksUp || !settings.has(Setting.LEVEL),
        "--level is a level of the --departments file. Give that file too.");
    Breakdown breakdown = DepartmentFile.lookingUp(settings, Breakdown.of(settings, Split::by));
    return new ReadOptions(settings, today, breakdown, isFeed);
  }

  /** The paths of the roster and of the retired list. */
  public static Stream<String> paths(Settings settings) {
    return Stream.of(Role.values()).flatMap(role -> settings.all(role.paths).stream());
  }

  private static boolean parses(Supplier<?> value) {
    try {
      return value.get() != null;
    } catch (IllegalArgumentException unfit) {
      return false;
    }
  }
}
