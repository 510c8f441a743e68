package io.headcount.analysis.trend;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.Conclusion;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.PeopleListing;
import io.headcount.analysis.PlanSums;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Answer;
import io.headcount.question.TrendRow;
import io.headcount.rules.Average;
import io.headcount.rules.BookLeavers;
import io.headcount.rules.Periods;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Wording;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.history.Move;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/**
 * How did each group get to its number, period by period?
 *
 * @param showsVoluntary whether the user has said how to tell voluntary leavers
 */
public record Trend(Periods periods, Average average, Breakdown breakdown, boolean showsVoluntary)
    implements Analysis<TrendRow> {

  /** The trend from one day through another, with the settings' periods and kind of average. */
  public static Trend of(
      LocalDate from,
      LocalDate to,
      Settings settings,
      Breakdown breakdown,
      boolean showsVoluntary) {
    Periods.Unit unit = settings.word(Setting.BY, Periods.Unit.class).orElse(Periods.Unit.MONTH);
    UsageError.require(
        !breakdown.sharing().pools() || breakdown.otherMeasures().isEmpty(),
        "In a trend, --min-group cannot go with --sum or --mean: the change between two periods would show one joiner's value.");
    Month yearStarts = Month.of(settings.number(Setting.YEAR_STARTS).orElse(1));
    Average average = settings.word(Setting.AVERAGE, Average.class).orElse(Average.OPENING_CLOSING);
    return new Trend(new Periods(unit, from, to, yearStarts), average, breakdown, showsVoluntary);
  }

  @Override
  public LocalDate day() {
    return periods.lastDay();
  }

  @Override
  public LocalDate firstDay() {
    return periods.firstDay().minusDays(1);
  }

  /** Whoever leaves on the last day differs from those who stay only on the day after. */
  @Override
  public Span span() {
    return Span.of(periods.yearTo(0).minusDays(1), day().plusDays(1));
  }

  @Override
  public Span turnoverDays() {
    return Movements.turnoverDays(periods);
  }

  /** A report also looks at the same days a year earlier. */
  @Override
  public Span daysShown() {
    return Span.of(periods.yearTo(0).minusYears(1).minusDays(1), day().plusDays(1));
  }

  @Override
  public List<Column> columns() {
    List<Measure> measures = breakdown.fte();
    List<Column> columns = new ArrayList<>(List.of(Column.own("period", Column.Kind.TEXT)));
    columns.addAll(GroupRows.columns(breakdown));
    Stream.of("opening", "hired", "moved_in", "left", "moved_out", "closing")
        .map(Column::number)
        .forEach(columns::add);
    columns.addAll(
        List.of(
            Column.rate("turnover"), Column.number("last_day_count"), Column.rate("turnover_12m")));
    if (showsVoluntary) {
      columns.addAll(List.of(Column.number("voluntary"), Column.rate("voluntary_turnover")));
    }
    columns.addAll(Column.of(measures, Basis.CLOSING));
    Stream.of("first_day", "last_day")
        .forEach(day -> columns.add(Column.own(day, Column.Kind.DATE)));
    columns.add(Column.hundredths("average"));
    columns.addAll(Column.of(measures, Basis.LAST_DAY));
    columns.addAll(Column.of(measures, Basis.AVERAGE));
    columns.addAll(PlanSums.columns(breakdown.plan()));
    columns.add(Column.rate("hire_rate"));
    columns.addAll(Column.of(breakdown.otherMeasures(), Basis.DAY));
    return columns;
  }

  @Override
  public int rowsPerGroup() {
    return periods.count();
  }

  @Override
  public List<LocalDate> planDays() {
    return IntStream.range(0, periods.count()).mapToObj(periods::lastDayOf).toList();
  }

  @Override
  public Aggregator aggregator(CountRules rules, TaskReport report) {
    return movements(LocalDate.ofEpochDay(rules.knownOn()))
        .aggregator(rules, report, daysShown())
        .and(new HistoryGaps(rules, report, daysShown().first()));
  }

  @Override
  public PeopleListing listing() {
    return new MoveListing(this);
  }

  @Override
  public Answer<TrendRow> answer(
      SingleOutputStreamOperator<EmployeeLeft> left, Conclusion conclusion) {
    return conclusion.of(GroupSums.of(left), new Rows(this), TrendRow.class);
  }

  @Override
  public List<Summary.Line> describe(Audit audit) {
    String span =
        "%s to %s, by %s"
            .formatted(periods.label(0), periods.label(periods.count() - 1), periods.unit());
    if (periods.yearStarts() != Month.JANUARY) {
      span +=
          "; the year starts in "
              + periods.yearStarts().getDisplayName(TextStyle.FULL, Locale.ENGLISH);
    }
    long undated = audit.total(Figure.UNDATED_STARTS);
    String noStart =
        audit.count(undated, "person has", "people have")
            + " no start date, and so no day of joining.";
    List<Summary.Line> lines = new ArrayList<>();
    lines.add(new Summary.Line("Periods", span, undated == 0 ? "" : noStart));
    lines.add(new Summary.Line("Last day", day().toString()));
    if (!Movements.knowsLeavers(audit)) {
      lines.add(
          new Summary.Line(
              "Turnover",
              "not known, since nobody in the input has left: it may list only those who stayed",
              "Turnover is not known: nobody in the input has left, so it may list only those who stayed."));
    }
    Movements.unknownMoves(audit).ifPresent(lines::add);
    long onLastDay = audit.total(Figure.LEFT_ON_LAST_DAY);
    if (onLastDay > 0) {
      String text =
          "%s left on the last day of a period. That day's count (last_day_count) has them, and the period's end (closing) does not. With %s the two agree";
      String option = audit.wording().of(Setting.BOOK_LEAVERS.to(BookLeavers.NEXT_DAY));
      lines.add(
          new Summary.Line(
              "Closing", text.formatted(audit.count(onLastDay, "person", "people"), option)));
    }
    if (day().isAfter(audit.knownOn()) && !audit.hasExportDay()) {
      String text = "the span reaches past today, %s; later days show only what is scheduled";
      lines.add(new Summary.Line("Past today", text.formatted(audit.knownOn())));
    }
    return lines;
  }

  @Override
  public Optional<Refusal> objection(Audit audit) {
    if (audit.total(Figure.DATED_ROWS) == 0) {
      String message =
          "A trend needs dates, and no row of the roster has a start date, an end date or a dated retire id. Give it %s and %s, or use count.";
      Function<Wording, String> text =
          words -> message.formatted(words.of(Setting.START_COLUMN), words.of(Setting.END_COLUMN));
      return Optional.of(new Refusal(text));
    }
    return audit
        .firstSnapshot()
        .filter(firstDay()::isBefore)
        .map(this::beginsBefore)
        .or(() -> Analysis.super.objection(audit));
  }

  private Refusal beginsBefore(LocalDate snapshot) {
    String message =
        "The first snapshot is of %s, so the opening count on %s is not known. Begin with %s, or add an earlier snapshot.";
    LocalDate from = snapshot.plusDays(1);
    return new Refusal(
        words -> message.formatted(snapshot, firstDay(), words.of(Setting.FROM.to(from))));
  }

  private Movements movements(LocalDate today) {
    return new Movements(periods, average, showsVoluntary, today);
  }

  private static final class Rows extends GroupRows<TrendRow> {
    private final Trend trend;

    Rows(Trend trend) {
      super(trend.breakdown(), trend.planDays());
      this.trend = trend;
    }

    @Override
    public Optional<Refusal> check(
        Audit audit, List<Summary.Line> summary, Consumer<ProblemLine> problems) {
      Optional<Refusal> refusal = super.check(audit, summary, problems);
      boolean isSplit = refusal.isEmpty() && !breakdown.splits().isEmpty();
      for (String column :
          LeaverColumns.among(breakdown.splits(), isSplit ? groups(audit.file()) : List.of())) {
        String text =
            "only leavers have %s, so the rows that are split by it have no base for a rate"
                .formatted(Text.quote(column));
        summary.add(new Summary.Line("Rates", text, "Turnover: " + text + "."));
      }
      return refusal;
    }

    @Override
    protected long[] headCounts(GroupSums sums) {
      LongStream.Builder counts =
          LongStream.builder().add(sums.at(TrendSum.place(0, TrendSum.OPENING)));
      for (int period = 0; period < trend.rowsPerGroup(); period++) {
        long closing = sums.at(TrendSum.place(period, TrendSum.OPENING));
        for (Move move : Move.values()) {
          closing +=
              move.change() * sums.at(TrendSum.place(period, TrendSum.ALL.get(move.ordinal())));
        }
        counts
            .add(closing)
            .add(closing + sums.at(TrendSum.place(period, TrendSum.LEFT_ON_LAST_DAY)));
      }
      return counts.build().toArray();
    }

    /** The leavers of the twelve months before the span show too, in its turnover. */
    @Override
    protected boolean hasMovements(GroupSums sums) {
      List<TrendSum> shown =
          List.of(TrendSum.HIRED, TrendSum.MOVED_IN, TrendSum.MOVED_OUT, TrendSum.LEFT_IN_YEAR);
      return IntStream.range(0, trend.rowsPerGroup())
          .anyMatch(
              period -> shown.stream().anyMatch(sum -> sums.at(TrendSum.place(period, sum)) > 0));
    }

    @Override
    public void finish(Audit audit, Consumer<TrendRow> out) {
      List<Group> groups = groups(audit.file());
      Movements.Rows rows = trend.movements(audit.knownOn()).rows(groups, breakdown, audit);
      IntStream.range(0, trend.rowsPerGroup())
          .forEach(period -> groups.forEach(group -> out.accept(rows.of(period, group))));
    }
  }
}
