package io.headcount.rules;

import java.util.Locale;

/** Which head counts are averaged to give the denominator of turnover. */
public enum Average {
  /** A period's opening and closing; for twelve months, the closings at their ends. */
  OPENING_CLOSING,
  MONTH_ENDS,
  QUARTER_ENDS,
  DAYS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
