package io.headcount.watch.kafka;

import io.headcount.watch.Mark;
import io.headcount.watch.Place;
import io.headcount.watch.Stamp;
import java.util.List;
import java.util.Map;

/**
 * What Debezium says of a record, beside its row.
 *
 * @param nanos when the connector made the record, or 0 if it does not say
 */
record CaptureSource(Mark.Kind kind, int table, long nanos) {

  /** A table's number is a hash of these fields. Savepoints hold it, so they must not change. */
  private static final List<String> NAMES_THE_TABLE =
      List.of("source.name", "source.db", "source.schema", "source.table", "source.collection");

  static CaptureSource ofEnvelope(Map<String, String> values) {
    int table = 0;
    for (String part : NAMES_THE_TABLE) {
      table = 31 * table + values.getOrDefault(part, "").hashCode();
    }
    return new CaptureSource(
        kindOf(values.getOrDefault("op", ""), values.getOrDefault("source.snapshot", "")),
        table == 0 ? Place.ANY_TABLE : Math.floorMod(table, Integer.MAX_VALUE) + 1,
        Math.max(
            number(values, "ts_ns"),
            Math.max(number(values, "ts_us") * 1_000, number(values, "ts_ms") * 1_000_000)));
  }

  static CaptureSource ofFlattened(String op) {
    return new CaptureSource(kindOf(op, ""), Place.ANY_TABLE, 0);
  }

  Place at(Stamp stamp) {
    return new Place(table, nanos == 0 ? Place.of(stamp).nanos() : nanos, stamp);
  }

  /** MySQL's connector can be set to send a snapshot's rows as inserts. */
  private static Mark.Kind kindOf(String op, String snapshot) {
    if (!op.equals("r") && (!op.equals("c") || snapshot.isEmpty())) {
      return op.equals("t") ? Mark.Kind.TRUNCATED : Mark.Kind.CHANGE;
    }
    return switch (snapshot) {
      case "first", "first_in_data_collection" -> Mark.Kind.SNAPSHOT_BEGINS;
      case "last", "last_in_data_collection" -> Mark.Kind.SNAPSHOT_ENDS;
      case "incremental", "false" -> Mark.Kind.CHANGE;
      default -> Mark.Kind.IN_SNAPSHOT;
    };
  }

  private static long number(Map<String, String> values, String key) {
    try {
      return Long.parseLong(values.getOrDefault(key, "0"));
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
