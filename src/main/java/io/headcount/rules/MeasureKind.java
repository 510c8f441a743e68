package io.headcount.rules;

/** How the figure of a measure comes from its people. */
public enum MeasureKind {
  /** It is added up over the people and their second jobs, as FTE is. */
  SUM,
  /** It is divided by the number of people. */
  MEAN,
  /** It is the part of the people who pass a condition. */
  SHARE;

  /** How many decimal places a result shows. */
  public int places() {
    return this == SHARE ? 4 : 2;
  }
}
