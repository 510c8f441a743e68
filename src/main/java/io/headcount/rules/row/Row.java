package io.headcount.rules.row;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.time.Days;
import java.util.List;
import java.util.function.Function;

/**
 * A roster row that has been read: texts trimmed, dates as {@link Days}.
 *
 * @param group see {@link Groups}
 * @param wanted false if it was filtered out; it then still ends the person's earlier row
 * @param hasEndColumn whether an empty end says "for ever" rather than "until the next row"
 * @param added true if a user function made it in addition to the row that was read
 * @param position see {@link Positions}
 */
public record Row(
    String id,
    String group,
    Stint stint,
    boolean wanted,
    boolean secondJob,
    boolean hasEndColumn,
    boolean added,
    RowDetails details,
    List<Doubt> doubts,
    long position) {

  /** A row of a stream or of stored state, which has no columns to be in doubt about. */
  public static Row of(String id, String group, Stint stint, boolean wanted, long position) {
    return new Row(
        id, group, stint, wanted, false, false, false, RowDetails.NONE, List.of(), position);
  }

  /** The same row with what a user function may change. */
  public Row with(String id, String group, Stint stint) {
    boolean hasEnd = hasEndColumn || stint.end() != Days.FOREVER;
    return new Row(id, group, stint, wanted, secondJob, hasEnd, added, details, doubts, position);
  }

  public Row with(String group, boolean wanted, RowDetails details) {
    return new Row(
        id, group, stint, wanted, secondJob, hasEndColumn, added, details, doubts, position);
  }

  public Row with(RowDetails newDetails) {
    return with(group, wanted, newDetails);
  }

  public Row with(List<Doubt> newDoubts) {
    return new Row(
        id, group, stint, wanted, secondJob, hasEndColumn, added, details, newDoubts, position);
  }

  /**
   * The same row, ended by another table. That does not make it overlap the person's later rows.
   */
  public Row endingOn(int day) {
    return new Row(
        id,
        group,
        stint.endingOn(day),
        wanted,
        secondJob,
        hasEndColumn,
        added,
        details,
        doubts,
        position);
  }

  /** The same row at another position. */
  public Row at(long newPosition) {
    return new Row(
        id, group, stint, wanted, secondJob, hasEndColumn, false, details, doubts, newPosition);
  }

  /** Drops what has been reported: the snapshot day, and every doubt but that of the filter. */
  public Row audited() {
    return doubts.isEmpty() && details.snapshot() == Days.ALWAYS
        ? this
        : with(doubts.stream().filter(Doubt::isOfTheFilter).toList())
            .with(details.onSnapshot(Days.ALWAYS));
  }

  /** False if it is filtered out, or is an event that keeps the person's last department. */
  public boolean statesDepartment() {
    return wanted && !(details.isEvent() && Groups.values(group).get(0).isEmpty());
  }

  /** The same row on other days, to which its second readings are cut too. */
  public Row holding(Stint days) {
    return withDoubtsCutTo(days).with(id, group, days);
  }

  /** Moves the row's second readings to the days that the row itself has been cut to. */
  public Row withDoubtsCutTo(Stint days) {
    return doubts.isEmpty()
        ? this
        : with(doubts.stream().map(doubt -> doubt.readAs(cut(doubt.other(), days))).toList());
  }

  /** Gives each doubt the days of other rows that its other dates would change. */
  public Row withDoubtsReaching(Function<Stint, Span> reach) {
    return doubts.isEmpty()
        ? this
        : with(
            doubts.stream()
                .map(
                    doubt -> doubt.mayRedate() ? doubt.reaching(reach.apply(doubt.other())) : doubt)
                .toList());
  }

  private Stint cut(Stint other, Stint days) {
    int first = other.start() == start() ? days.start() : Math.max(other.start(), days.start());
    int last = other.end() == end() ? days.end() : other.end();
    return new Stint(first, last, other.status(), days.next(), days.since());
  }

  public Row asMainJob(boolean isMain) {
    return secondJob != isMain
        ? this
        : new Row(
            id, group, stint, wanted, !isMain, hasEndColumn, added, details, doubts, position);
  }

  public String job() {
    return details.ordering().job();
  }

  public Row asAdded() {
    return new Row(
        id, group, stint, wanted, secondJob, hasEndColumn, true, details, doubts, position);
  }

  public int start() {
    return stint.start();
  }

  public int end() {
    return stint.end();
  }

  public Status status() {
    return stint.status();
  }

  public boolean isArchived() {
    return !doubts.isEmpty()
        && doubts.stream().anyMatch(doubt -> doubt.kind() == ProblemKind.ARCHIVED);
  }
}
