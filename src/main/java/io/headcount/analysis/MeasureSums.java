package io.headcount.analysis;

import io.headcount.question.Measured;
import io.headcount.rules.MeasureKind;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.measure.Fte;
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
 * one long. A third part counts the people behind a mean.
 */
public record MeasureSums(int measures, long[] parts) {

  public static final MeasureSums NONE = new MeasureSums(0, new long[0]);

  /** The place of the sums on the day that is counted. A trend adds places for its periods. */
  public static final int ON_THE_DAY = 0;

  public static final int PARTS = 3;

  private static final int LOW_BITS = 24;

  public static MeasureSums zero(int measures, int places) {
    return new MeasureSums(measures, new long[PARTS * measures * places]);
  }

  /** What one row adds to each part of a measure's sum. */
  public static long partOf(Amounts amounts, int measure, int part) {
    long amount = amounts.stated(measure);
    return switch (part) {
      case 0 -> amount >> LOW_BITS;
      case 1 -> amount & ((1 << LOW_BITS) - 1);
      default -> amounts.get(measure) == Amounts.UNSTATED ? 0 : 1;
    };
  }

  /** Adds one row's amounts. */
  public void add(int place, Amounts amounts) {
    for (int measure = 0; measure < measures; measure++) {
      for (int part = 0; part < PARTS; part++) {
        add(place, measure, part, partOf(amounts, measure, part));
      }
    }
  }

  public void add(int place, int measure, int part, long sum) {
    parts[indexOf(place, measure) + part] += sum;
  }

  public boolean isZero() {
    return LongStream.of(parts).allMatch(part -> part == 0);
  }

  /**
   * Each measure's sum at a place.
   *
   * @param days how many days' amounts the sum holds
   * @param day the last of them
   */
  public List<Measured> at(int place, List<Measure> all, int days, int day) {
    List<Measured> measured = new ArrayList<>(all.size());
    for (Measure measure : all) {
      int index = indexOf(place, measured.size());
      BigInteger high = BigInteger.valueOf(index < parts.length ? parts[index] : 0);
      BigInteger low = BigInteger.valueOf(index < parts.length ? parts[index + 1] : 0);
      BigDecimal sum = new BigDecimal(high.shiftLeft(LOW_BITS).add(low), measure.places());
      long people = index < parts.length ? parts[index + 2] : 0;
      BigDecimal unit =
          measure
              .unit()
              .multiply(BigDecimal.valueOf(measure.kind() == MeasureKind.SUM ? days : people));
      measured.add(
          new Measured(measure.name(), measure.kind(), measure.sumOn(day, sum, people), unit));
    }
    return measured;
  }

  /**
   * How many rows are behind each measure of the day. Second jobs are in a sum and not in a mean,
   * so those of a column that has both are a group that subtraction gives away.
   */
  long[] rowsBehind(List<Measure> all) {
    LongStream.Builder rows = LongStream.builder();
    for (int at = 0; at < all.size(); at++) {
      if (!(all.get(at) instanceof Fte)) {
        int mean = all.indexOf(new Amount(MeasureKind.MEAN, all.get(at).column()));
        rows.add(rowsBehind(at)).add(mean < 0 ? 0 : rowsBehind(at) - rowsBehind(mean));
      }
    }
    return rows.build().toArray();
  }

  private long rowsBehind(int measure) {
    int index = indexOf(ON_THE_DAY, measure) + 2;
    return index < parts.length ? parts[index] : 0;
  }

  MeasureSums plus(MeasureSums more) {
    return new MeasureSums(Math.max(measures, more.measures), GroupSums.add(parts, more.parts));
  }

  private int indexOf(int place, int measure) {
    return PARTS * (place * measures + measure);
  }
}
