package io.headcount.diagnostics;

import io.headcount.rules.history.Fate;
import java.util.List;
import java.util.stream.Stream;

/** The numbers that a summary is made of. */
public enum Figure {
  ROWS_READ,
  ADDED,
  EARLIER_STINTS,
  LATE_ENTRIES,
  COUNTED,
  LEFT,
  NOT_STARTED,
  EARLIER,
  REPEAT,
  FILTERED,
  SKIPPED,
  SECOND_JOB,
  NEVER_STARTED,
  VACANT,
  TOTALS,
  END_DATES,
  LEAVING_EVENTS,
  SET_ASIDE_LEAVERS,
  MISSING_EMPLOYMENTS,
  UNEXPLAINED_RETURNS,
  AGES_AS_NUMBERS,
  LOOKED_UP,
  LEFT_ON_LAST_DAY,
  UNDATED_LEAVERS,
  DATED_LEAVERS,
  UNDATED_STARTS,
  FILTERED_LEAVERS,
  GROUPS_WITH_PAST,
  DATED_ROWS,
  LATER_ROWS,
  RETIRE_ROWS_READ,
  RETIRE_ROWS_SKIPPED,
  RETIRING_NOBODY,
  RETIRE_TOTALS,
  JOINED_ROWS;

  /** What can become of a roster row. Together they make up the rows read and added. */
  public static final List<Figure> FATES =
      Stream.concat(
              Stream.of(Fate.values()).map(fate -> valueOf(fate.name())),
              Stream.of(SKIPPED, VACANT, TOTALS))
          .toList();

  /** Those that decide what a result can show, and are only of the people who pass its filter. */
  static final List<Figure> OF_ONE_FILE =
      List.of(
          UNDATED_LEAVERS,
          UNDATED_STARTS,
          UNEXPLAINED_RETURNS,
          MISSING_EMPLOYMENTS,
          LEFT_ON_LAST_DAY,
          GROUPS_WITH_PAST);

  public static Figure of(Fate fate) {
    return FATES.get(fate.ordinal());
  }
}
