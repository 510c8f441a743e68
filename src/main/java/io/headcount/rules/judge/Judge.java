package io.headcount.rules.judge;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Retirement;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says what stands in the way of counting a row for sure. The job, the trial and {@code watch} all
 * ask this, after {@link CountRules#fateOf} has told them whether the row counts.
 */
public record Judge(CountRules rules) {

  /** An export lists agreed hires up to about this many days ahead. */
  private static final int DAYS_OF_NOTICE = 90;

  private static final String NO_DATE = "the person has left, and no date says when";

  /** Each doubt or fault of a row that could change the answer. */
  public List<Doubt> doubtsAbout(JudgedRow row, Retirement retirement, Fate fate) {
    SettledRow settled = row.settled();
    List<Doubt> doubts =
        row.isPlain() ? List.of() : Doubts.thatMatter(settled, row.doubts(), retirement, rules);
    if (fate != Fate.COUNTED && settled.isUndatedLeaver(retirement, rules.turnoverDays())) {
      String detail = retirement.isListed() ? "the retired list has the id, with no date" : NO_DATE;
      doubts = with(doubts, Doubt.of(ProblemKind.UNDATED_LEAVER, detail, ""));
    } else if (fate == Fate.LEFT && mayHaveBeenThere(row, retirement)) {
      doubts = with(doubts, Doubt.of(ProblemKind.UNDATED_ON_PAST_DAY, NO_DATE, ""));
    }
    Amounts amounts = row.amounts();
    for (int at = 0; at < amounts.values().length; at++) {
      if (amounts.get(at) == Amounts.UNSTATED) {
        ProblemKind kind = rules.breakdown().measures().get(at).missing();
        Doubt missing = Doubt.of(kind, "nothing states it for this row", "");
        doubts =
            Doubts.thatMatter(settled, List.of(missing), retirement, rules).isEmpty()
                ? doubts
                : with(doubts, missing);
      }
    }
    return doubts;
  }

  /**
   * Whether a row starts so long after the day that the export must be of a later day. Only then
   * does {@link ProblemKind#UNDATED_ON_PAST_DAY} stop the count, which no single row can decide.
   */
  public boolean showsLaterExport(SettledRow row) {
    int start = row.stint().start();
    return start > rules.day() + DAYS_OF_NOTICE && start <= rules.today();
  }

  /**
   * A status tells of the day of the export, so a leaver with no date may have been there on an
   * earlier day. An event or a version has its own date, and a doubt may be about the missing one.
   */
  private boolean mayHaveBeenThere(JudgedRow row, Retirement retirement) {
    return rules.day() < rules.today()
        && row.settled().stint().lacksItsEnd()
        && !retirement.isUndated()
        && row.doubts().isEmpty()
        && !row.details().isEvent()
        && row.details().ordering().version() == null
        && row.settled().isUndatedLeaver(retirement, new Span(rules.day(), rules.day()));
  }

  private static List<Doubt> with(List<Doubt> doubts, Doubt another) {
    return Stream.concat(doubts.stream(), Stream.of(another)).toList();
  }
}
