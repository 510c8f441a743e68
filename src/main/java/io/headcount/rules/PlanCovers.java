package io.headcount.rules;

import java.util.Locale;

/** Whom a plan is for, where a filter drops people and the plan has no column to filter by. */
public enum PlanCovers {
  /** Only those who pass the filter. */
  FILTERED,
  /** Everybody, so a group keeps its plan only if the filter keeps all of its people. */
  EVERYBODY;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
