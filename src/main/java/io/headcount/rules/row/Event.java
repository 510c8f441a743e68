package io.headcount.rules.row;

/**
 * What a row of an event log leaves to the person's other events.
 *
 * @param isBookkeeping whether it only changes pay or data, which happens to leavers too
 * @param isTransfer whether it is a transfer in a log with job numbers, and so may change the
 *     number
 * @param followsHire whether it can only happen to somebody who is employed already
 * @param unstated a bit for each test of the filter whose cell is empty
 * @param failed a bit for each test that a cell fails, empty or not
 */
public record Event(
    boolean isBookkeeping, boolean isTransfer, boolean followsHire, int unstated, int failed) {

  /** An event that needs nothing from the person's other events. */
  public static final Event SETTLED = new Event(false, false, false, 0, 0);

  private static final int TESTS = 30;
  private static final long TRANSFER = 1L << (2 * TESTS + 1);

  /** The bit of one of the filter's tests. All tests from the 30th on share the last bit. */
  public static int bit(int test) {
    return 1 << Math.min(test, TESTS - 1);
  }

  /** All that a count of one day needs, in one number that is not negative. Savepoints hold it. */
  public long code() {
    return ((long) failed << TESTS | unstated) << 1
        | (isBookkeeping ? 1 : 0)
        | (isTransfer ? TRANSFER : 0);
  }

  public static Event of(long code) {
    int unstated = (int) (code >> 1) & ((1 << TESTS) - 1);
    int failed = (int) ((code & ~TRANSFER) >> (TESTS + 1));
    return new Event((code & 1) != 0, (code & TRANSFER) != 0, false, unstated, failed);
  }

  public Event asTransfer() {
    return new Event(isBookkeeping, true, followsHire, unstated, failed);
  }

  public Event followingHire(boolean follows) {
    return new Event(isBookkeeping, isTransfer, follows, unstated, failed);
  }

  public Event filledFrom(Event known) {
    int nowFailed = (failed & ~unstated) | (known.failed & unstated);
    return new Event(isBookkeeping, isTransfer, followsHire, unstated & known.unstated, nowFailed);
  }

  /** The same event, as if it had failed every test of the filter. */
  public Event dropped() {
    return new Event(isBookkeeping, isTransfer, followsHire, 0, (1 << TESTS) - 1);
  }
}
