package io.headcount.rules.row;

import io.headcount.rules.time.Days;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What the retired list says of one id: nothing, gone on every day, or the days of leaving. */
public final class Retirement {
  /** The position of an id that is not listed, or whose line only cancels another. */
  public static final long NO_LINE = Long.MAX_VALUE;

  public static final Retirement NONE = new Retirement(new int[0], NO_LINE);

  private static final int VOLUNTARY = 1;
  private static final int CALLS_OFF = 2;
  private static final int DAY_SHIFT = 2;

  /** The {@link #code} of each line, ascending and distinct, so an undated line comes first. */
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

  /** What a single line says. A line that only cancels another does not list the id. */
  public static Retirement of(int code, long position) {
    return new Retirement(new int[] {code}, callsOff(code) ? NO_LINE : position);
  }

  /** What a single line says, where its position does not matter. */
  public static Retirement on(int day, boolean callsOff) {
    return of(code(day, false, callsOff), 0);
  }

  /** What several lines of one id say together. Neither their order nor a repeat changes it. */
  public static Retirement of(List<Retirement> lines) {
    return lines.size() < 2
        ? lines.isEmpty() ? NONE : lines.get(0)
        : new Retirement(
            lines.stream().flatMapToInt(Retirement::codes).sorted().distinct().toArray(),
            lines.stream().mapToLong(Retirement::position).min().orElseThrow());
  }

  /** The same days, once a line at this position is known to be the first to list the id. */
  public Retirement at(long first) {
    return new Retirement(codes, first);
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
