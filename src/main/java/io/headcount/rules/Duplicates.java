package io.headcount.rules;

import java.util.Locale;

/** What to do when rows of one id conflict. */
public enum Duplicates {
  REFUSE,
  /** Each row is cut off by the next to start; among equal starts the last in the input wins. */
  LATEST,
  /** Only the last row in the input stands, in the roster and in the retired list. */
  REPLACE,
  /** Every row is a person. */
  EACH,
  /**
   * Rows that overlap are one person's concurrent jobs. The person counts in the one that is
   * flagged primary, or else has the largest FTE, the earliest start, the earliest end or the first
   * row.
   */
  JOBS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
