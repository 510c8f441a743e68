package io.headcount.question;

import io.headcount.rules.Average;
import io.headcount.rules.Days;
import io.headcount.rules.Periods;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Time, cut wherever a month, a period or the twelve months up to a period's end begin. So a row
 * adds to two slots, however long it lasts. Slot 0 is all time before the first cut.
 */
final class Slots {
  /** The slots after one, through another. */
  record Run(int after, int through) {}

  private final Average average;

  /** The first day after each slot. */
  private final int[] cuts;

  private final int[] byDay;
  private final boolean[] endsUnit;
  private final int[] periodStarts;
  private final Run[] periods;
  private final Run[] years;

  Slots(Periods of, Average average) {
    this.average = average;
    LocalDate first = of.yearTo(0);
    LocalDate[] days =
        Stream.concat(
                Stream.iterate(
                    first.withDayOfMonth(1).plusMonths(1),
                    month -> !month.isAfter(of.lastDay()),
                    month -> month.plusMonths(1)),
                IntStream.range(0, of.count())
                    .boxed()
                    .flatMap(at -> Stream.of(of.yearTo(at), of.startOf(at), of.startOf(at + 1))))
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
    periods = new Run[of.count()];
    years = new Run[of.count()];
    Arrays.setAll(periods, at -> run(of.startOf(at), of.startOf(at + 1)));
    Arrays.setAll(years, at -> run(of.yearTo(at), of.startOf(at + 1)));
  }

  Run period(int period) {
    return periods[period];
  }

  /** Negative outside the periods. */
  int periodOf(int day) {
    int found = Arrays.binarySearch(periodStarts, day);
    int period = found >= 0 ? found : -found - 2;
    return period < periods.length ? period : -1;
  }

  Run yearTo(int period) {
    return years[period];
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

  private Run run(LocalDate first, LocalDate next) {
    return new Run(
        Arrays.binarySearch(cuts, Days.of(first)), Arrays.binarySearch(cuts, Days.of(next)));
  }

  /** A number that changes on some days. */
  final class Level {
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
