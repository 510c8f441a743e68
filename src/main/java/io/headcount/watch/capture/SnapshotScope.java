package io.headcount.watch.capture;

import io.headcount.watch.Mark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the snapshot that Debezium takes as it starts from a blocking one, which a signal asks for
 * and which may be of a part of the table. Their envelopes are alike, so only the run id can tell.
 */
final class SnapshotScope {

  /** A quiet table has no earlier record to show that the connector was running already. */
  private static final Duration START_UP = Duration.ofMinutes(2);

  /** A run id is a UUID of version 7, which begins with the time at which the run started. */
  private static final Pattern RUN_ID =
      Pattern.compile("(\\p{XDigit}{8})-(\\p{XDigit}{4})-7\\p{XDigit}{3}-");

  private static final String TAKE_A_WHOLE_ONE =
      "For a whole one, restart the connector with snapshot.mode=always";

  private SnapshotScope() {}

  /**
   * Says why a snapshot may be of a part of its table, and what to do. Is empty for a whole one.
   *
   * @param marks the marks of the snapshot's table
   */
  static Optional<String> whyNotWhole(Mark start, List<Mark> marks) {
    Matcher run = RUN_ID.matcher(start.run());
    if (!run.find()) {
      return Optional.of(
          "it has no run id in the header __debezium.context.runId, so it may be of a part of the table. "
              + TAKE_A_WHOLE_ONE
              + " and extended.headers.enabled=true, on Debezium 3.4 or later. Or capture the table to a new topic, and start afresh");
    }
    if (marks.stream().anyMatch(mark -> mark.run().equals(start.run()) && mark.isBefore(start))) {
      return Optional.of(
          "the connector took it while running, so it may be of a part of the table. "
              + TAKE_A_WHOLE_ONE);
    }
    Instant started = Instant.ofEpochMilli(Long.parseLong(run.group(1) + run.group(2), 16));
    if (Instant.EPOCH.plusNanos(start.place().nanos()).isAfter(started.plus(START_UP))) {
      return Optional.of(
          "it began over %d minutes after the connector started, so it may be of a part of the table. %s, and this table alone in snapshot.include.collection.list"
              .formatted(START_UP.toMinutes(), TAKE_A_WHOLE_ONE));
    }
    return Optional.empty();
  }
}
