package io.headcount.rules.judge;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.RowDetails;

/**
 * A status tells of the day of the export. So a leaver with no date may still have been there on an
 * earlier day, and a later start shows that the day is an earlier one.
 */
public final class PastDay {
  /** An export lists hires that are agreed up to about so far ahead. */
  private static final int DAYS_OF_NOTICE = 90;

  public static final Doubt LEAVER =
      Doubt.of(ProblemKind.UNDATED_ON_PAST_DAY, "the person has left, and no date says when", "");

  private PastDay() {}

  public static boolean isShownBy(SettledRow row, CountRules rules) {
    int start = row.stint().start();
    return start > rules.day() + DAYS_OF_NOTICE && start <= rules.today();
  }

  /** An event or a version says by itself since when it holds. */
  public static boolean mayHaveBeenThere(
      SettledRow row, RowDetails details, Retirement retirement, CountRules rules) {
    return !retirement.isUndated()
        && !details.isEvent()
        && details.ordering().version() == null
        && row.isUndatedLeaver(retirement, new Span(rules.day(), rules.day()));
  }
}
