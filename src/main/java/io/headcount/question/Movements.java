package io.headcount.question;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Average;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Doubt;
import io.headcount.rules.Fate;
import io.headcount.rules.Level;
import io.headcount.rules.Move;
import io.headcount.rules.Periods;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Retirement;
import io.headcount.rules.SettledRow;
import io.headcount.rules.Span;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A group's moves as sums, period by period. All of them add up across groups, so a total's rates
 * come from its sums.
 */
final class Movements {
  /** Working time is kept in two parts, since a year's days of it would not fit one long. */
  private static final int LOW_BITS = 24;

  /** What is kept of each period. The first four are the {@link Move}s. */
  private enum Sum {
    HIRED,
    MOVED_IN,
    LEFT,
    MOVED_OUT,
    VOLUNTARY,
    OPENING,
    /** Leavers who are not in the closing, but were still there on its day. */
    LEFT_ON_LAST_DAY,
    AVERAGED,
    LEFT_IN_YEAR,
    VOLUNTARY_IN_YEAR,
    AVERAGED_IN_YEAR,
    CLOSING_TIME,
    LAST_DAY_TIME,
    AVERAGED_TIME_HIGH,
    AVERAGED_TIME_LOW
  }

  private static final List<Sum> SUMS = List.of(Sum.values());

  private final Periods periods;
  private final Average average;
  private final boolean showsVoluntary;
  private final Slots slots;

  /** {@code showsVoluntary} is whether it was said which leavers chose to go. */
  Movements(Periods periods, Average average, boolean showsVoluntary) {
    this.periods = periods;
    this.average = average;
    this.showsVoluntary = showsVoluntary;
    this.slots = new Slots(periods, average);
  }

  /** {@code refusesUndated} makes a leaver with no date a bad row. */
  Measure measure(CountRules rules, TaskReport report, boolean refusesUndated) {
    return new Adding(rules, report, refusesUndated).and(GroupSums.measure(rules, report));
  }

  TrendRow row(int period, GroupRows.Group group, Breakdown breakdown, Audit audit) {
    ToLongFunction<Sum> of = sum -> group.sums().at(place(period, sum));
    Transfers within = group.sums().within(period);
    int counts = average == Average.OPENING_CLOSING ? 2 : slots.countsIn(slots.period(period));
    boolean hasYear =
        audit.firstSnapshot().filter(first -> !first.isBefore(periods.yearTo(period))).isEmpty();
    long meanTime =
        BigInteger.valueOf(of.applyAsLong(Sum.AVERAGED_TIME_HIGH))
            .shiftLeft(LOW_BITS)
            .add(BigInteger.valueOf(of.applyAsLong(Sum.AVERAGED_TIME_LOW)))
            .divide(BigInteger.valueOf(counts))
            .longValueExact();
    return new TrendRow(
        periods.label(period),
        Span.of(periods.startOf(period), periods.lastDayOf(period)),
        group.values(),
        of.applyAsLong(Sum.OPENING),
        of.applyAsLong(Sum.HIRED),
        of.applyAsLong(Sum.MOVED_IN) - within.in(),
        of.applyAsLong(Sum.LEFT),
        of.applyAsLong(Sum.MOVED_OUT) - within.out(),
        group.sums().across(period),
        of.applyAsLong(Sum.LEFT_ON_LAST_DAY),
        new Mean(of.applyAsLong(Sum.AVERAGED), counts),
        knowsLeavers(audit),
        hasYear && knowsLeavers(audit)
            ? new TrendRow.Year(
                of.applyAsLong(Sum.LEFT_IN_YEAR),
                of.applyAsLong(Sum.VOLUNTARY_IN_YEAR),
                new Mean(
                    of.applyAsLong(Sum.AVERAGED_IN_YEAR), slots.countsIn(slots.yearTo(period))))
            : null,
        showsVoluntary ? of.applyAsLong(Sum.VOLUNTARY) : null,
        breakdown.inFullTimes(of.applyAsLong(Sum.CLOSING_TIME)),
        breakdown.inFullTimes(of.applyAsLong(Sum.LAST_DAY_TIME)),
        breakdown.inFullTimes(meanTime),
        group.planOn(periods.lastDayOf(period)));
  }

  /** An input in which nobody has left may list only those who stayed. */
  static boolean knowsLeavers(Audit audit) {
    return audit.firstSnapshot().isPresent() || audit.total(Figure.DATED_LEAVERS) > 0;
  }

  static boolean isVoluntary(EmployeeRow leaver, Retirement retirement) {
    return leaver.details().voluntary() || leaver.settled().retiredVoluntarily(retirement);
  }

  private static int place(int period, Sum sum) {
    return GroupSums.OWN + period * SUMS.size() + sum.ordinal();
  }

  /** Heads or working time, as closings have it, and as a count of each day does. */
  private final class Stock {
    final Slots.Level closing = slots.new Level();
    final Slots.Level counted = slots.new Level();

    void add(List<Span> closings, List<Span> days, long amount) {
      closings.forEach(run -> closing.raise(run.first(), run.last(), amount));
      days.forEach(run -> counted.raise(run.first(), run.last(), amount));
    }

    long averaged(Slots.Run period) {
      return average == Average.OPENING_CLOSING
          ? closing.before(period) + closing.after(period)
          : counted.sumOver(period);
    }
  }

  private final class Adding implements Measure {
    private final CountRules rules;
    private final TaskReport report;
    private final boolean refusesUndated;
    private final Span known = Span.of(periods.yearTo(0).minusDays(1), periods.lastDay());
    private final List<Slots.Level> moves =
        Stream.of(Move.values()).map(move -> slots.new Level()).toList();
    private final Slots.Level voluntary = slots.new Level();
    private Map<Integer, long[]> transfers = new HashMap<>();
    private final Stock heads = new Stock();
    private final Stock timeHigh = new Stock();
    private final Stock timeLow = new Stock();

    Adding(CountRules rules, TaskReport report, boolean refusesUndated) {
      this.rules = rules;
      this.report = report;
      this.refusesUndated = refusesUndated;
    }

    @Override
    public @Nullable Doubt fault(EmployeeRow employee, Retirement retirement) {
      if (!employee.settled().isUndatedLeaver(retirement, known)) {
        return null;
      }
      report.count(Figure.UNDATED_LEAVERS);
      String detail =
          retirement.isListed()
              ? "the retired list has the id, with no date"
              : "the person has left, and no date says when";
      return refusesUndated ? Doubt.of(ProblemKind.UNDATED_LEAVER, detail, "") : null;
    }

    @Override
    public void add(
        EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
      SettledRow settled = employee.settled();
      if (!employee.isAdded() && settled.isDated(retirement)) {
        report.count(Figure.DATED_ROWS);
      }
      if (!employee.isAdded() && settled.before() != null) {
        report.count(Figure.LATER_ROWS);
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
            if (move == Move.LEFT && showsVoluntary && isVoluntary(employee, retirement)) {
              voluntary.change(day, 1);
            }
          });
      if (settled.wanted() && settled.kind() == SettledRow.Kind.HOLDS) {
        heads.counted.raise(
            settled.stint().start(), settled.stint().lastDay(retirement, rules.endDate()), 1);
      }
      long time = employee.workingTime();
      if (time > 0) {
        List<Span> closings = settled.closings(retirement, rules.endDate());
        List<Span> days = settled.workdays(retirement, rules.endDate());
        timeHigh.add(closings, days, time >> LOW_BITS);
        timeLow.add(closings, days, time % (1 << LOW_BITS));
      }
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs out) {
      moves.forEach(Slots.Level::close);
      voluntary.close();
      for (Stock stock : List.of(heads, timeHigh, timeLow)) {
        stock.closing.close();
        stock.counted.close();
      }
      name.ifPresent(
          group -> out.output(GroupSums.TAG, new GroupSums(group, byPeriod(), transfers)));
      transfers = new HashMap<>();
    }

    private long[] byPeriod() {
      long[] sums = new long[GroupSums.OWN + periods.count() * SUMS.size()];
      for (int period = 0; period < periods.count(); period++) {
        for (Sum sum : SUMS) {
          sums[place(period, sum)] = of(sum, slots.period(period), slots.yearTo(period));
        }
        report.count(Figure.LEFT_ON_LAST_DAY, sums[place(period, Sum.LEFT_ON_LAST_DAY)]);
      }
      return sums;
    }

    private long of(Sum sum, Slots.Run period, Slots.Run year) {
      return switch (sum) {
        case HIRED, MOVED_IN, LEFT, MOVED_OUT -> moves.get(sum.ordinal()).riseIn(period);
        case VOLUNTARY -> voluntary.riseIn(period);
        case OPENING -> heads.closing.before(period);
        case LEFT_ON_LAST_DAY -> heads.counted.after(period) - heads.closing.after(period);
        case AVERAGED -> heads.averaged(period);
        case LEFT_IN_YEAR -> moves.get(Move.LEFT.ordinal()).riseIn(year);
        case VOLUNTARY_IN_YEAR -> voluntary.riseIn(year);
        case AVERAGED_IN_YEAR ->
            (average == Average.OPENING_CLOSING ? heads.closing : heads.counted).sumOver(year);
        case CLOSING_TIME -> joined(timeHigh.closing.after(period), timeLow.closing.after(period));
        case LAST_DAY_TIME -> joined(timeHigh.counted.after(period), timeLow.counted.after(period));
        case AVERAGED_TIME_HIGH -> timeHigh.averaged(period);
        case AVERAGED_TIME_LOW -> timeLow.averaged(period);
      };
    }

    private static long joined(long high, long low) {
      return Math.addExact(Math.multiplyExact(high, 1 << LOW_BITS), low);
    }
  }
}
