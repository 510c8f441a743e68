package io.headcount.analysis.trend;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.MeasureSums;
import io.headcount.analysis.SideOutputs;
import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Average;
import io.headcount.rules.Span;
import io.headcount.rules.group.Split;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.Move;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.time.Days;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds up the {@link TrendSum}s of a group as its employees go by. */
final class MoveAggregator implements Aggregator {
  private final Movements movements;
  private final TimeBuckets buckets;
  private final CountRules rules;
  private final TaskReport report;
  private final CountRules rulesForShownDays;
  private final Span turnoverDays;
  private final List<TimeBuckets.Gauge> moves;
  private final TimeBuckets.Gauge voluntary;
  private final Stock heads;

  /** The beginnings and the ends of the spans in which an employment may be missing. */
  private final TimeBuckets.Gauge missingBegun;

  private final TimeBuckets.Gauge missingEnded;

  /** A bit for each value of a group that no band can change. */
  private final int ownValues;

  /**
   * A bit for the value of --split-by. To each file, a move that changes it is one from outside.
   */
  private final int fileValue;

  /** One for each part of each measure's sum, see {@link MeasureSums}. */
  private final List<Stock> amounts;

  private Map<Integer, long[]> transfers = new HashMap<>();
  private Map<String, long[]> partners = new HashMap<>();
  private long inDoubt;
  private long leavers;
  private long stayers;

  MoveAggregator(Movements movements, CountRules rules, TaskReport report, Span shown) {
    this.movements = movements;
    this.buckets = movements.buckets;
    this.turnoverDays = Movements.turnoverDays(movements.periods);
    this.moves = Stream.of(Move.values()).map(move -> buckets.new Gauge()).toList();
    this.voluntary = buckets.new Gauge();
    this.heads = new Stock();
    this.missingBegun = buckets.new Gauge();
    this.missingEnded = buckets.new Gauge();
    List<Split> splits = rules.breakdown().splits();
    this.ownValues =
        1
            + IntStream.range(0, splits.size())
                .filter(at -> !splits.get(at).needsHistory())
                .map(at -> 2 << at)
                .sum();
    this.amounts =
        Stream.generate(Stock::new)
            .limit((long) MeasureSums.PARTS * rules.breakdown().measures().size())
            .toList();
    this.fileValue = rules.breakdown().sharing().isSplit() ? 1 << splits.size() : 0;
    this.rules = rules;
    this.rulesForShownDays = rules.on(rules.day(), shown, rules.knownOn());
    this.report = report;
  }

  @Override
  public void add(
      EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
    SettledRow settled = employee.settled();
    if (fate != Fate.COUNTED && settled.isUndatedLeaver(retirement, turnoverDays)) {
      report.count(Figure.UNDATED_LEAVERS);
    }
    SettledRow.Neighbour before = settled.before();
    if (before != null && (!employee.isAdded() || (before.changed() & ownValues) != 0)) {
      report.count(Figure.LATER_ROWS);
    } else if (!employee.isAdded() && settled.kind() == SettledRow.Kind.HOLDS) {
      report.sawPerson();
    }
    if (!Doubts.thatMatter(settled, employee.doubts(), retirement, rulesForShownDays).isEmpty()
        || settled.isUndatedLeaver(retirement, rulesForShownDays.span())) {
      inDoubt++;
    }
    if (settled.leavesBy(rules.knownOn(), retirement, rules.endDate())) {
      report.count(Figure.DATED_LEAVERS);
    }
    Span missing = employee.missingEmployment();
    if (!missing.isEmpty()) {
      missingBegun.change(missing.first(), 1);
      missingEnded.change(missing.last() + 1, 1);
    }
    employee.moves(
        retirement,
        rules.booking(),
        (move, day) -> {
          if (move == Move.LEFT) {
            // Somebody who has only given notice is neither.
            leavers += day <= rules.knownOn() + 1 ? 1 : 0;
            stayers += day < Days.NOT_YET ? 0 : 1;
          }
          moves.get(move.ordinal()).change(day, 1);
          heads.closing.change(day, move.change());
          int changed = settled.changedBy(move);
          int period = changed == 0 || (changed & fileValue) != 0 ? -1 : buckets.periodOf(day);
          if (period >= 0) {
            long[] inAndOut =
                rules.breakdown().sharing().pools()
                    ? partners.computeIfAbsent(
                        settled.otherEnd(move), none -> new long[2 * buckets.periods()])
                    : transfers.computeIfAbsent(changed, none -> new long[2 * buckets.periods()]);
            inAndOut[2 * period + (move == Move.MOVED_IN ? 0 : 1)]++;
          }
          if (move == Move.LEFT && movements.showsAsVoluntary(employee, retirement)) {
            voluntary.change(day, 1);
          }
        });
    if (settled.wanted() && settled.kind() == SettledRow.Kind.HOLDS) {
      heads.counted.raise(
          settled.stint().start(), settled.stint().lastDay(retirement, rules.endDate()), 1);
    }
    if (!amounts.isEmpty()) {
      Amounts own = employee.amounts();
      List<Span> closings = settled.closings(retirement, rules.booking());
      List<Span> days = settled.workdays(retirement, rules.endDate());
      for (int at = 0; at < amounts.size(); at++) {
        amounts
            .get(at)
            .add(
                closings,
                days,
                MeasureSums.partOf(own, at / MeasureSums.PARTS, at % MeasureSums.PARTS));
      }
    }
  }

  @Override
  public void endGroup(Optional<String> name, SideOutputs out) {
    moves.forEach(TimeBuckets.Gauge::close);
    Stream.of(voluntary, missingBegun, missingEnded).forEach(TimeBuckets.Gauge::close);
    heads.close();
    amounts.forEach(Stock::close);
    if (name.isPresent()) {
      out.output(
          GroupSums.TAG,
          new GroupSums(name.get(), byPeriod(), byMeasure(), transfers, partners, -1));
    }
    transfers = new HashMap<>();
    partners = new HashMap<>();
    inDoubt = 0;
    leavers = 0;
    stayers = 0;
  }

  private long[] byPeriod() {
    long[] sums = new long[TrendSum.place(buckets.periods(), TrendSum.HIRED)];
    sums[TrendSum.IN_DOUBT] = inDoubt;
    sums[TrendSum.LEAVERS] = leavers;
    sums[TrendSum.STAYERS] = stayers;
    for (int period = 0; period < buckets.periods(); period++) {
      for (TrendSum sum : TrendSum.ALL) {
        sums[TrendSum.place(period, sum)] = of(sum, buckets.of(period), buckets.yearBefore(period));
      }
      report.count(
          Figure.LEFT_ON_LAST_DAY, sums[TrendSum.place(period, TrendSum.LEFT_ON_LAST_DAY)]);
    }
    return sums;
  }

  private MeasureSums byMeasure() {
    MeasureSums sums =
        MeasureSums.zero(
            amounts.size() / MeasureSums.PARTS, TrendSum.place(buckets.periods(), Basis.DAY));
    for (int at = 0; at < amounts.size(); at++) {
      for (int period = 0; period < buckets.periods(); period++) {
        for (Basis basis : Basis.values()) {
          long sum = amounts.get(at).on(basis, buckets.of(period));
          sums.add(
              TrendSum.place(period, basis), at / MeasureSums.PARTS, at % MeasureSums.PARTS, sum);
        }
      }
    }
    return sums;
  }

  private long of(TrendSum sum, TimeBuckets.Ranges ranges, TimeBuckets.Ranges earlier) {
    TimeBuckets.Range period = ranges.period();
    TimeBuckets.Range year = ranges.year();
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
      case COUNT_TO_DATE -> heads.counted.after(ranges.toDate());
      case LEFT_IN_YEAR_TO_DATE -> left.riseIn(ranges.yearToDate());
      case VOLUNTARY_IN_YEAR_TO_DATE -> voluntary.riseIn(ranges.yearToDate());
      case AVERAGED_IN_YEAR_TO_DATE -> heads.averagedInYear(ranges.yearToDate());
      case EARLIER_COUNT -> heads.counted.after(earlier.toDate());
      case EARLIER_HIRED -> moves.get(Move.HIRED.ordinal()).riseIn(earlier.period());
      case EARLIER_LEFT -> left.riseIn(earlier.period());
      case EARLIER_LEFT_IN_YEAR -> left.riseIn(earlier.yearToDate());
      case EARLIER_AVERAGED_IN_YEAR -> heads.averagedInYear(earlier.yearToDate());
      case GONE_BY_EARLIER -> left.after(earlier.toDate());
      case GONE_BEFORE_EARLIER_PERIOD -> left.before(earlier.period());
      case GONE_BEFORE_EARLIER_YEAR -> left.before(earlier.yearToDate());
      case MISSING_SINCE_EARLIER -> missingBetween(earlier.toDate(), ranges.toDate());
      case MISSING_SINCE_EARLIER_PERIOD -> missingBetween(earlier.period(), period);
      case MISSING_SINCE_EARLIER_YEAR -> missingBetween(earlier.yearToDate(), period);
    };
  }

  private long missingBetween(TimeBuckets.Range first, TimeBuckets.Range last) {
    return missingBegun.after(last) - missingEnded.before(first);
  }

  /**
   * Heads or amounts over time. A leaver is never in the closing of their end date, but may be in
   * that day's count.
   */
  private final class Stock {
    final TimeBuckets.Gauge closing = buckets.new Gauge();
    final TimeBuckets.Gauge counted = buckets.new Gauge();

    void add(List<Span> closings, List<Span> days, long amount) {
      closings.forEach(span -> closing.raise(span.first(), span.last(), amount));
      days.forEach(span -> counted.raise(span.first(), span.last(), amount));
    }

    void close() {
      closing.close();
      counted.close();
    }

    long on(Basis basis, TimeBuckets.Ranges ranges) {
      return switch (basis) {
        case DAY -> counted.after(ranges.toDate());
        case CLOSING -> closing.after(ranges.period());
        case LAST_DAY -> counted.after(ranges.period());
        case AVERAGE -> averaged(ranges.period());
      };
    }

    long averagedInYear(TimeBuckets.Range year) {
      return (movements.average == Average.OPENING_CLOSING ? closing : counted).sumOver(year);
    }

    long averaged(TimeBuckets.Range period) {
      return movements.average == Average.OPENING_CLOSING
          ? closing.before(period) + closing.after(period)
          : counted.sumOver(period);
    }
  }
}
