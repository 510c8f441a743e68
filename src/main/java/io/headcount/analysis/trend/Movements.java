package io.headcount.analysis.trend;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Summary;
import io.headcount.diagnostics.TaskReport;
import io.headcount.question.Mean;
import io.headcount.question.Measured;
import io.headcount.question.Transfers;
import io.headcount.question.TrendRow;
import io.headcount.rules.Average;
import io.headcount.rules.Periods;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A group's moves as sums, period by period. All of them add up across groups, so a total's rates
 * come from its sums.
 */
final class Movements {

  final Periods periods;
  final Average average;
  final TimeBuckets buckets;
  private final boolean showsVoluntary;
  private final LocalDate today;

  Movements(Periods periods, Average average, boolean showsVoluntary, LocalDate today) {
    this.periods = periods;
    this.average = average;
    this.showsVoluntary = showsVoluntary;
    this.today = today;
    this.buckets = new TimeBuckets(periods, average, today);
  }

  /** The days that turnover needs: from the day before the first period's 12 months to the end. */
  static Span turnoverDays(Periods periods) {
    return Span.of(periods.yearTo(0).minusDays(1), periods.lastDay());
  }

  /** {@code shown} holds every day that a report may show. */
  Aggregator aggregator(CountRules rules, TaskReport report, Span shown) {
    return new MoveAggregator(this, rules, report, shown).and(GroupSums.aggregator(rules));
  }

  boolean showsAsVoluntary(EmployeeRow leaver, Retirement retirement) {
    return showsVoluntary && isVoluntary(leaver, retirement);
  }

  Rows rows(List<GroupRows.Group> groups, Breakdown breakdown, Audit audit) {
    return new Rows(groups, breakdown, audit);
  }

  /** Makes rows of the sums. What the input can show is decided for all groups at once. */
  final class Rows {
    private final Breakdown breakdown;
    private final Audit audit;
    private final List<String> leaverColumns;
    private final boolean[] anyGroupHas =
        new boolean[TrendSum.place(periods.count(), TrendSum.HIRED)];

    /** The periods in which some group is too small to show on the day that has been reached. */
    private final BitSet smallToDate = new BitSet();

    private Rows(List<GroupRows.Group> groups, Breakdown breakdown, Audit audit) {
      this.breakdown = breakdown;
      this.audit = audit;
      this.leaverColumns = LeaverColumns.among(breakdown.splits(), groups);
      for (GroupRows.Group group : groups) {
        for (int place = 0; place < anyGroupHas.length; place++) {
          anyGroupHas[place] |= group.sums().at(place) > 0;
        }
        for (int period = 0; breakdown.sharing().pools() && period < periods.count(); period++) {
          if (breakdown
              .sharing()
              .isSmall(group.sums().at(TrendSum.place(period, TrendSum.COUNT_TO_DATE)))) {
            smallToDate.set(period);
          }
        }
      }
    }

    TrendRow of(int period, GroupRows.Group group) {
      ToLongFunction<TrendSum> of = sum -> group.sums().at(TrendSum.place(period, sum));
      TimeBuckets.Ranges ranges = buckets.of(period);
      Transfers within = group.sums().within(period);
      int counts = average == Average.OPENING_CLOSING ? 2 : buckets.countsIn(ranges.period());
      int lastDay = Days.of(periods.lastDayOf(period));
      int toDate = Days.of(TimeBuckets.toDate(periods, period, today));
      Function<Basis, List<Measured>> measured =
          basis ->
              group.measured(
                  TrendSum.place(period, basis),
                  basis == Basis.DAY || basis == Basis.LAST_DAY
                      ? breakdown.measures()
                      : breakdown.fte(),
                  basis == Basis.AVERAGE ? counts : 1,
                  basis == Basis.DAY ? toDate : lastDay);
      return new TrendRow(
          periods.label(period),
          Span.of(periods.startOf(period), periods.lastDayOf(period)),
          group.values(),
          of.applyAsLong(TrendSum.OPENING),
          of.applyAsLong(TrendSum.HIRED),
          of.applyAsLong(TrendSum.MOVED_IN) - within.in(),
          of.applyAsLong(TrendSum.LEFT),
          of.applyAsLong(TrendSum.MOVED_OUT) - within.out(),
          group.sums().across(period),
          of.applyAsLong(TrendSum.LEFT_ON_LAST_DAY),
          new Mean(of.applyAsLong(TrendSum.AVERAGED), counts),
          knowsLeavers(audit),
          leaverColumnsOf(group),
          snapshotsReach(ranges.year()) && knowsLeavers(audit)
              ? new TrendRow.Year(
                  of.applyAsLong(TrendSum.LEFT_IN_YEAR),
                  of.applyAsLong(TrendSum.VOLUNTARY_IN_YEAR),
                  new Mean(
                      of.applyAsLong(TrendSum.AVERAGED_IN_YEAR), buckets.countsIn(ranges.year())))
              : null,
          showsVoluntary ? of.applyAsLong(TrendSum.VOLUNTARY) : null,
          measured.apply(Basis.CLOSING),
          measured.apply(Basis.LAST_DAY),
          measured.apply(Basis.AVERAGE),
          group.planOn(periods.lastDayOf(period)),
          snapshotsReach(ranges.toDate()) && !smallToDate.get(period)
              ? new TrendRow.ToDate(
                  toDate,
                  of.applyAsLong(TrendSum.COUNT_TO_DATE),
                  measured.apply(Basis.DAY),
                  yearToDate(period, of))
              : null,
          earlier(period, of));
    }

    private TrendRow.@Nullable Year yearToDate(int period, ToLongFunction<TrendSum> of) {
      TimeBuckets.Range year = buckets.of(period).yearToDate();
      boolean isChecked =
          hasEnded(period) || (!anyGroupHas[TrendSum.IN_DOUBT] && !breakdown.sharing().pools());
      return snapshotsReach(year) && knowsLeavers(audit) && isChecked
          ? new TrendRow.Year(
              of.applyAsLong(TrendSum.LEFT_IN_YEAR_TO_DATE),
              of.applyAsLong(TrendSum.VOLUNTARY_IN_YEAR_TO_DATE),
              new Mean(of.applyAsLong(TrendSum.AVERAGED_IN_YEAR_TO_DATE), buckets.countsIn(year)))
          : null;
    }

    /**
     * Whether the first period has ended by a period's day. If not, the twelve months to that day
     * begin before those that a trend checks.
     */
    private boolean hasEnded(int period) {
      return !TimeBuckets.toDate(periods, period, today).isBefore(periods.lastDayOf(0));
    }

    private List<String> leaverColumnsOf(GroupRows.Group group) {
      return leaverColumns.isEmpty()
          ? leaverColumns
          : breakdown.per().stream()
              .limit(Math.max(0, group.leading() - 1))
              .filter(leaverColumns::contains)
              .toList();
    }

    private TrendRow.Earlier earlier(int period, ToLongFunction<TrendSum> of) {
      TimeBuckets.Ranges ranges = buckets.yearBefore(period);
      boolean hasCount =
          shows(ranges.toDate(), period, TrendSum.GONE_BY_EARLIER, TrendSum.MISSING_SINCE_EARLIER);
      boolean hasMoves =
          shows(
              ranges.period(),
              period,
              TrendSum.GONE_BEFORE_EARLIER_PERIOD,
              TrendSum.MISSING_SINCE_EARLIER_PERIOD);
      boolean hasYear =
          hasEnded(period)
              && shows(
                  ranges.yearToDate(),
                  period,
                  TrendSum.GONE_BEFORE_EARLIER_YEAR,
                  TrendSum.MISSING_SINCE_EARLIER_YEAR);
      long averaged = of.applyAsLong(TrendSum.EARLIER_AVERAGED_IN_YEAR);
      return new TrendRow.Earlier(
          hasCount ? of.applyAsLong(TrendSum.EARLIER_COUNT) : null,
          hasMoves ? of.applyAsLong(TrendSum.EARLIER_HIRED) : null,
          hasMoves ? of.applyAsLong(TrendSum.EARLIER_LEFT) : null,
          hasYear ? of.applyAsLong(TrendSum.EARLIER_LEFT_IN_YEAR) : 0,
          hasYear ? new Mean(averaged, buckets.countsIn(ranges.yearToDate())) : Mean.NONE);
    }

    /**
     * An export may keep only recent leavers, so it shows no time before its first leaver. Nor does
     * it show a time in which a rehire may have had an earlier employment. A pooled result shows no
     * earlier time, at which a group may have been small.
     */
    private boolean shows(
        TimeBuckets.Range earlier, int period, TrendSum leaversByThen, TrendSum missing) {
      boolean hasLeavers = anyGroupHas[TrendSum.place(period, leaversByThen)];
      return !breakdown.sharing().pools()
          && !anyGroupHas[TrendSum.IN_DOUBT]
          && !anyGroupHas[TrendSum.place(period, missing)]
          && audit.total(Figure.UNDATED_STARTS) + audit.total(Figure.FILTERED_LEAVERS) == 0
          && audit.total(Figure.UNEXPLAINED_RETURNS) == 0
          && (audit.firstSnapshot().isPresent() ? snapshotsReach(earlier) : hasLeavers);
    }

    private boolean snapshotsReach(TimeBuckets.Range range) {
      return audit.firstSnapshot().map(first -> buckets.isSince(range, first)).orElse(true);
    }
  }

  /** The summary's line for an input that gives nobody's earlier department. */
  static Optional<Summary.Line> unknownMoves(Audit audit) {
    String text =
        "not known, since no person has two rows: each one's last department stands for all the past";
    String caveat = "Moves are not known: each person has one row, which stands for all the past.";
    boolean areKnown = audit.total(Figure.LATER_ROWS) > 0;
    return areKnown ? Optional.empty() : Optional.of(new Summary.Line("Moves", text, caveat));
  }

  /** An input in which nobody has left may list only those who stayed. */
  static boolean knowsLeavers(Audit audit) {
    return audit.firstSnapshot().isPresent() || audit.total(Figure.DATED_LEAVERS) > 0;
  }

  static boolean isVoluntary(EmployeeRow leaver, Retirement retirement) {
    return leaver.details().voluntary() || leaver.settled().retiredVoluntarily(retirement);
  }
}
