package io.headcount.analysis;

import io.headcount.question.Measured;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Amounts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A group's sums of amounts: for each measure, one at each of the places that an analysis has. A
 * sum is kept as a high and a low part, since a year's days of amounts would not fit into one long.
 */
public record MeasureSums(int measures, long[] parts) {

  public static final MeasureSums NONE = new MeasureSums(0, new long[0]);

  /** The place that every analysis has, for the sums of the day that is counted. */
  public static final int ON_THE_DAY = 0;

  private static final int LOW_BITS = 24;

  public static MeasureSums zero(int measures, int places) {
    return new MeasureSums(measures, new long[2 * measures * places]);
  }

  public static long high(long amount) {
    return amount >> LOW_BITS;
  }

  public static long low(long amount) {
    return amount & ((1 << LOW_BITS) - 1);
  }

  /** Adds one row's amounts. */
  public void add(int place, Amounts amounts) {
    for (int measure = 0; measure < amounts.values().length; measure++) {
      add(place, measure, high(amounts.stated(measure)), low(amounts.stated(measure)));
    }
  }

  public void add(int place, int measure, long high, long low) {
    parts[indexOf(place, measure)] += high;
    parts[indexOf(place, measure) + 1] += low;
  }

  public boolean isZero() {
    return LongStream.of(parts).allMatch(part -> part == 0);
  }

  /** Each measure's sum at a place, where the amounts of so many days have been added up. */
  public List<Measured> at(int place, List<Measure> all, int days) {
    List<Measured> measured = new ArrayList<>(all.size());
    for (Measure measure : all) {
      int index = indexOf(place, measured.size());
      BigInteger sum =
          index < parts.length
              ? BigInteger.valueOf(parts[index])
                  .shiftLeft(LOW_BITS)
                  .add(BigInteger.valueOf(parts[index + 1]))
              : BigInteger.ZERO;
      measured.add(
          new Measured(
              measure.name(),
              new BigDecimal(sum, measure.places()),
              measure.unit().multiply(BigDecimal.valueOf(days))));
    }
    return measured;
  }

  MeasureSums plus(MeasureSums more) {
    return new MeasureSums(Math.max(measures, more.measures), GroupSums.add(parts, more.parts));
  }

  private int indexOf(int place, int measure) {
    return 2 * (place * measures + measure);
  }
}
