package io.headcount.rules.row;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** What a row adds to each measure of a run, in their order. An amount that is not listed is 0. */
public record Amounts(long[] values) {

  public static final Amounts NONE = new Amounts(new long[0]);

  /** The amount of an event or a joined row whose cell is empty, which another row may fill in. */
  public static final long UNSTATED = Long.MIN_VALUE;

  /** Amounts that are all 0 become {@link #NONE}, so that such rows are equal and take no room. */
  public static Amounts of(int measures, IntToLongFunction amount) {
    long[] values = new long[measures];
    long any = 0;
    for (int at = 0; at < measures; at++) {
      values[at] = amount.applyAsLong(at);
      any |= values[at];
    }
    return any == 0 ? NONE : new Amounts(values);
  }

  public boolean isEmpty() {
    return values.length == 0;
  }

  /** The amount as it was read, which may be {@link #UNSTATED}. */
  public long get(int measure) {
    return measure < values.length ? values[measure] : 0;
  }

  /** What the row adds to the measure's sum. */
  public long stated(int measure) {
    return get(measure) == UNSTATED ? 0 : get(measure);
  }

  /** Takes each amount that is unstated from another row. */
  public Amounts filledFrom(Amounts known) {
    return of(values.length, at -> values[at] == UNSTATED ? known.get(at) : values[at]);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Amounts amounts && Arrays.equals(values, amounts.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
