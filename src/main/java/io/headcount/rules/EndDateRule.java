package io.headcount.rules;

/** What an end date, or the date of a retire id, means. */
public enum EndDateRule {
  LAST_DAY,
  FIRST_DAY_GONE;

  /** The last day on which a row that ends on {@code end} counts. */
  public int lastDay(int end) {
    return this == LAST_DAY ? end : end - 1;
  }

  public EndDateRule opposite() {
    return this == LAST_DAY ? FIRST_DAY_GONE : LAST_DAY;
  }

  @Override
  public String toString() {
    return this == LAST_DAY ? "last-day" : "first-day-gone";
  }
}
