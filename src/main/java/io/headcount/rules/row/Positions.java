package io.headcount.rules.row;

/** A row's file and line in one number, which sorts in the order of the input. */
public final class Positions {

  /** Inputs from this number on are streams or tables, whose rows come in no fixed order. */
  public static final int FIRST_UNORDERED_INPUT = 1 << 22;

  private static final int LINE_BITS = 40;

  private Positions() {}

  public static long of(int input, long line) {
    return ((long) input << LINE_BITS) | line;
  }

  public static int input(long position) {
    return (int) (position >>> LINE_BITS);
  }

  public static long line(long position) {
    return position & ((1L << LINE_BITS) - 1);
  }

  public static boolean isOrdered(long position) {
    return input(position) < FIRST_UNORDERED_INPUT;
  }
}
