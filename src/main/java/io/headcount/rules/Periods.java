package io.headcount.rules;

import java.io.Serializable;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/**
 * A run of periods, of which the first and the last may be cut short.
 *
 * @param yearStarts the month in which a year and its first quarter begin
 */
public record Periods(Unit unit, LocalDate firstDay, LocalDate lastDay, Month yearStarts)
    implements Serializable {

  /** The length of a period. */
  public enum Unit {
    MONTH(1),
    QUARTER(3),
    YEAR(12);

    private final int months;

    Unit(int months) {
      this.months = months;
    }

    public int months() {
      return months;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Periods {
    if (lastDay.isBefore(firstDay)) {
      throw new IllegalArgumentException(lastDay + " is before " + firstDay);
    }
  }

  public int count() {
    return periodOf(lastDay) + 1;
  }

  public int periodOf(LocalDate day) {
    return (int) (ChronoUnit.MONTHS.between(uncutStart(), day) / unit.months);
  }

  /** Periods are numbered from 0. Period number {@code count()} begins after the last day. */
  public LocalDate startOf(int period) {
    LocalDate uncut = uncutStart().plusMonths((long) period * unit.months);
    return period == 0 ? firstDay : uncut.isAfter(lastDay) ? lastDay.plusDays(1) : uncut;
  }

  public LocalDate lastDayOf(int period) {
    return startOf(period + 1).minusDays(1);
  }

  /** The first day of the twelve months up to a period's end. */
  public LocalDate yearTo(int period) {
    return startOf(period + 1).minusYears(1);
  }

  /** Whether a whole month, quarter or year of this calendar begins on a day. */
  public boolean begins(Unit whole, LocalDate day) {
    return day.getDayOfMonth() == 1 && monthsIntoYear(day, yearStarts) % whole.months == 0;
  }

  private LocalDate uncutStart() {
    int monthsIntoPeriod = monthsIntoYear(firstDay, yearStarts) % unit.months;
    return firstDay.withDayOfMonth(1).minusMonths(monthsIntoPeriod);
  }

  /** Names a period like 2024-03, 2024-Q1 or 2024, and a fiscal one like 2024/25-Q1. */
  public String label(int period) {
    LocalDate start = startOf(period);
    int months = monthsIntoYear(start, yearStarts);
    int first = start.minusMonths(months).getYear();
    String year = Integer.toString(first);
    year += yearStarts == Month.JANUARY ? "" : "/" + Integer.toString(first + 1).substring(2);
    return switch (unit) {
      case MONTH -> YearMonth.from(start).toString();
      case QUARTER -> year + "-Q" + (months / Unit.QUARTER.months + 1);
      case YEAR -> year;
    };
  }

  private static int monthsIntoYear(LocalDate day, Month yearStarts) {
    return Math.floorMod(day.getMonthValue() - yearStarts.getValue(), Unit.YEAR.months);
  }
}
