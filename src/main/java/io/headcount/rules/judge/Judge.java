package io.headcount.rules.judge;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/**
 * Says what stands in the way of counting a row for sure. The job, the trial and {@code watch} all
 * ask this, after {@link CountRules#fateOf} has told them whether the row counts.
 */
public record Judge(CountRules rules) {

  /** An export lists agreed hires up to about this many days ahead. */
  public static final int DAYS_OF_NOTICE = 90;

  private static final String NO_DATE = "the person has left, and no date says when";
  private static final String NO_RETIRE_DATE = "the retired list has the id, with no date";

  /** Each doubt or fault of a row that could change the answer. */
  public List<Doubt> doubtsAbout(JudgedRow row, Retirement retirement, Fate fate) {
    SettledRow settled = row.settled();
    List<Doubt> doubts =
        row.isPlain() ? List.of() : Doubts.thatMatter(settled, row.doubts(), retirement, rules);
    if (fate != Fate.COUNTED && settled.isUndatedLeaver(retirement, rules.turnoverDays())) {
      String detail = retirement.isListed() ? NO_RETIRE_DATE : NO_DATE;
      doubts = with(doubts, Doubt.of(ProblemKind.UNDATED_LEAVER, detail, ""));
    } else if (fate == Fate.LEFT && mayHaveBeenThere(row, retirement)) {
      String detail = retirement.isUndated() ? NO_RETIRE_DATE : NO_DATE;
      doubts = with(doubts, Doubt.of(ProblemKind.UNDATED_ON_PAST_DAY, detail, ""));
    }
    if (isUnexplainedReturn(settled, retirement, rules.turnoverDays())) {
      LocalDate missing = Days.toDate(requireNonNull(settled.before()).stint().next());
      doubts =
          with(doubts, Doubt.of(ProblemKind.RETURN, "missing from the snapshot of " + missing, ""));
    }
    Amounts amounts = row.amounts();
    for (int at = 0; at < amounts.values().length; at++) {
      if (amounts.get(at) == Amounts.UNSTATED) {
        Measure measure = rules.breakdown().measures().get(at);
        Doubt missing =
            Doubt.of(
                measure.missing(),
                "nothing states " + Text.quote(measure.column()) + " for this row",
                "");
        boolean matters =
            measure instanceof Fte
                ? !Doubts.thatMatter(settled, List.of(missing), retirement, rules).isEmpty()
                : isMeasured(settled, retirement, measure);
        doubts = matters ? with(doubts, missing) : doubts;
      }
    }
    return doubts;
  }

  /**
   * A trend takes these measures from the end of its first period on, which is a year into its
   * turnover's days.
   */
  private boolean isMeasured(SettledRow row, Retirement retirement, Measure measure) {
    int first =
        rules.turnoverDays().isEmpty()
            ? rules.day()
            : Days.of(LocalDate.ofEpochDay(rules.turnoverDays().first()).plusYears(1));
    return (row.kind() == SettledRow.Kind.HOLDS || measure.kind() == MeasureKind.SUM)
        && row.workdays(retirement, rules.endDate()).stream()
            .anyMatch(days -> !days.within(Math.min(first, rules.day()), rules.day()).isEmpty());
  }

  /** Whether the person went missing or came back on one of these days, and nobody has said why. */
  public boolean isUnexplainedReturn(SettledRow row, Retirement retirement, Span days) {
    SettledRow.Neighbour before = row.before();
    if (before == null
        || rules.booking().returns() != null
        || !row.comesBack(retirement, rules.endDate())) {
      return false;
    }
    return (before.wanted() && days.has(before.stint().next()))
        || (row.wanted() && days.has(row.stint().start()));
  }

  /**
   * A status or a retired list tells of the day of the export, so a leaver with no date may have
   * been there on an earlier day. Only the audit can tell whether the export is of a much later
   * day. An event or a version has its own date, and a doubt may be about the missing one.
   */
  private boolean mayHaveBeenThere(JudgedRow row, Retirement retirement) {
    if (rules.day() >= rules.knownOn()) {
      return false;
    }
    SettledRow settled = row.settled();
    Retirement dated = retirement.isUndated() ? Retirement.NONE : retirement;
    if (retirement.isUndated() && rules.fateOf(settled, dated) == Fate.COUNTED) {
      return true;
    }
    return settled.stint().lacksItsEnd()
        && row.doubts().isEmpty()
        && !row.details().isEvent()
        && row.details().ordering().version() == null
        && settled.isUndatedLeaver(dated, new Span(rules.day(), rules.day()));
  }

  private static List<Doubt> with(List<Doubt> doubts, Doubt another) {
    return Stream.concat(doubts.stream(), Stream.of(another)).toList();
  }
}
