package io.headcount.rules.history;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * How long a gap between two rows of a person may be without being a leaving.
 *
 * @param days null for a gap of only a Saturday, a Sunday or both
 */
public record MaxGap(@Nullable Integer days) implements Serializable {

  public static final MaxGap WEEKEND = new MaxGap(null);

  /** A hundred years. A longer limit would change nothing, and could overflow. */
  private static final int LONGEST = 36_525;

  /** How many days the gap before a row that starts on this day may have. */
  int before(int start) {
    if (days != null) {
      return Math.min(days, LONGEST);
    }
    DayOfWeek weekday = LocalDate.ofEpochDay(start).getDayOfWeek();
    return weekday == DayOfWeek.MONDAY ? 2 : weekday == DayOfWeek.SUNDAY ? 1 : 0;
  }
}
