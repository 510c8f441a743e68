package io.headcount.rules.time;

import java.util.Locale;

/**
 * What to do with the date cells of a column in which Excel seems to have swapped day and month.
 */
public enum ExcelDates {
  SWAP,
  KEEP;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
