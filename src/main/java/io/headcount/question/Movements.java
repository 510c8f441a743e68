package io.headcount.question;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.Doubt;
import io.headcount.rules.Fate;
import io.headcount.rules.Move;
import io.headcount.rules.Periods;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Retirement;
import io.headcount.rules.SettledRow;
import io.headcount.rules.Span;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A group's moves as sums, period by period. All of them add up across groups, so a total's rates
 * come from its sums.
 *
 * @param lastDay moves after it are left out, even within the last period
 * @param showsVoluntary whether it was said which leavers chose to go
 */
record Movements(Periods periods, LocalDate lastDay, boolean showsVoluntary)
    implements Serializable {

  private static final int YEAR = Periods.Unit.YEAR.months();

  /** What is kept of each period. The first four are the {@link Move}s. */
  enum Sum {
    HIRED,
    MOVED_IN,
    LEFT,
    MOVED_OUT,
    VOLUNTARY,
    /** Leavers who are not in the closing, but were still there on its day. */
    LEFT_ON_LAST_DAY,
    /** In a month, its change; in a period, at the closing. */
    WORKING_TIME,
    OPENING,
    LEFT_IN_YEAR,
    VOLUNTARY_IN_YEAR,
    CLOSINGS_IN_YEAR
  }

  private static final int SUMS = Sum.values().length;

  /** The first day of the twelve months up to the end of the first period. */
  LocalDate lookBack() {
    return periods.startOf(1).minusMonths(YEAR);
  }

  /** {@code refusesUndated} makes a leaver with no date a bad row. */
  Measure measure(CountRules rules, TaskReport report, boolean refusesUndated) {
    return new ByMonth(rules, report, refusesUndated).and(GroupSums.measure(rules, report));
  }

  /** {@code knownFrom} is the first day of which anything is known. */
  TrendRow row(
      int period,
      List<String> group,
      long[] sums,
      Breakdown breakdown,
      Optional<LocalDate> knownFrom) {
    ToLongFunction<Sum> of = sum -> sums[GroupSums.OWN + period * SUMS + sum.ordinal()];
    boolean hasYear =
        knownFrom
            .filter(first -> !first.isBefore(periods.startOf(period + 1).minusMonths(YEAR)))
            .isEmpty();
    return new TrendRow(
        periods.label(period),
        group,
        of.applyAsLong(Sum.OPENING),
        of.applyAsLong(Sum.HIRED),
        of.applyAsLong(Sum.MOVED_IN),
        of.applyAsLong(Sum.LEFT),
        of.applyAsLong(Sum.MOVED_OUT),
        of.applyAsLong(Sum.LEFT_ON_LAST_DAY),
        hasYear
            ? new TrendRow.Year(
                of.applyAsLong(Sum.LEFT_IN_YEAR),
                of.applyAsLong(Sum.VOLUNTARY_IN_YEAR),
                of.applyAsLong(Sum.CLOSINGS_IN_YEAR))
            : null,
        showsVoluntary ? of.applyAsLong(Sum.VOLUNTARY) : null,
        breakdown.inFullTimes(of.applyAsLong(Sum.WORKING_TIME)));
  }

  static boolean isVoluntary(EmployeeRow leaver, Retirement retirement) {
    return leaver.details().voluntary() || leaver.settled().retiredVoluntarily(retirement);
  }

  /**
   * A row adds to at most two months, however many it spans. Month 0 is all time before the first.
   */
  private final class ByMonth implements Measure {
    private final CountRules rules;
    private final TaskReport report;
    private final boolean refusesUndated;
    private final int last = Days.of(lastDay);
    private final int monthsBefore = YEAR - periods.unit().months();
    private final int[] starts =
        IntStream.rangeClosed(0, monthsBefore + periods.count() * periods.unit().months())
            .map(month -> Days.of(lookBack().plusMonths(month)))
            .toArray();
    private final long[][] months = new long[starts.length][SUMS];

    ByMonth(CountRules rules, TaskReport report, boolean refusesUndated) {
      this.rules = rules;
      this.report = report;
      this.refusesUndated = refusesUndated;
    }

    @Override
    public @Nullable Doubt fault(EmployeeRow employee, Retirement retirement) {
      if (!employee.settled().isUndatedLeaver(retirement, new Span(starts[0] - 1, last))) {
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
      if (settled.isDated(retirement)) {
        report.count(Figure.DATED_ROWS);
      }
      settled.moves(
          retirement,
          rules.endDate(),
          (move, day) -> {
            if (day <= last) {
              int month = monthOf(day);
              months[month][move.ordinal()]++;
              if (move == Move.LEFT) {
                months[month][Sum.VOLUNTARY.ordinal()] +=
                    showsVoluntary && isVoluntary(employee, retirement) ? 1 : 0;
                boolean closesMonth = day == last || day + 1 == starts[month];
                months[month][Sum.LEFT_ON_LAST_DAY.ordinal()] +=
                    closesMonth && settled.stint().lastDay(retirement, rules.endDate()) == day
                        ? 1
                        : 0;
              }
            }
          });
      if (employee.workingTime() > 0) {
        for (Span days : settled.closings(retirement, rules.endDate())) {
          addWorkingTime(days.first(), days.isEmpty() ? 0 : employee.workingTime());
          addWorkingTime(days.last() + 1, days.isEmpty() ? 0 : -employee.workingTime());
        }
      }
    }

    private void addWorkingTime(int day, long change) {
      if (day <= last) {
        months[monthOf(day)][Sum.WORKING_TIME.ordinal()] += change;
      }
    }

    private int monthOf(int day) {
      int found = Arrays.binarySearch(starts, day);
      return found >= 0 ? found + 1 : -found - 1;
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs out) {
      name.ifPresent(group -> out.output(GroupSums.TAG, new GroupSums(group, byPeriod())));
      Stream.of(months).forEach(month -> Arrays.fill(month, 0));
    }

    private long[] byPeriod() {
      long[] closings = new long[months.length];
      for (int month = 0; month < months.length; month++) {
        closings[month] = month == 0 ? 0 : closings[month - 1];
        for (Move move : Move.values()) {
          closings[month] += move.change() * months[month][move.ordinal()];
        }
        months[month][Sum.WORKING_TIME.ordinal()] +=
            month == 0 ? 0 : months[month - 1][Sum.WORKING_TIME.ordinal()];
      }
      long[] sums = new long[GroupSums.OWN + periods.count() * SUMS];
      for (int period = 0; period < periods.count(); period++) {
        int end = monthsBefore + (period + 1) * periods.unit().months();
        int opening = end - periods.unit().months();
        for (Sum sum : Sum.values()) {
          sums[GroupSums.OWN + period * SUMS + sum.ordinal()] =
              switch (sum) {
                case LEFT_ON_LAST_DAY, WORKING_TIME -> months[end][sum.ordinal()];
                case OPENING -> closings[opening];
                case LEFT_IN_YEAR -> total(Sum.LEFT, end - YEAR, end);
                case VOLUNTARY_IN_YEAR -> total(Sum.VOLUNTARY, end - YEAR, end);
                case CLOSINGS_IN_YEAR -> Arrays.stream(closings, end - YEAR + 1, end + 1).sum();
                default -> total(sum, opening, end);
              };
        }
        report.count(Figure.LEFT_ON_LAST_DAY, months[end][Sum.LEFT_ON_LAST_DAY.ordinal()]);
      }
      return sums;
    }

    private long total(Sum sum, int after, int through) {
      long total = 0;
      for (int month = after + 1; month <= through; month++) {
        total += months[month][sum.ordinal()];
      }
      return total;
    }
  }
}
