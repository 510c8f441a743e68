package io.headcount.analysis.trend;

import io.headcount.rules.Average;
import io.headcount.rules.Periods;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Time cut into buckets, at each month's start and each bound of a period's ranges. So a row
 * changes only two buckets, however long it lasts. Bucket 0 is all time before the first cut.
 */
final class TimeBuckets {
  /** The buckets that follow bucket {@code after}, up to and including {@code through}. */
  record Range(int after, int through) {}

  /**
   * The ranges of days that a period's figures cover.
   *
   * @param year the twelve months up to its end
   * @param toDate an empty range at the end of the day that {@link TimeBuckets#toDate} gives
   * @param yearToDate the twelve months up to that day
   */
  record Ranges(Range period, Range year, Range toDate, Range yearToDate) {}

  private final Average average;

  /** The first day after each bucket. */
  private final int[] cuts;

  private final int[] byDay;
  private final boolean[] endsUnit;
  private final int[] periodStarts;
  private final Ranges[] ranges;
  private final Ranges[] earlier;

  TimeBuckets(Periods of, Average average, LocalDate today) {
    this.average = average;
    List<Bounds> own = new ArrayList<>();
    for (int at = 0; at < of.count(); at++) {
      own.add(new Bounds(of.startOf(at), of.startOf(at + 1), toDate(of, at, today).plusDays(1)));
    }
    List<Bounds> before = own.stream().map(Bounds::yearEarlier).toList();
    NavigableSet<LocalDate> sorted = new TreeSet<>();
    LocalDate firstMonth = before.get(0).year().withDayOfMonth(1).plusMonths(1);
    firstMonth.datesUntil(of.lastDay().plusDays(1), Period.ofMonths(1)).forEach(sorted::add);
    Stream.concat(own.stream(), before.stream())
        .forEach(
            one ->
                sorted.addAll(
                    List.of(
                        one.year(),
                        one.first(),
                        one.next(),
                        one.afterDate(),
                        one.afterDate().minusYears(1))));
    LocalDate[] days = sorted.toArray(LocalDate[]::new);
    cuts = Stream.of(days).mapToInt(Days::of).toArray();
    byDay = new int[cuts[cuts.length - 1] - cuts[0]];
    endsUnit = new boolean[cuts.length];
    Periods.Unit unit = average == Average.QUARTER_ENDS ? Periods.Unit.QUARTER : Periods.Unit.MONTH;
    for (int bucket = 1; bucket < cuts.length; bucket++) {
      Arrays.fill(byDay, cuts[bucket - 1] - cuts[0], cuts[bucket] - cuts[0], bucket);
      endsUnit[bucket] = of.begins(unit, days[bucket]);
    }
    periodStarts =
        IntStream.rangeClosed(0, of.count()).map(at -> Days.of(of.startOf(at))).toArray();
    ranges = own.stream().map(this::ranges).toArray(Ranges[]::new);
    earlier = before.stream().map(this::ranges).toArray(Ranges[]::new);
  }

  /** Where a period begins, and the days after those on which its ranges end. */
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

  Ranges of(int period) {
    return ranges[period];
  }

  Ranges yearBefore(int period) {
    return earlier[period];
  }

  /** Whether the head counts before and after a range are both of this day or later. */
  boolean isSince(Range range, LocalDate day) {
    return cuts[range.after] > Days.of(day);
  }

  int periods() {
    return ranges.length;
  }

  /** The period that holds a day, or a negative number if none does. */
  int periodOf(int day) {
    int found = Arrays.binarySearch(periodStarts, day);
    int period = found >= 0 ? found : -found - 2;
    return period < ranges.length ? period : -1;
  }

  /** How many head counts go into the average over a range. */
  int countsIn(Range range) {
    if (average == Average.DAYS) {
      return cuts[range.through] - cuts[range.after];
    }
    IntStream buckets = IntStream.rangeClosed(range.after + 1, range.through);
    return (int) buckets.filter(bucket -> isAveraged(bucket, range)).count();
  }

  private boolean isAveraged(int bucket, Range range) {
    return endsUnit[bucket] || bucket == range.through;
  }

  private Ranges ranges(Bounds bounds) {
    return new Ranges(
        range(bounds.first(), bounds.next()),
        range(bounds.year(), bounds.next()),
        range(bounds.afterDate(), bounds.afterDate()),
        range(bounds.afterDate().minusYears(1), bounds.afterDate()));
  }

  private Range range(LocalDate first, LocalDate next) {
    return new Range(
        Arrays.binarySearch(cuts, Days.of(first)), Arrays.binarySearch(cuts, Days.of(next)));
  }

  /** A number that changes on some days. */
  final class Gauge {
    private final long[] changes = new long[cuts.length];

    /** Each change, times the days of its bucket that come before it. */
    private final long[] missed = new long[cuts.length];

    private final long[] atEnd = new long[cuts.length];
    private final long[] overDays = new long[cuts.length];

    void change(int day, long by) {
      if (day < cuts[0]) {
        changes[0] += by;
      } else if (day < cuts[cuts.length - 1]) {
        int bucket = byDay[day - cuts[0]];
        changes[bucket] += by;
        missed[bucket] += by * (day - cuts[bucket - 1]);
      }
    }

    /** Raises the number from {@code first} through {@code last}, unless that span is empty. */
    void raise(int first, int last, long by) {
      if (first <= last) {
        change(first, by);
        change(last + 1, -by);
      }
    }

    /** Makes the changes so far readable, and starts again from 0. */
    void close() {
      atEnd[0] = changes[0];
      for (int bucket = 1; bucket < cuts.length; bucket++) {
        atEnd[bucket] = atEnd[bucket - 1] + changes[bucket];
        overDays[bucket] = atEnd[bucket] * (cuts[bucket] - cuts[bucket - 1]) - missed[bucket];
      }
      Arrays.fill(changes, 0);
      Arrays.fill(missed, 0);
    }

    long before(Range range) {
      return atEnd[range.after];
    }

    long after(Range range) {
      return atEnd[range.through];
    }

    long riseIn(Range range) {
      return after(range) - before(range);
    }

    /** The sum of its values on the days that {@link #countsIn} counts. */
    long sumOver(Range range) {
      long sum = 0;
      for (int bucket = range.after + 1; bucket <= range.through; bucket++) {
        sum +=
            average == Average.DAYS
                ? overDays[bucket]
                : isAveraged(bucket, range) ? atEnd[bucket] : 0;
      }
      return sum;
    }
  }
}
