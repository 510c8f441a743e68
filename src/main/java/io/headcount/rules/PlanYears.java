package io.headcount.rules;

import java.util.Locale;

/** The years for which a plan holds that has no months, and a year in its title. */
public enum PlanYears {
  /** Only the year in its title. Other days have no plan. */
  TITLED,
  ALL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
