package io.headcount.rules.measure;

/** The people of a period whom a measure is taken of. Each basis gives it a column of its own. */
public enum Basis {
  /** The people on the day of a count. In a trend: the period's last day, or today if earlier. */
  DAY("", "%s", ""),
  CLOSING("closing_", "%s at end", "The %s of the people at end."),
  LAST_DAY("last_day_", "%s on last day", "The %s of those people."),
  AVERAGE(
      "average_",
      "Average %s",
      "The period's mean %s, on the same days as the mean of its turnover.");

  private final String prefix;
  private final String heading;
  private final String definition;

  Basis(String prefix, String heading, String definition) {
    this.prefix = prefix;
    this.heading = heading;
    this.definition = definition;
  }

  /** The name of a measure's column on this basis, such as {@code closing_fte}. */
  public String columnName(String measure) {
    return prefix + measure;
  }

  public String heading(Measure measure) {
    return heading.formatted(measure.heading());
  }

  public String definition(Measure measure) {
    return this == DAY ? measure.definition() : definition.formatted(measure.heading());
  }
}
