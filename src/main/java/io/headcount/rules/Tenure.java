package io.headcount.rules;

import org.jspecify.annotations.Nullable;

/**
 * A row as its person's history has settled it. With the id's {@link Retirement} it is all that is
 * needed to judge the row on any day, so the rows of one person can go to different subtasks.
 *
 * @param before the row that this one cuts off
 * @param after the row that cuts this one off
 */
public record Tenure(
    int start,
    int end,
    Status status,
    boolean wanted,
    Standing standing,
    @Nullable Neighbour before,
    @Nullable Neighbour after) {

  /** The previous or next row of the same person. */
  public record Neighbour(Stint stint, boolean sameDept) {}

  public Fate fateOn(int day, Retirement retirement, EndDateRule rule) {
    if (standing == Standing.REPEAT) {
      return Fate.REPEAT;
    }
    if (!wanted) {
      return Fate.FILTERED;
    }
    if (standing == Standing.SUPERSEDED || day >= nextStart()) {
      return Fate.EARLIER;
    }
    if (day < start) {
      return Fate.NOT_STARTED;
    }
    return day <= lastDay(retirement, rule) ? Fate.COUNTED : Fate.LEFT;
  }

  /** The last day on which the row counts; before {@code start} if there is none. */
  public int lastDay(Retirement retirement, EndDateRule rule) {
    return standing == Standing.HOLDS
        ? stint().lastDay(nextStart(), retirement, rule)
        : Days.ALWAYS - 1;
  }

  /**
   * Tells how the row's person comes into its department and goes out of it. A neighbour that
   * counts on the adjoining day makes that a transfer, or nothing at all if it is in the same
   * department.
   */
  public void moves(Retirement retirement, EndDateRule rule, Move.Listener listener) {
    int last = lastDay(retirement, rule);
    if (last < start) {
      return;
    }
    if (before == null || before.stint().lastDay(start, retirement, rule) < start - 1) {
      listener.moved(Move.HIRED, start);
    } else if (!before.sameDept()) {
      listener.moved(Move.MOVED_IN, start);
    }
    if (after == null
        || last + 1 < nextStart()
        || after.stint().lastDay(Days.FOREVER, retirement, rule) < nextStart()) {
      listener.moved(Move.LEFT, last + 1);
    } else if (!after.sameDept()) {
      listener.moved(Move.MOVED_OUT, last + 1);
    }
  }

  /** False if neither the row nor a retire id of its person has a date. */
  public boolean isDated(Retirement retirement) {
    return start != Days.ALWAYS
        || end != Days.FOREVER
        || retirement.firstOnOrAfter(Days.ALWAYS + 1) != Days.FOREVER;
  }

  /** True if this is a person's last row, and it says "present" but ended before today. */
  public boolean contradictsItself(int today) {
    return status == Status.PRESENT && end < today && isLastWord();
  }

  /** True if this is the last row of a person who has left on a day that nothing states. */
  public boolean isUndatedLeaver(Retirement retirement) {
    return isLastWord() && (retirement.isUndated() || (!stint().counts() && before == null));
  }

  private boolean isLastWord() {
    return wanted && standing == Standing.HOLDS && after == null;
  }

  private Stint stint() {
    return Stint.of(start, end, status, wanted);
  }

  private int nextStart() {
    return after == null ? Days.FOREVER : after.stint().start();
  }
}
