package io.headcount.rules.history;

import java.util.Locale;

/** How a person's department on a day can differ from the day before. */
public enum Move {
  HIRED,
  MOVED_IN,
  LEFT,
  MOVED_OUT;

  /** What it does to the department's count. */
  public int change() {
    return this == HIRED || this == MOVED_IN ? 1 : -1;
  }

  /** The name of this move's column in a trend. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
