package io.headcount.analysis.trend;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.count.Count;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Summary;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.TrendRow;
import io.headcount.rules.Average;
import io.headcount.rules.Periods;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** A count for a report, with as many of the 24 months up to it as the input can show. */
public record CountWithPast(LocalDate day, Breakdown breakdown) implements Analysis<GroupHistory> {

  /** The label of the summary's line that says why no month is shown. */
  public static final String NO_HISTORY = "No history";

  private static final int MONTHS = 24;

  /** With more groups than this, their months would make the report too large to open. */
  private static final int MOST_GROUPS_WITH_PAST = 5000;

  /** The months that may be shown, the last of which ends on the day of the count. */
  public Periods months() {
    return new Periods(
        Periods.Unit.MONTH, day.minusMonths(MONTHS - 1).withDayOfMonth(1), day, Month.JANUARY);
  }

  @Override
  public Span daysShown() {
    return Span.of(months().yearTo(0).minusDays(1), day.plusDays(1));
  }

  @Override
  public List<Column> columns() {
    return new Count(day, breakdown).columns();
  }

  @Override
  public Aggregator aggregator(CountRules rules, TaskReport report) {
    return breakdown.sharing().pools()
        ? GroupSums.aggregator(rules)
        : movements()
            .aggregator(rules, report, daysShown())
            .and(new HistoryGaps(rules, report, Days.of(months().firstDay())));
  }

  @Override
  public Answer<GroupHistory> answer(
      SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion) {
    return conclusion.of(GroupSums.of(left), new Rows(this), GroupHistory.class);
  }

  @Override
  public List<Summary.Line> describe(Audit audit) {
    List<Summary.Line> lines = new ArrayList<>(Analysis.super.describe(audit));
    Optional<Summary.Line> none = whyNoHistory(audit).map(why -> new Summary.Line(NO_HISTORY, why));
    none.or(() -> Movements.unknownMoves(audit)).ifPresent(lines::add);
    return lines;
  }

  private Optional<String> whyNoHistory(Audit audit) {
    if (breakdown.sharing().pools()) {
      return Optional.of(
          "groups are pooled by their size on this day, and may have been smaller before");
    }
    if (audit.total(Figure.UNDATED_LEAVERS) > 0) {
      return Optional.of("no date says when " + people(audit, Figure.UNDATED_LEAVERS) + " left");
    }
    if (audit.total(Figure.UNDATED_STARTS) > 0) {
      return Optional.of("no date says when " + people(audit, Figure.UNDATED_STARTS) + " started");
    }
    if (audit.total(Figure.FILTERED_LEAVERS) > 0) {
      return Optional.of("a filter drops " + people(audit, Figure.FILTERED_LEAVERS) + " who left");
    }
    if (audit.total(Figure.UNEXPLAINED_RETURNS) > 0) {
      String text = "%s came back after being missing from a snapshot, and %s does not say why";
      return Optional.of(
          text.formatted(
              people(audit, Figure.UNEXPLAINED_RETURNS), audit.wording().of(Setting.RETURNS)));
    }
    if (!Movements.knowsLeavers(audit)) {
      return Optional.of("the roster has no leaver, so it may list only those who stayed");
    }
    if (knownMonths(audit).findAny().isEmpty()) {
      return Optional.of("the snapshots do not reach back before this month");
    }
    if (audit.total(Figure.GROUPS_WITH_PAST) > MOST_GROUPS_WITH_PAST) {
      return Optional.of("there are more than " + Text.number(MOST_GROUPS_WITH_PAST) + " groups");
    }
    return Optional.empty();
  }

  /** The months whose opening count is not from before the first snapshot. */
  private IntStream knownMonths(Audit audit) {
    Periods months = months();
    LocalDate first = audit.firstSnapshot().orElse(LocalDate.MIN);
    return IntStream.range(0, MONTHS).filter(month -> months.startOf(month).isAfter(first));
  }

  private static String people(Audit audit, Figure figure) {
    return audit.count(audit.total(figure), "person", "people");
  }

  /** Passes the count's day as today, so that even a future day's count is the headline. */
  private Movements movements() {
    return new Movements(months(), Average.OPENING_CLOSING, false, day);
  }

  private static final class Rows extends GroupRows<GroupHistory> {
    private final CountWithPast count;
    private final Map<String, Integer> withPast = new HashMap<>();

    Rows(CountWithPast count) {
      super(count.breakdown(), List.of(count.day()));
      this.count = count;
    }

    @Override
    public void add(GroupSums part, Consumer<GroupHistory> out) {
      String file = Audit.keyOf(count.breakdown().fileOf(part.group()));
      boolean fits =
          part.sums().length <= GroupSums.OWN
              || withPast.merge(file, 1, Integer::sum) <= MOST_GROUPS_WITH_PAST;
      if (fits) {
        super.add(part, out);
      } else {
        super.add(GroupSums.of(part.group(), Arrays.copyOf(part.sums(), GroupSums.OWN)), out);
      }
    }

    @Override
    public void finish(Audit audit, Consumer<GroupHistory> out) {
      List<Group> groups = groups(audit.file());
      Movements.Rows rows = count.movements().rows(groups, breakdown, audit);
      boolean hasHistory = count.whyNoHistory(audit).isEmpty();
      List<Integer> months = hasHistory ? count.knownMonths(audit).boxed().toList() : List.of();
      for (Group group : groups) {
        List<TrendRow> past = months.stream().map(month -> rows.of(month, group)).toList();
        out.accept(new GroupHistory(group.countOn(count.day(), breakdown.measures()), past));
      }
    }
  }
}
