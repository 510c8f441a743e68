package io.headcount.rules.history;

import java.util.Locale;

/** Why a roster row does or does not count on a day. Every row that was not skipped has one. */
public enum Fate {
  COUNTED,
  LEFT,
  NOT_STARTED,
  EARLIER,
  REPEAT,
  FILTERED,
  SECOND_JOB,
  NEVER_STARTED;

  private final String words = name().toLowerCase(Locale.ROOT).replace('_', ' ');

  /** The fate as the summary words it, such as "not started". */
  @Override
  public String toString() {
    return words;
  }
}
