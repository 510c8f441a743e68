package io.headcount.watch.kafka;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a date that is a count of days, or of parts of a second, since 1970. Its size tells the
 * unit: only one puts it in a year that people work in, or in a year that stands for no date.
 */
final class EpochDates {

  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,19}");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(?:19|2[01]|99)\\d\\d(?:0[1-9]|1[0-2])[0-3]\\d(?:\\d{6})?");

  private static final Pattern NO_DATE =
      Pattern.compile("(?:0001|1753|\\d\\d00|\\d\\d99)-(?:01-01|12-3[01])");

  private static final Set<Integer> ENDS_OF_TIME = Set.of(4712, 9999);
  private static final int FIRST_YEAR = 1900;
  private static final int LAST_YEAR = 2200;
  private static final long MOST_DAYS = 3_000_000;
  private static final long MILLIS_A_DAY = Duration.ofDays(1).toMillis();
  private static final long FIRST_SECOND = startOf(FIRST_YEAR);
  private static final long LAST_SECOND = startOf(LAST_YEAR + 1);

  /** Below this, a number is not taken for a spreadsheet's serial number of a date since 1982. */
  private static final long LEAST_SERIAL = 30_000;

  /** Debezium writes PostgreSQL's infinite dates as days that have overflowed to about this. */
  private static final long INFINITE_DAYS = 1L << 31;

  private EpochDates() {}

  /**
   * The date as text, or the cell as it is if it is no such number.
   *
   * @param isCaptured whether it comes from a database, where a time is the one on the wall clock
   */
  static String asText(String cell, boolean isCaptured) {
    if (!WHOLE_NUMBER.matcher(cell).matches() || YEAR_FIRST.matcher(cell).matches()) {
      return cell;
    }
    BigInteger whole = new BigInteger(cell);
    // The least long has no opposite, and is how pandas writes a missing time.
    if (whole.abs().bitLength() >= Long.SIZE) {
      return isCaptured ? "" : cell;
    }
    long number = whole.longValue();
    if (Math.abs(number) < MOST_DAYS) {
      LocalDate day = LocalDate.ofEpochDay(number);
      boolean mayBeOther =
          (number >= LEAST_SERIAL && !ENDS_OF_TIME.contains(day.getYear()))
              || (number >= FIRST_YEAR && number <= LAST_YEAR)
              || Math.abs(number) <= 1;
      return !isCaptured && mayBeOther ? cell : isPlausible(day.getYear()) ? day.toString() : "";
    }
    if (isCaptured && Math.abs(Math.abs(number) - INFINITE_DAYS) < MOST_DAYS) {
      return "";
    }
    // This is ambiguous: a midnight of early 1970 in milliseconds, or a later one in seconds.
    if (isCaptured && number % MILLIS_A_DAY == 0 && number > FIRST_SECOND && number < LAST_SECOND) {
      return cell;
    }
    return Stream.of(ChronoUnit.SECONDS, ChronoUnit.MILLIS, ChronoUnit.MICROS, ChronoUnit.NANOS)
        .filter(
            unit -> Math.abs(number / Duration.ofDays(1).dividedBy(unit.getDuration())) < MOST_DAYS)
        .map(unit -> Instant.EPOCH.plus(number, unit).atOffset(ZoneOffset.UTC))
        .filter(time -> isPlausible(time.getYear()) || standsForNoDate(time.toLocalDate()))
        .findFirst()
        // As nanoseconds, the infinite timestamps of PostgreSQL lie in 1677 and 2262.
        .map(time -> isCaptured ? time.toLocalDate().toString() : time.toInstant().toString())
        .orElse(isCaptured ? "" : cell);
  }

  /**
   * Whether the day is a placeholder, such as 0001-01-01 or 2999-12-31. In the next smaller unit it
   * would lie around 1970, which is the likelier reading only if it is a midnight there.
   */
  private static boolean standsForNoDate(LocalDate day) {
    return day.toEpochDay() % 1000 != 0 && NO_DATE.matcher(day.toString()).matches();
  }

  private static long startOf(int year) {
    return LocalDate.ofYearDay(year, 1).atStartOfDay().toEpochSecond(ZoneOffset.UTC);
  }

  private static boolean isPlausible(int year) {
    return (year >= FIRST_YEAR && year <= LAST_YEAR) || ENDS_OF_TIME.contains(year);
  }
}
