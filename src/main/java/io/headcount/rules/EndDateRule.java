package io.headcount.rules;

/** What an end date, the date of a retire id or that of a leaving event means. */
public enum EndDateRule {
  LAST_DAY,
  FIRST_DAY_GONE,
  /** The default: the last day, but for a leaving event the first day gone. */
  USUAL;

  /** The last day on which a row that ends on {@code end} counts. */
  public int lastDay(int end) {
    return this == FIRST_DAY_GONE ? end - 1 : end;
  }

  /** Says how an end date is read, so USUAL prints as LAST_DAY does. Savepoints hold this. */
  @Override
  public String toString() {
    return this == FIRST_DAY_GONE ? "first-day-gone" : "last-day";
  }
}
