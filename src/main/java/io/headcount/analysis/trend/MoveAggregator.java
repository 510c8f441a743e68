package io.headcount.analysis.trend;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.MeasureSums;
import io.headcount.analysis.SideOutputs;
import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Average;
import io.headcount.rules.Periods;
import io.headcount.rules.Span;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.Move;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Retirement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds up the {@link TrendSum}s of a group as its employees go by. */
final class MoveAggregator implements Aggregator {
  private final Periods periods;
  private final Average average;
  private final boolean showsVoluntary;
  private final TimeBuckets slots;
  private final CountRules rules;
  private final TaskReport report;

  private final CountRules overShown;
  private final Span known;
  private final List<TimeBuckets.Gauge> moves;
  private final TimeBuckets.Gauge voluntary;
  private final Stock heads;

  /**
   * For each measure, the high parts of its amounts and then the low parts, see {@link
   * MeasureSums}.
   */
  private final List<Stock> amounts;

  private Map<Integer, long[]> transfers = new HashMap<>();
  private long inDoubt;

  MoveAggregator(
      Periods periods,
      Average average,
      boolean showsVoluntary,
      TimeBuckets slots,
      CountRules rules,
      TaskReport report,
      Span shown) {
    this.periods = periods;
    this.average = average;
    this.showsVoluntary = showsVoluntary;
    this.slots = slots;
    this.known = Movements.turnoverDays(periods);
    this.moves = Stream.of(Move.values()).map(move -> slots.new Gauge()).toList();
    this.voluntary = slots.new Gauge();
    this.heads = new Stock();
    this.amounts =
        Stream.generate(Stock::new).limit(2L * rules.breakdown().measures().size()).toList();
    this.rules = rules;
    this.overShown = rules.on(rules.day(), shown, rules.today());
    this.report = report;
  }

  @Override
  public void add(
      EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
    SettledRow settled = employee.settled();
    if (fate != Fate.COUNTED && settled.isUndatedLeaver(retirement, known)) {
      report.count(Figure.UNDATED_LEAVERS);
    }
    if (!employee.isAdded() && settled.before() != null) {
      report.count(Figure.LATER_ROWS);
    }
    if (!employee.isAdded()
        && settled.before() == null
        && settled.kind() == SettledRow.Kind.HOLDS) {
      report.sawPerson();
    }
    if (!Doubts.thatMatter(settled, employee.doubts(), retirement, overShown).isEmpty()
        || settled.isUndatedLeaver(retirement, overShown.span())) {
      inDoubt++;
    }
    if (settled.leavesBy(rules.today(), retirement, rules.endDate())) {
      report.count(Figure.DATED_LEAVERS);
    }
    employee.moves(
        retirement,
        rules.endDate(),
        (move, day) -> {
          moves.get(move.ordinal()).change(day, 1);
          heads.closing.change(day, move.change());
          int changed = settled.changedBy(move);
          int period = changed == 0 ? -1 : slots.periodOf(day);
          if (period >= 0) {
            long[] inAndOut =
                transfers.computeIfAbsent(changed, none -> new long[2 * periods.count()]);
            inAndOut[2 * period + (move == Move.MOVED_IN ? 0 : 1)]++;
          }
          if (move == Move.LEFT && showsVoluntary && Movements.isVoluntary(employee, retirement)) {
            voluntary.change(day, 1);
          }
        });
    if (settled.wanted() && settled.kind() == SettledRow.Kind.HOLDS) {
      heads.counted.raise(
          settled.stint().start(), settled.stint().lastDay(retirement, rules.endDate()), 1);
    }
    Amounts own = employee.amounts();
    if (!own.isEmpty()) {
      List<Span> closings = settled.closings(retirement, rules.endDate());
      List<Span> days = settled.workdays(retirement, rules.endDate());
      for (int measure = 0; measure < own.values().length; measure++) {
        amounts.get(2 * measure).add(closings, days, MeasureSums.high(own.stated(measure)));
        amounts.get(2 * measure + 1).add(closings, days, MeasureSums.low(own.stated(measure)));
      }
    }
  }

  @Override
  public void endGroup(Optional<String> name, SideOutputs out) {
    moves.forEach(TimeBuckets.Gauge::close);
    voluntary.close();
    heads.close();
    amounts.forEach(Stock::close);
    name.ifPresent(
        group ->
            out.output(
                GroupSums.TAG, new GroupSums(group, byPeriod(), measuresByPeriod(), transfers)));
    transfers = new HashMap<>();
    inDoubt = 0;
  }

  private long[] byPeriod() {
    long[] sums = new long[TrendSum.place(periods.count(), TrendSum.HIRED)];
    sums[TrendSum.IN_DOUBT] = inDoubt;
    for (int period = 0; period < periods.count(); period++) {
      for (TrendSum sum : TrendSum.ALL) {
        sums[TrendSum.place(period, sum)] = of(sum, slots.of(period), slots.yearBefore(period));
      }
      report.count(
          Figure.LEFT_ON_LAST_DAY, sums[TrendSum.place(period, TrendSum.LEFT_ON_LAST_DAY)]);
    }
    return sums;
  }

  private MeasureSums measuresByPeriod() {
    MeasureSums sums =
        MeasureSums.zero(amounts.size() / 2, TrendSum.place(periods.count(), Basis.DAY));
    for (int measure = 0; measure < sums.measures(); measure++) {
      for (int period = 0; period < periods.count(); period++) {
        for (Basis basis : Basis.values()) {
          long high = amounts.get(2 * measure).on(basis, slots.of(period));
          long low = amounts.get(2 * measure + 1).on(basis, slots.of(period));
          sums.add(TrendSum.place(period, basis), measure, high, low);
        }
      }
    }
    return sums;
  }

  private long of(TrendSum sum, TimeBuckets.Runs runs, TimeBuckets.Runs earlier) {
    TimeBuckets.Run period = runs.period();
    TimeBuckets.Run year = runs.year();
    TimeBuckets.Gauge left = moves.get(Move.LEFT.ordinal());
    return switch (sum) {
      case HIRED, MOVED_IN, LEFT, MOVED_OUT -> moves.get(sum.ordinal()).riseIn(period);
      case VOLUNTARY -> voluntary.riseIn(period);
      case OPENING -> heads.closing.before(period);
      case LEFT_ON_LAST_DAY -> heads.counted.after(period) - heads.closing.after(period);
      case AVERAGED -> heads.averaged(period);
      case LEFT_IN_YEAR -> left.riseIn(year);
      case VOLUNTARY_IN_YEAR -> voluntary.riseIn(year);
      case AVERAGED_IN_YEAR -> heads.averagedInYear(year);

      case COUNT_TO_DATE -> heads.counted.after(runs.toDate());

      case EARLIER_COUNT -> heads.counted.after(earlier.toDate());
      case EARLIER_HIRED -> moves.get(Move.HIRED.ordinal()).riseIn(earlier.period());
      case EARLIER_LEFT -> left.riseIn(earlier.period());
      case EARLIER_LEFT_IN_YEAR -> left.riseIn(earlier.year());
      case EARLIER_AVERAGED_IN_YEAR -> heads.averagedInYear(earlier.year());
      case GONE_BY_EARLIER -> left.after(earlier.toDate());
      case GONE_BEFORE_EARLIER_PERIOD -> left.before(earlier.period());
      case GONE_BEFORE_EARLIER_YEAR -> left.before(earlier.year());
    };
  }

  /** Heads or a measure's amounts, as closings have it, and as a count of each day does. */
  private final class Stock {
    final TimeBuckets.Gauge closing = slots.new Gauge();
    final TimeBuckets.Gauge counted = slots.new Gauge();

    void add(List<Span> closings, List<Span> days, long amount) {
      closings.forEach(run -> closing.raise(run.first(), run.last(), amount));
      days.forEach(run -> counted.raise(run.first(), run.last(), amount));
    }

    void close() {
      closing.close();
      counted.close();
    }

    long on(Basis basis, TimeBuckets.Runs runs) {
      return switch (basis) {
        case DAY -> counted.after(runs.toDate());
        case CLOSING -> closing.after(runs.period());
        case LAST_DAY -> counted.after(runs.period());
        case AVERAGE -> averaged(runs.period());
      };
    }

    long averagedInYear(TimeBuckets.Run year) {
      return (average == Average.OPENING_CLOSING ? closing : counted).sumOver(year);
    }

    long averaged(TimeBuckets.Run period) {
      return average == Average.OPENING_CLOSING
          ? closing.before(period) + closing.after(period)
          : counted.sumOver(period);
    }
  }
}
