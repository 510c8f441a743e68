package io.headcount.question;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Summary;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Average;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.Doubt;
import io.headcount.rules.Doubts;
import io.headcount.rules.Fate;
import io.headcount.rules.Move;
import io.headcount.rules.Periods;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Retirement;
import io.headcount.rules.SettledRow;
import io.headcount.rules.Span;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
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

  /** Working time is in billionths. */
  private static final int PLACES = 9;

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
    AVERAGED_TIME_LOW,
    COUNT_TO_DATE,
    TIME_TO_DATE,
    EARLIER_COUNT,
    EARLIER_HIRED,
    EARLIER_LEFT,
    EARLIER_LEFT_IN_YEAR,
    EARLIER_AVERAGED_IN_YEAR,
    /** All who had left by the day of the earlier count. */
    GONE_BY_EARLIER,
    GONE_BEFORE_EARLIER_PERIOD,
    GONE_BEFORE_EARLIER_YEAR
  }

  /** The place of the rows that have a second reading for some day that may be shown. */
  private static final int IN_DOUBT = GroupSums.OWN;

  private static final List<Sum> SUMS = List.of(Sum.values());

  private final Periods periods;
  private final Average average;
  private final boolean showsVoluntary;
  private final LocalDate today;
  private final Slots slots;

  /** {@code showsVoluntary} is whether it was said which leavers chose to go. */
  Movements(Periods periods, Average average, boolean showsVoluntary, LocalDate today) {
    this.periods = periods;
    this.average = average;
    this.showsVoluntary = showsVoluntary;
    this.today = today;
    this.slots = new Slots(periods, average, today);
  }

  /** {@code refusesUndated} makes a leaver with no date a bad row. */
  Measure measure(CountRules rules, TaskReport report, Span shown, boolean refusesUndated) {
    return new Adding(rules, report, shown, refusesUndated).and(GroupSums.measure(rules, report));
  }

  Rows rows(List<GroupRows.Group> groups, Breakdown breakdown, Audit audit) {
    return new Rows(groups, breakdown, audit);
  }

  /** Makes rows of the sums. What the input can show is decided for all groups at once. */
  final class Rows {
    private final Breakdown breakdown;
    private final Audit audit;
    private final boolean[] someHave = new boolean[place(periods.count(), Sum.HIRED)];

    private Rows(List<GroupRows.Group> groups, Breakdown breakdown, Audit audit) {
      this.breakdown = breakdown;
      this.audit = audit;
      for (GroupRows.Group group : groups) {
        for (int place = 0; place < someHave.length; place++) {
          someHave[place] |= group.sums().at(place) > 0;
        }
      }
    }

    TrendRow of(int period, GroupRows.Group group) {
      ToLongFunction<Sum> of = sum -> group.sums().at(place(period, sum));
      Slots.Runs runs = slots.of(period);
      Transfers within = group.sums().within(period);
      int counts = average == Average.OPENING_CLOSING ? 2 : slots.countsIn(runs.period());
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
          snapshotsReach(runs.year()) && knowsLeavers(audit)
              ? new TrendRow.Year(
                  of.applyAsLong(Sum.LEFT_IN_YEAR),
                  of.applyAsLong(Sum.VOLUNTARY_IN_YEAR),
                  new Mean(of.applyAsLong(Sum.AVERAGED_IN_YEAR), slots.countsIn(runs.year())))
              : null,
          showsVoluntary ? of.applyAsLong(Sum.VOLUNTARY) : null,
          breakdown.inFullTimes(of.applyAsLong(Sum.CLOSING_TIME)),
          breakdown.inFullTimes(of.applyAsLong(Sum.LAST_DAY_TIME)),
          averageFte(of, counts),
          group.planOn(periods.lastDayOf(period)),
          snapshotsReach(runs.toDate())
              ? new TrendRow.ToDate(
                  Days.of(Slots.toDate(periods, period, today)),
                  of.applyAsLong(Sum.COUNT_TO_DATE),
                  breakdown.inFullTimes(of.applyAsLong(Sum.TIME_TO_DATE)))
              : null,
          earlier(period, of));
    }

    private TrendRow.Earlier earlier(int period, ToLongFunction<Sum> of) {
      Slots.Runs runs = slots.yearBefore(period);
      boolean hasMoves = shows(runs.period(), place(period, Sum.GONE_BEFORE_EARLIER_PERIOD));
      return new TrendRow.Earlier(
          shows(runs.toDate(), place(period, Sum.GONE_BY_EARLIER))
              ? of.applyAsLong(Sum.EARLIER_COUNT)
              : null,
          hasMoves ? of.applyAsLong(Sum.EARLIER_HIRED) : null,
          hasMoves ? of.applyAsLong(Sum.EARLIER_LEFT) : null,
          of.applyAsLong(Sum.EARLIER_LEFT_IN_YEAR),
          shows(runs.year(), place(period, Sum.GONE_BEFORE_EARLIER_YEAR))
              ? new Mean(of.applyAsLong(Sum.EARLIER_AVERAGED_IN_YEAR), slots.countsIn(runs.year()))
              : Mean.NONE);
    }

    /** An export may keep only recent leavers, so it shows no time before its first. */
    private boolean shows(Slots.Run earlier, int leaversByThen) {
      return !someHave[IN_DOUBT]
          && audit.total(Figure.UNDATED_STARTS) + audit.total(Figure.FILTERED_LEAVERS) == 0
          && (audit.firstSnapshot().isPresent()
              ? snapshotsReach(earlier)
              : someHave[leaversByThen]);
    }

    private boolean snapshotsReach(Slots.Run run) {
      return audit.firstSnapshot().map(first -> slots.isSince(run, first)).orElse(true);
    }

    /** Exact enough for a report to add it up. */
    private @Nullable BigDecimal averageFte(ToLongFunction<Sum> of, int counts) {
      return breakdown.fte() == null
          ? null
          : BigDecimal.valueOf(of.applyAsLong(Sum.AVERAGED_TIME_HIGH), PLACES)
              .multiply(BigDecimal.valueOf(1 << LOW_BITS))
              .add(BigDecimal.valueOf(of.applyAsLong(Sum.AVERAGED_TIME_LOW), PLACES))
              .divide(
                  breakdown.unit().multiply(BigDecimal.valueOf(counts)),
                  2 * PLACES,
                  RoundingMode.DOWN);
    }
  }

  /** The summary's line for an input that has nobody's earlier department. */
  static Optional<Summary.Line> unknownMoves(Audit audit) {
    return audit.total(Figure.LATER_ROWS) > 0
        ? Optional.empty()
        : Optional.of(
            new Summary.Line(
                "Moves",
                "not known: no person has two rows, so each one's last department stands for all the past",
                "Moves are not known: each person has one row, which stands for all the past."));
  }

  /** An input in which nobody has left may list only those who stayed. */
  static boolean knowsLeavers(Audit audit) {
    return audit.firstSnapshot().isPresent() || audit.total(Figure.DATED_LEAVERS) > 0;
  }

  static boolean isVoluntary(EmployeeRow leaver, Retirement retirement) {
    return leaver.details().voluntary() || leaver.settled().retiredVoluntarily(retirement);
  }

  private static int place(int period, Sum sum) {
    return IN_DOUBT + 1 + period * SUMS.size() + sum.ordinal();
  }

  /** Heads or working time, as closings have it, and as a count of each day does. */
  private final class Stock {
    final Slots.Gauge closing = slots.new Gauge();
    final Slots.Gauge counted = slots.new Gauge();

    void add(List<Span> closings, List<Span> days, long amount) {
      closings.forEach(run -> closing.raise(run.first(), run.last(), amount));
      days.forEach(run -> counted.raise(run.first(), run.last(), amount));
    }

    void close() {
      closing.close();
      counted.close();
    }

    long averagedInYear(Slots.Run year) {
      return (average == Average.OPENING_CLOSING ? closing : counted).sumOver(year);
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
    private final List<Slots.Gauge> moves =
        Stream.of(Move.values()).map(move -> slots.new Gauge()).toList();
    private final Slots.Gauge voluntary = slots.new Gauge();
    private Map<Integer, long[]> transfers = new HashMap<>();
    private final Stock heads = new Stock();
    private final Stock timeHigh = new Stock();
    private final Stock timeLow = new Stock();

    private final CountRules overShown;
    private long inDoubt;

    Adding(CountRules rules, TaskReport report, Span shown, boolean refusesUndated) {
      this.rules = rules;
      this.overShown =
          new CountRules(
              rules.day(),
              shown,
              rules.today(),
              rules.endDate(),
              rules.duplicates(),
              rules.exactIds(),
              rules.allowUnmatched(),
              rules.allowEmptySnapshots(),
              rules.skipBadRows(),
              rules.breakdown());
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
      moves.forEach(Slots.Gauge::close);
      voluntary.close();
      heads.close();
      if (rules.breakdown().fte() != null) {
        timeHigh.close();
        timeLow.close();
      }
      name.ifPresent(
          group -> out.output(GroupSums.TAG, new GroupSums(group, byPeriod(), transfers)));
      transfers = new HashMap<>();
      inDoubt = 0;
    }

    private long[] byPeriod() {
      long[] sums = new long[place(periods.count(), Sum.HIRED)];
      sums[IN_DOUBT] = inDoubt;
      for (int period = 0; period < periods.count(); period++) {
        for (Sum sum : SUMS) {
          sums[place(period, sum)] = of(sum, slots.of(period), slots.yearBefore(period));
        }
        report.count(Figure.LEFT_ON_LAST_DAY, sums[place(period, Sum.LEFT_ON_LAST_DAY)]);
      }
      return sums;
    }

    private long of(Sum sum, Slots.Runs runs, Slots.Runs earlier) {
      Slots.Run period = runs.period();
      Slots.Run year = runs.year();
      Slots.Gauge left = moves.get(Move.LEFT.ordinal());
      return switch (sum) {
        case HIRED, MOVED_IN, LEFT, MOVED_OUT -> moves.get(sum.ordinal()).riseIn(period);
        case VOLUNTARY -> voluntary.riseIn(period);
        case OPENING -> heads.closing.before(period);
        case LEFT_ON_LAST_DAY -> heads.counted.after(period) - heads.closing.after(period);
        case AVERAGED -> heads.averaged(period);
        case LEFT_IN_YEAR -> left.riseIn(year);
        case VOLUNTARY_IN_YEAR -> voluntary.riseIn(year);
        case AVERAGED_IN_YEAR -> heads.averagedInYear(year);
        case CLOSING_TIME -> joined(timeHigh.closing.after(period), timeLow.closing.after(period));
        case LAST_DAY_TIME -> joined(timeHigh.counted.after(period), timeLow.counted.after(period));
        case AVERAGED_TIME_HIGH -> timeHigh.averaged(period);
        case AVERAGED_TIME_LOW -> timeLow.averaged(period);
        case COUNT_TO_DATE -> heads.counted.after(runs.toDate());
        case TIME_TO_DATE ->
            joined(timeHigh.counted.after(runs.toDate()), timeLow.counted.after(runs.toDate()));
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

    private static long joined(long high, long low) {
      return Math.addExact(Math.multiplyExact(high, 1 << LOW_BITS), low);
    }
  }
}
