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
 * A group's sums of amounts, one for each measure at each place, which is an index that the
 * analysis chooses. A sum has a high and a low part, since a year of daily amounts would overflow
 * one long.
 */
public record MeasureSums(int measures, long[] parts) {

  public static final MeasureSums NONE = new MeasureSums(0, new long[0]);

  /** The place of the sums on the day that is counted. A trend adds places for its periods. */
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

  /** Each measure's sum at a place. {@code days} is how many days' amounts the sum holds. */
  public List<Measured> at(int place, List<Measure> all, int days) {
    List<Measured> measured = new ArrayList<>(all.size());
    for (Measure measure : all) {
      int index = indexOf(place, measured.size());
      BigInteger high = BigInteger.valueOf(index < parts.length ? parts[index] : 0);
      BigInteger low = BigInteger.valueOf(index < parts.length ? parts[index + 1] : 0);
      BigDecimal sum = new BigDecimal(high.shiftLeft(LOW_BITS).add(low), measure.places());
      BigDecimal unit = measure.unit().multiply(BigDecimal.valueOf(days));
      measured.add(new Measured(measure.name(), sum, unit));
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
