package io.headcount.rules;

/**
 * A roster row that has been read: texts trimmed, dates as {@link Days}.
 *
 * @param wanted false if it was filtered out; it then still ends the person's earlier row
 * @param hasEndColumn whether an empty end says "for ever" rather than "until the next row"
 * @param added true if a user function made it in addition to the row that was read
 * @param position see {@link Positions}
 */
public record Row(
    String id,
    String dept,
    int start,
    int end,
    Status status,
    boolean wanted,
    boolean hasEndColumn,
    boolean added,
    long position) {

  /** The same row with what a user function may change. */
  public Row with(String newId, String newDept, int newStart, int newEnd) {
    return new Row(
        newId,
        newDept,
        newStart,
        newEnd,
        status,
        wanted,
        hasEndColumn || newEnd != Days.FOREVER,
        added,
        position);
  }

  public Row filteredOut() {
    return new Row(id, dept, start, end, status, false, hasEndColumn, added, position);
  }

  public Row asAdded() {
    return new Row(id, dept, start, end, status, wanted, hasEndColumn, true, position);
  }

  Stint stint() {
    return Stint.of(start, end, status, wanted);
  }
}
