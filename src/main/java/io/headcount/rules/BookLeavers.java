package io.headcount.rules;

import java.util.Locale;

/** The day on which a trend books a leaver. */
public enum BookLeavers {
  /** The date that the input gives, which is usually the last day of work. */
  LAST_DAY,
  /** The first day gone, so that a period's opening and closing are the counts of those days. */
  NEXT_DAY;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
