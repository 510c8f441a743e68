package io.headcount.rules;

import java.io.Serializable;
import java.time.LocalDate;

/**
 * The choices that decide a count once the rows are read.
 *
 * @param today the day against which a status is checked for contradiction
 */
public record CountRules(
    LocalDate asOf,
    LocalDate today,
    EndDateRule endDate,
    Duplicates duplicates,
    boolean exactIds,
    boolean allowUnmatched,
    boolean skipBadRows)
    implements Serializable {

  public static CountRules defaults(LocalDate today) {
    return new CountRules(
        today, today, EndDateRule.LAST_DAY, Duplicates.REFUSE, false, false, false);
  }
}
