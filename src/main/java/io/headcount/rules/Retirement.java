package io.headcount.rules;

import java.util.Arrays;

/** What the retired list says of one id: nothing, gone on every day, or the days of leaving. */
public final class Retirement {

  public static final Retirement NONE = new Retirement(new int[0]);
  private static final Retirement UNDATED = new Retirement(new int[] {Days.ALWAYS});

  /** Ascending and distinct, so {@link Days#ALWAYS} comes first. */
  private final int[] days;

  private Retirement(int[] days) {
    this.days = days;
  }

  /** One retire id, with {@link Days#ALWAYS} for no date. */
  public static Retirement on(int day) {
    return day == Days.ALWAYS ? UNDATED : new Retirement(new int[] {day});
  }

  /** Adds a retire id. Neither order nor repetition changes the result. */
  public Retirement and(int day) {
    if (Arrays.binarySearch(days, day) >= 0) {
      return this;
    }
    int[] more = Arrays.copyOf(days, days.length + 1);
    more[days.length] = day;
    Arrays.sort(more);
    return new Retirement(more);
  }

  public int[] days() {
    return days.clone();
  }

  public boolean isListed() {
    return days.length > 0;
  }

  boolean isUndated() {
    return days.length > 0 && days[0] == Days.ALWAYS;
  }

  int firstOnOrAfter(int start) {
    for (int day : days) {
      if (day >= start) {
        return day;
      }
    }
    return Days.FOREVER;
  }
}
