package io.headcount.analysis.trend;

import io.headcount.rules.Average;
import io.headcount.rules.Periods;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Time, cut wherever a month begins, or any run of days that a period's figures are of. So a row
 * adds to two slots, however long it lasts. Slot 0 is all time before the first cut.
 */
final class TimeBuckets {
  /** The slots after one, through another. */
  record Run(int after, int through) {}

  /**
   * The runs that a period's figures are of.
   *
   * @param year the twelve months up to its end
   * @param toDate an empty one, at the end of the day of {@link #toDate}
   */
  record Runs(Run period, Run year, Run toDate) {}

  private final Average average;

  /** The first day after each slot. */
  private final int[] cuts;

  private final int[] byDay;
  private final boolean[] endsUnit;
  private final int[] periodStarts;
  private final Runs[] runs;
  private final Runs[] earlier;

  TimeBuckets(Periods of, Average average, LocalDate today) {
    this.average = average;
    List<Bounds> own =
        IntStream.range(0, of.count())
            .mapToObj(
                at ->
                    new Bounds(
                        of.startOf(at), of.startOf(at + 1), toDate(of, at, today).plusDays(1)))
            .toList();
    List<Bounds> before = own.stream().map(Bounds::yearEarlier).toList();
    LocalDate[] days =
        Stream.concat(
                Stream.iterate(
                    before.get(0).year().withDayOfMonth(1).plusMonths(1),
                    month -> !month.isAfter(of.lastDay()),
                    month -> month.plusMonths(1)),
                Stream.concat(own.stream(), before.stream())
                    .flatMap(
                        one -> Stream.of(one.year(), one.first(), one.next(), one.afterDate())))
            .distinct()
            .sorted()
            .toArray(LocalDate[]::new);
    cuts = Stream.of(days).mapToInt(Days::of).toArray();
    byDay = new int[cuts[cuts.length - 1] - cuts[0]];
    endsUnit = new boolean[cuts.length];
    Periods.Unit unit = average == Average.QUARTER_ENDS ? Periods.Unit.QUARTER : Periods.Unit.MONTH;
    for (int slot = 1; slot < cuts.length; slot++) {
      Arrays.fill(byDay, cuts[slot - 1] - cuts[0], cuts[slot] - cuts[0], slot);
      endsUnit[slot] = of.begins(unit, days[slot]);
    }
    periodStarts =
        IntStream.rangeClosed(0, of.count()).map(at -> Days.of(of.startOf(at))).toArray();
    runs = own.stream().map(this::runs).toArray(Runs[]::new);
    earlier = before.stream().map(this::runs).toArray(Runs[]::new);
  }

  /** Where a period begins, and the days after those on which its runs end. */
  private record Bounds(LocalDate first, LocalDate next, LocalDate afterDate) {
    LocalDate year() {
      return next.minusYears(1);
    }

    Bounds yearEarlier() {
      return new Bounds(earlier(first), earlier(next), earlier(afterDate));
    }

    /** What ends on 28 February of a leap year ended on that day a year earlier too. */
    private static LocalDate earlier(LocalDate day) {
      return day.withDayOfMonth(1).minusYears(1).plusDays(day.getDayOfMonth() - 1);
    }
  }

  /** A period's last day, or today if that is earlier and among the days that a trend checks. */
  static LocalDate toDate(Periods of, int period, LocalDate today) {
    return today.isBefore(of.lastDayOf(period)) && !today.isBefore(of.yearTo(0).minusDays(1))
        ? today
        : of.lastDayOf(period);
  }

  Runs of(int period) {
    return runs[period];
  }

  Runs yearBefore(int period) {
    return earlier[period];
  }

  /** Whether the head counts before and after a run are both of this day or later. */
  boolean isSince(Run run, LocalDate day) {
    return cuts[run.after] > Days.of(day);
  }

  /** Negative outside the periods. */
  int periodOf(int day) {
    int found = Arrays.binarySearch(periodStarts, day);
    int period = found >= 0 ? found : -found - 2;
    return period < runs.length ? period : -1;
  }

  /** How many head counts the mean of a run is taken of. */
  int countsIn(Run run) {
    return average == Average.DAYS
        ? cuts[run.through] - cuts[run.after]
        : (int)
            IntStream.rangeClosed(run.after + 1, run.through)
                .filter(slot -> isAveraged(slot, run))
                .count();
  }

  private boolean isAveraged(int slot, Run run) {
    return endsUnit[slot] || slot == run.through;
  }

  private Runs runs(Bounds bounds) {
    return new Runs(
        run(bounds.first(), bounds.next()),
        run(bounds.year(), bounds.next()),
        run(bounds.afterDate(), bounds.afterDate()));
  }

  private Run run(LocalDate first, LocalDate next) {
    return new Run(
        Arrays.binarySearch(cuts, Days.of(first)), Arrays.binarySearch(cuts, Days.of(next)));
  }

  /** A number that changes on some days. */
  final class Gauge {
    private final long[] changes = new long[cuts.length];

    /** Each change, times the days of its slot that come before it. */
    private final long[] missed = new long[cuts.length];

    private final long[] atEnd = new long[cuts.length];
    private final long[] overDays = new long[cuts.length];

    void change(int day, long by) {
      if (day < cuts[0]) {
        changes[0] += by;
      } else if (day < cuts[cuts.length - 1]) {
        int slot = byDay[day - cuts[0]];
        changes[slot] += by;
        missed[slot] += by * (day - cuts[slot - 1]);
      }
    }

    /** Raises it from one day through another, if that is any. */
    void raise(int first, int last, long by) {
      if (first <= last) {
        change(first, by);
        change(last + 1, -by);
      }
    }

    /** Makes the changes so far readable, and starts again from 0. */
    void close() {
      atEnd[0] = changes[0];
      for (int slot = 1; slot < cuts.length; slot++) {
        atEnd[slot] = atEnd[slot - 1] + changes[slot];
        overDays[slot] = atEnd[slot] * (cuts[slot] - cuts[slot - 1]) - missed[slot];
      }
      Arrays.fill(changes, 0);
      Arrays.fill(missed, 0);
    }

    long before(Run run) {
      return atEnd[run.after];
    }

    long after(Run run) {
      return atEnd[run.through];
    }

    long riseIn(Run run) {
      return after(run) - before(run);
    }

    /** The sum of its values on the days that {@link #countsIn} counts. */
    long sumOver(Run run) {
      long sum = 0;
      for (int slot = run.after + 1; slot <= run.through; slot++) {
        sum += average == Average.DAYS ? overDays[slot] : isAveraged(slot, run) ? atEnd[slot] : 0;
      }
      return sum;
    }
  }
}
