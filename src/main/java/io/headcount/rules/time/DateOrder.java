package io.headcount.rules.time;

import java.util.Locale;

/** The order of the numbers in a date such as 03/04/24. */
public enum DateOrder {
  MDY,
  DMY,
  /** Year first, which needs saying only when the year has two digits. */
  YMD;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
