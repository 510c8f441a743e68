package io.headcount.rules.time;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Days as numbers since 1970-01-01, with a value before and a value after every real day. */
public final class Days {

  /** The start of a row that has no start date. */
  public static final int ALWAYS = -100_000_000;

  /** The end of a row that has no end date. */
  public static final int FOREVER = 100_000_000;

  static final int FIRST_IMPOSSIBLE_YEAR = 2200;

  /** The start of somebody for whom none is fixed yet. */
  public static final int NOT_YET = of(LocalDate.of(9999, 12, 31));

  private Days() {}

  public static int of(LocalDate date) {
    return Math.toIntExact(date.toEpochDay());
  }

  /** Returns {@code absent} for null and for a year that stands for "no date". */
  public static int of(@Nullable LocalDate date, int absent) {
    return date == null || meansNoDate(date.getYear()) ? absent : of(date);
  }

  /** Reads a start like 9999-12-31 as not yet fixed, and one like 1900-01-01 as always. */
  public static int ofStart(@Nullable LocalDate date) {
    return date != null && date.getYear() >= FIRST_IMPOSSIBLE_YEAR ? NOT_YET : of(date, ALWAYS);
  }

  public static @Nullable LocalDate toDate(int day) {
    return day == ALWAYS || day == FOREVER ? null : LocalDate.ofEpochDay(day);
  }

  public static boolean meansNoDate(int year) {
    return year <= 1900 || year >= FIRST_IMPOSSIBLE_YEAR;
  }

  /** The first day of a year, a month or a day, written like 2024, 2024-03 or 2024-03-31. */
  public static LocalDate firstOf(String days) {
    String month = days.matches("\\d{4}") ? days + "-01" : days;
    return LocalDate.parse(month.matches("\\d{4}-\\d\\d") ? month + "-01" : month);
  }

  public static LocalDate lastOf(String days) {
    LocalDate first = firstOf(days);
    return switch (days.split("-", -1).length) {
      case 1 -> first.plusYears(1).minusDays(1);
      case 2 -> first.plusMonths(1).minusDays(1);
      default -> first;
    };
  }
}
