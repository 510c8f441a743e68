package io.headcount.rules.row;

/**
 * What a row of an event log leaves to the person's other events.
 *
 * @param isBookkeeping whether it only changes pay or data, which happens to leavers too
 * @param isTransfer whether it is a transfer in a log with job numbers, which it may change
 * @param followsHire whether it can only happen to somebody who is employed already
 * @param unstated a bit for each test of the filter whose cell is empty
 * @param failed a bit for each test that a cell fails, empty or not
 */
public record Event(
    boolean isBookkeeping, boolean isTransfer, boolean followsHire, int unstated, int failed) {

  /** One that leaves nothing open. */
  public static final Event SETTLED = new Event(false, false, false, 0, 0);

  private static final int TESTS = 30;
  private static final long TRANSFER = 1L << (2 * TESTS + 1);

  /** Tests past the last bit share it. */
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
    return new Event(
        (code & 1) != 0,
        (code & TRANSFER) != 0,
        false,
        (int) (code >> 1) & ((1 << TESTS) - 1),
        (int) ((code & ~TRANSFER) >> (TESTS + 1)));
  }

  public Event asTransfer() {
    return new Event(isBookkeeping, true, followsHire, unstated, failed);
  }

  public Event followingHire(boolean follows) {
    return new Event(isBookkeeping, isTransfer, follows, unstated, failed);
  }

  public Event filledFrom(Event known) {
    return new Event(
        isBookkeeping,
        isTransfer,
        followsHire,
        unstated & known.unstated,
        (failed & ~unstated) | (known.failed & unstated));
  }

  /** As if it failed every test. */
  public Event dropped() {
    return new Event(isBookkeeping, isTransfer, followsHire, 0, (1 << TESTS) - 1);
  }
}
