package io.headcount.rules;

import java.io.Serializable;

/**
 * The choices that decide a count once the rows are read.
 *
 * @param day on which people are counted
 * @param span all days that the answer depends on
 * @param today the day against which a status is checked for contradiction
 */
public record CountRules(
    int day,
    Span span,
    int today,
    EndDateRule endDate,
    Duplicates duplicates,
    boolean exactIds,
    boolean allowUnmatched,
    boolean skipBadRows,
    Breakdown breakdown)
    implements Serializable {

  public Fate fateOf(SettledRow row, Retirement retirement) {
    return row.fateOn(day, retirement, endDate);
  }
}
