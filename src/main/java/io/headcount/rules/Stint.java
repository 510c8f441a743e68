package io.headcount.rules;

/**
 * The days that one row claims for itself, before other rows and retire ids cut it short.
 *
 * @param counts false for a row that counts on no day
 */
public record Stint(int start, int end, boolean counts) {

  static Stint of(int start, int end, Status status, boolean wanted) {
    return new Stint(start, end, wanted && !(status == Status.GONE && end == Days.FOREVER));
  }

  /** Before {@code start} if the row counts on no day. */
  int lastDay(int nextStart, Retirement retirement, EndDateRule rule) {
    if (!counts || retirement.isUndated()) {
      return Days.ALWAYS - 1;
    }
    return Math.min(nextStart - 1, rule.lastDay(Math.min(end, retirement.firstOnOrAfter(start))));
  }
}
