package io.headcount.rules;

import java.io.Serializable;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Locale;

/**
 * A run of whole calendar periods.
 *
 * @param firstDay of the first period
 */
public record Periods(Unit unit, LocalDate firstDay, int count) implements Serializable {

  /** The length of a period. */
  public enum Unit {
    MONTH(1),
    QUARTER(3),
    YEAR(12);

    private final int months;

    Unit(int months) {
      this.months = months;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** From the period that holds {@code from} to the one that holds {@code to}. */
  public static Periods covering(Unit unit, LocalDate from, LocalDate to) {
    LocalDate firstDay =
        from.withDayOfMonth(1).minusMonths((from.getMonthValue() - 1) % unit.months);
    return new Periods(
        unit, firstDay, (int) (ChronoUnit.MONTHS.between(firstDay, to) / unit.months) + 1);
  }

  /** Counts from 0. Period number {@code count} is the one after the last. */
  public LocalDate startOf(int period) {
    return firstDay.plusMonths((long) period * unit.months);
  }

  public LocalDate lastDay() {
    return startOf(count).minusDays(1);
  }

  /** Such as 2024-03, 2024-Q1 or 2024. */
  public String label(int period) {
    LocalDate start = startOf(period);
    return switch (unit) {
      case MONTH -> YearMonth.from(start).toString();
      case QUARTER -> start.getYear() + "-Q" + start.get(IsoFields.QUARTER_OF_YEAR);
      case YEAR -> Integer.toString(start.getYear());
    };
  }
}
