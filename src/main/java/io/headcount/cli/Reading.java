package io.headcount.cli;

import io.headcount.read.discovery.DepartmentFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.group.Totals;
import io.headcount.rules.settings.Level;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Checks the settings that say how to read and what to count by, and makes the readers' options of
 * them.
 */
final class Reading {
  private Reading() {}

  static ReadOptions options(Settings settings, boolean isFeed) {
    if (settings.isNone(Setting.ID_COLUMN) && settings.has(Setting.RETIRED) && !isFeed) {
      throw new UsageError(
          "A retired list names people by id, so it cannot go with --id-column none.");
    }
    return new ReadOptions(
        settings, LocalDate.now(ZoneId.systemDefault()), breakdown(settings), isFeed);
  }

  static Optional<DepartmentFile> departments(Settings settings) {
    String encoding = encoding(settings);
    String groupBy = settings.text(Setting.GROUP_BY).orElse(null);
    if (groupBy != null && !settings.has(Setting.DEPARTMENTS)) {
      throw new UsageError(
          "--group-by names a column of the --departments file. Give that file too.");
    }
    Level level = level(settings).orElse(null);
    if (level != null && !settings.has(Setting.DEPARTMENTS)) {
      throw new UsageError("--level is a level of the --departments file. Give that file too.");
    }
    return settings
        .text(Setting.DEPARTMENTS)
        .map(path -> DepartmentFile.at(path, groupBy, encoding).atLevel(level));
  }

  static Stream<String> paths(Settings settings) {
    return Stream.of(Role.values()).flatMap(role -> settings.all(role.paths).stream());
  }

  private static Breakdown breakdown(Settings settings) {
    BigDecimal fullTime = settings.text(Setting.FULL_TIME).flatMap(Reading::number).orElse(null);
    if ((settings.has(Setting.FULL_TIME) && !settings.has(Setting.FTE))
        || (fullTime != null
            && (fullTime.signum() <= 0 || fullTime.compareTo(Breakdown.LONGEST_FULL_TIME) > 0))) {
      throw new UsageError(
          "--full-time goes with --fte, and is a column, or a number above 0 and at most "
              + Breakdown.LONGEST_FULL_TIME
              + ".");
    }
    Breakdown asked =
        new Breakdown(
            settings.all(Setting.PER).stream().distinct().map(Split::by).toList(),
            List.of(),
            settings.text(Setting.FTE).orElse(null),
            fullTime,
            fullTime == null ? settings.text(Setting.FULL_TIME).orElse(null) : null,
            Totals.ifAsked(settings.has(Setting.TOTALS)),
            JoinedColumns.NONE,
            null);
    return departments(settings).map(file -> asked.lookingUp(file::columnsAmong)).orElse(asked);
  }

  private static Optional<BigDecimal> number(String text) {
    try {
      return Optional.of(new BigDecimal(text));
    } catch (NumberFormatException aColumn) {
      return Optional.empty();
    }
  }

  private static Optional<Level> level(Settings settings) {
    try {
      return Level.in(settings);
    } catch (IllegalArgumentException unfit) {
      throw new UsageError(
          "--level is 1 for the top, 2 for the units under it and so on, or parent.");
    }
  }

  private static String encoding(Settings settings) {
    try {
      return ReadOptions.encoding(settings);
    } catch (IllegalArgumentException unknown) {
      throw new UsageError(
          "--encoding "
              + Text.quote(settings.text(Setting.ENCODING).orElseThrow())
              + " is unknown. Common ones are UTF-8, cp1252, cp949 and UTF-16LE.");
    }
  }
}
