package io.headcount.rules.row;

import io.headcount.rules.time.Days;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What the retired list says of one id: nothing, gone on every day, or the days of leaving. */
public final class Retirement {
  /** The position of a line that only calls another off. */
  public static final long NO_LINE = Long.MAX_VALUE;

  public static final Retirement NONE = new Retirement(new int[0], NO_LINE);

  private static final int VOLUNTARY = 1;
  private static final int CALLS_OFF = 2;
  private static final int DAY_SHIFT = 2;

  /**
   * Each line as {@link #code} gives it. Ascending and distinct, so one with no date comes first.
   */
  private final int[] codes;

  private final long position;

  private Retirement(int[] codes, long position) {
    this.codes = codes;
    this.position = position;
  }

  /** What one line says, as one number. */
  static int code(int day, boolean voluntary, boolean callsOff) {
    return day << DAY_SHIFT | (callsOff ? CALLS_OFF : voluntary ? VOLUNTARY : 0);
  }

  /** The line that a code stands for. */
  public static RetireRow line(String id, int code, long position) {
    return new RetireRow(id, code >> DAY_SHIFT, (code & VOLUNTARY) != 0, callsOff(code), position);
  }

  public static boolean callsOff(int code) {
    return (code & CALLS_OFF) != 0;
  }

  /** {@code position} is that of the first line that lists the id. */
  public static Retirement of(int code, long position) {
    return new Retirement(new int[] {code}, position);
  }

  public static Retirement on(int day) {
    return of(code(day, false, false), 0);
  }

  public static Retirement calledOff(int day) {
    return of(code(day, false, true), NO_LINE);
  }

  /** Neither order nor repetition changes the result. */
  public Retirement and(Retirement more) {
    return new Retirement(
        IntStream.concat(codes(), more.codes()).sorted().distinct().toArray(),
        Math.min(position, more.position));
  }

  public IntStream codes() {
    return IntStream.of(codes);
  }

  public int[] days() {
    return codes().filter(this::stands).map(code -> code >> DAY_SHIFT).toArray();
  }

  public long position() {
    return position;
  }

  public boolean isListed() {
    return position != NO_LINE;
  }

  public boolean isUndated() {
    return codes.length > 0 && codes[0] >> DAY_SHIFT == Days.ALWAYS && stands(codes[0]);
  }

  public int firstOnOrAfter(int start) {
    for (int code : codes) {
      if (code >> DAY_SHIFT >= start && stands(code)) {
        return code >> DAY_SHIFT;
      }
    }
    return Days.FOREVER;
  }

  public boolean isVoluntaryOn(int day) {
    return Arrays.binarySearch(codes, code(day, true, false)) >= 0;
  }

  /** A line is called off by one with the same date. */
  private boolean stands(int code) {
    return codes.length == 1
        ? !callsOff(code)
        : Arrays.binarySearch(codes, code(code >> DAY_SHIFT, false, true)) < 0;
  }
}
