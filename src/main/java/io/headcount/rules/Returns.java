package io.headcount.rules;

import java.util.Locale;

/**
 * What it means when a person is missing from a snapshot, and comes back with the same hire date.
 */
public enum Returns {
  /** They were away: they move out and move in again. */
  ABSENCE,
  /** They left, and were hired again. */
  REHIRE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
