package io.headcount.rules.row;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Status;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.util.stream.Stream;

/**
 * The days that one row claims, before retire ids cut it short.
 *
 * @param next the day on which the person's next row starts or the next snapshot is taken, or
 *     {@link Days#FOREVER}
 * @param since the first day on which a retire id ends it; before the start only in a snapshot
 * @param gap how many days before {@code next} are no leaving, if the row ends within them
 */
public record Stint(int start, int end, Status status, int next, int since, int gap)
    implements Serializable {

  /** One undated stint for each status, shared because many rosters have no dates at all. */
  private static final Stint[] NO_DATES =
      Stream.of(Status.values())
          .map(status -> new Stint(Days.ALWAYS, Days.FOREVER, status, Days.FOREVER, Days.ALWAYS))
          .toArray(Stint[]::new);

  /** The stint of a row that has no dates and no status. */
  public static final Stint UNDATED = NO_DATES[Status.UNSTATED.ordinal()];

  /** A stint that counts on no day, as if the row were not there. */
  public static final Stint NONE = of(Days.FOREVER, Days.FOREVER, Status.UNSTATED);

  private static final int NO_DAY = Days.ALWAYS - 1;

  public Stint(int start, int end, Status status, int next, int since) {
    this(start, end, status, next, since, 0);
  }

  public static Stint of(int start, int end, Status status) {
    return start == Days.ALWAYS && end == Days.FOREVER
        ? NO_DATES[status.ordinal()]
        : new Stint(start, end, status, Days.FOREVER, start);
  }

  public static Stint neverFrom(int start) {
    return of(start, Days.FOREVER, Status.NEVER);
  }

  public Stint startingOn(int day) {
    return new Stint(day, end, status, next, day, gap);
  }

  public Stint endingOn(int day) {
    return new Stint(start, day, status, next, since, gap);
  }

  public Stint with(Status other) {
    return new Stint(start, end, other, next, since, gap);
  }

  /** This stint with a gone status, which overrules an end date that is still to come. */
  public Stint asGone(int today) {
    return endingOn(end > today ? Days.FOREVER : end).with(Status.GONE);
  }

  /**
   * Returns this stint.
   *
   * @throws BadRow if it ends before it starts
   */
  public Stint checked() {
    if (end < start) {
      throw new BadRow(
          ProblemKind.END_BEFORE_START,
          "it ends on " + Days.toDate(end) + " but starts on " + Days.toDate(start));
    }
    return this;
  }

  /** The part from {@code from} to the day before {@code until}, or to the end for FOREVER. */
  public Stint part(int from, int until) {
    int retiresFrom = isOnSnapshot() ? since : from;
    int gapBefore = Math.max(0, gap - (next - until));
    return until == Days.FOREVER
        ? new Stint(from, end, status, next, retiresFrom, gap)
        : new Stint(from, Days.FOREVER, Status.UNSTATED, until, retiresFrom, gapBefore);
  }

  public boolean isOnSnapshot() {
    return since < start;
  }

  public Stint followedOn(int day) {
    return followedOn(day, 0);
  }

  public Stint followedOn(int day, int gapBefore) {
    return new Stint(start, end, status, day, since, gapBefore);
  }

  /** True of a leaver's row that does not say when they left. */
  public boolean lacksItsEnd() {
    return status == Status.GONE && end == Days.FOREVER;
  }

  /**
   * Rows meet if the next starts no later than the day after this one ends. A snapshot's end date
   * is a real one.
   */
  public boolean meetsNext() {
    return next <= (isOnSnapshot() ? end - 1 : end + 1);
  }

  /** Before {@code start} if the row counts on no day. */
  public int lastDay(Retirement retirement, EndDateRule rule) {
    int retired = retirement.firstOnOrAfter(since);
    if (retirement.isUndated()
        || status == Status.NEVER
        || (lacksItsEnd() && retired >= (isOnSnapshot() ? Days.FOREVER : next))) {
      return NO_DAY;
    }
    int last = Math.min(meetsNext() ? next - 1 : rule.lastDay(end), rule.lastDay(retired));
    return last >= next - 1 - gap ? next - 1 : last;
  }

  /** The date that the input gives for its end, which is its last day or the day after. */
  public int endDate(Retirement retirement) {
    return Math.min(next, Math.min(end, retirement.firstOnOrAfter(since)));
  }

  public boolean countsOn(int day, Retirement retirement, EndDateRule rule) {
    return start <= day && day <= lastDay(retirement, rule);
  }
}
