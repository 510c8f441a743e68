package io.headcount.rules.time;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the text of a cell says about a date. It may take the file's date order to say which. */
public sealed interface DateText {

  /**
   * An empty cell, or one of the ways to write "no date".
   *
   * @param isEndOfTime true of the likes of 9999-12-31
   */
  record Absent(boolean isEndOfTime) implements DateText {}

  /** Text that is no date in any order. */
  record Unreadable() implements DateText {}

  /** A date that reads the same in every order. */
  record Sure(LocalDate date) implements DateText {}

  /**
   * Three numbers whose meaning hangs on their order.
   *
   * @param readings the date under each order in which it exists; never empty
   */
  record Numeric(Map<DateOrder, LocalDate> readings) implements DateText {

    /** The dates that it can be where no order is known. */
    public List<LocalDate> possible(boolean yearMayComeFirst) {
      return readings.entrySet().stream()
          .filter(reading -> reading.getKey() != DateOrder.YMD || yearMayComeFirst)
          .map(Map.Entry::getValue)
          .distinct()
          .toList();
    }

    /** The order that this date proves, because day and month cannot be swapped. */
    public Optional<DateOrder> provenOrder() {
      boolean monthFirst = readings.containsKey(DateOrder.MDY);
      if (monthFirst == readings.containsKey(DateOrder.DMY)) {
        return Optional.empty();
      }
      return Optional.of(monthFirst ? DateOrder.MDY : DateOrder.DMY);
    }
  }

  /** The dates that it is in any order. */
  default List<LocalDate> dates() {
    if (this instanceof Numeric numeric) {
      return numeric.possible(true);
    }
    return this instanceof Sure sure ? List.of(sure.date()) : List.of();
  }

  default boolean isDate() {
    return this instanceof Sure || this instanceof Numeric;
  }
}
