package io.headcount.watch;

/**
 * Where a record stands among a table's changes. Savepoints hold these.
 *
 * @param table a number for the table that it is from, or {@link #ANY_TABLE}
 * @param nanos when the connector made it. Kafka's timestamps are too coarse to order partitions.
 */
public record Place(int table, long nanos, Stamp stamp) {

  /** The table number of a record that does not name its table. */
  public static final int ANY_TABLE = 0;

  /** The place of a record that has only Kafka's timestamp, and no time from a connector. */
  public static Place of(Stamp stamp) {
    return new Place(ANY_TABLE, stamp.time() * 1_000_000, stamp);
  }

  public boolean isBefore(Place other) {
    return stamp.name().equals(other.stamp.name())
        ? stamp.line() < other.stamp.line()
        : nanos < other.nanos;
  }

  public boolean mayShareTable(Place other) {
    return table == other.table || table == ANY_TABLE || other.table == ANY_TABLE;
  }
}
