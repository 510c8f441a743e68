package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.TestFlink;
import io.headcount.testing.Watching;
import io.headcount.testing.WithBroker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots and truncations as Debezium writes them, on partitions that lag. */
class CapturedTablesIT extends WithBroker {

  private static final int PARTITIONS = 3;

  private static int topics;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void settlesOnTheTableWhicheverPartitionLags(boolean hasKeys) throws Exception {
    Capture table = new Capture(hasKeys, true);
    List<Object> job =
        List.of(
            List.of("--employees", table.address, "--state", root.resolve("state")),
            List.of("-D", "execution.checkpointing.interval=100"),
            List.of("-D", "restart-strategy.exponential-delay.initial-backoff=10ms"));
    String savepoint;
    try (Watching watch = new Watching(job, "-p", 2)) {
      for (int round = 0; round < 2 * PARTITIONS; round++) {
        table.live(round % 2 == 0);
        table.deliverBut(round % PARTITIONS);
        table.deliverBut(-1);
        table.await(watch);
      }
      table.live(true);
      table.deliverBut(0);
      TestFlink.loseTaskManager(TestFlink.runningJobs().get(0));
      table.live(false);
      table.deliverBut(0);
      savepoint = watch.stop(root);
    }
    try (Watching watch =
        new Watching(job, "-p", 3, "-D", "execution.state-recovery.path=" + savepoint)) {
      table.deliverBut(-1);
      table.await(watch);
    }
  }

  @Test
  void aSnapshotThatMayNotBeWholeRemovesNothingAndIsReported() throws Exception {
    Capture table = new Capture(true, true);
    try (Watching watch = new Watching("--employees", table.address)) {
      List.of(1, 2, 3, 4).forEach(id -> table.rows.put(id, "A"));
      table.snapshot("first", "true", "true", "last");
      table.snapshot("incremental", "incremental");
      table.snapshot("first", "last");
      table.awaitProblem(watch, "the connector took it while running");
      table.restart();
      table.micros += TimeUnit.HOURS.toMicros(1);
      table.snapshot("first", "last");
      table.awaitProblem(watch, "it began over 2 minutes after the connector started");
      table.restart();
      table.snapshot("first", "true");
      table.awaitProblem(watch, "no record has marked its end");
      table.restart();
      table.snapshot("true", "last");
      table.awaitProblem(watch, "no record marks its start, as when it is from MongoDB");

      table.name = "others";
      table.send(null, "t", "false", "null", "null");
      table.restart();
      table.name = "more";
      table.send(5, "r", "first", "null", "{'id':5,'dept':'B'}");
      table.send(6, "r", "last", "null", "{'id':6,'dept':'B'}");
      table.awaitProblem(watch, "another table");
      watch.awaitCounts(Map.of("A", 4L, "B", 2L));

      table.name = "staff";
      table.restart();
      table.snapshot("first", "last");
      table.awaitProblem(watch, "snapshot taken as the whole table");
      watch.awaitCounts(Map.of("A", 2L, "B", 2L));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void withNoRunIdOnlyATruncationRemovesRows(boolean hasKeys) throws Exception {
    Capture table = new Capture(hasKeys, false);
    try (Watching watch = new Watching("--employees", table.address)) {
      table.rows.putAll(Map.of(1, "A", 2, "A", 3, "B", 4, "B"));
      table.snapshot("first", "true", "true", "last");
      table.rows.put(2, "C");
      table.snapshot("first", "last");
      table.awaitProblem(watch, "extended.headers.enabled=true");
      table.await(watch);

      table.live(true);
      table.deliverBut(-1);
      table.await(watch);
    }
  }

  @Test
  void aDeletionOfAnUnknownKeyIsReportedOnce() throws Exception {
    Capture table = new Capture(true, false);
    table.send(1, "c", "false", "null", "{'id':1,'dept':'A'}");
    for (int id : List.of(1, 1, 4, 4)) {
      table.send(id, "d", "false", "{'id':" + id + "}", "null");
    }
    try (Watching watch = new Watching("--employees", table.address)) {
      table.awaitProblem(watch, "deletion that removes nothing: " + table.topic + "-1:3");
      assertThat(watch.err()).hasLineCount(1);
    }
  }

  @Test
  void soIsThatOfAnUnknownId() throws Exception {
    Capture table = new Capture(false, false);
    table.send(1, "c", "false", "null", "{'id':1,'dept':'A'}");
    table.send(4, "d", "false", "{'id':4}", "null");
    try (Watching watch = new Watching("--employees", table.address)) {
      table.awaitProblem(watch, "no row has come with its id so far");
    }
  }

  /** All of its records have one Kafka timestamp, as those of a batch may. */
  private static final class Capture {
    private final String topic = "captured-" + topics++;
    private final String address = broker.topic(topic, PARTITIONS);
    private final Map<Integer, String> rows = new TreeMap<>();
    private final List<ProducerRecord<String, String>> waiting = new ArrayList<>();
    private final Random random = new Random(1);
    private final boolean hasKeys;
    private final boolean namesRuns;
    private String name = "staff";
    private long micros = 1_000_000;
    private long startedMillis = 1000;

    Capture(boolean hasKeys, boolean namesRuns) throws Exception {
      this.hasKeys = hasKeys;
      this.namesRuns = namesRuns;
    }

    void restart() {
      micros += 1000;
      startedMillis = micros / 1000;
    }

    /** Changes, then a truncation or a new snapshot that is first interrupted, and more changes. */
    void live(boolean truncates) {
      changes(true);
      if (truncates) {
        rows.clear();
        send(null, "t", "false", "null", "null");
      } else {
        restart();
        snapshot("first", "true", "true");
        changes(false);
        restart();
        String[] marks = rows.keySet().stream().map(id -> "true").toArray(String[]::new);
        marks[0] = "first_in_data_collection";
        marks[marks.length - 1] = "last_in_data_collection";
        snapshot(marks);
      }
      changes(true);
      snapshot("incremental", "incremental");
    }

    private void changes(boolean areSent) {
      for (int change = 0; change < 25; change++) {
        int id = random.nextInt(30);
        String before = row(id);
        if (rows.remove(id) == null || random.nextBoolean()) {
          rows.put(id, "D" + random.nextInt(5));
        }
        if (areSent) {
          String op = !rows.containsKey(id) ? "d" : before.equals("null") ? "c" : "u";
          send(id, op, "false", before, row(id));
        }
      }
    }

    /** Of as many rows as there are marks. */
    void snapshot(String... marks) {
      List<Integer> ids = List.copyOf(rows.keySet());
      for (int at = 0; at < marks.length; at++) {
        send(ids.get(at), "r", marks[at], "null", row(ids.get(at)));
      }
    }

    private String row(int id) {
      return rows.containsKey(id) ? "{'id':%d,'dept':'%s'}".formatted(id, rows.get(id)) : "null";
    }

    void send(Integer id, String op, String snapshot, String before, String after) {
      boolean isKeyed = hasKeys && id != null;
      ProducerRecord<String, String> record =
          new ProducerRecord<>(
              topic,
              isKeyed ? id % PARTITIONS : random.nextInt(PARTITIONS),
              2000L,
              isKeyed ? "{\"id\":" + id + "}" : null,
              "{'before':%s,'after':%s,'source':{'table':'%s','snapshot':'%s'},'op':'%s','ts_us':%d}"
                  .formatted(before, after, name, snapshot, op, micros++)
                  .replace('\'', '"'));
      if (namesRuns) {
        UUID run = new UUID(startedMillis << 16 | 0x7000, Long.MIN_VALUE);
        record.headers().add("__debezium.context.runId", run.toString().getBytes(UTF_8));
      }
      waiting.add(record);
    }

    void deliverBut(int lagging) throws Exception {
      for (ProducerRecord<String, String> record : waiting) {
        if (record.partition() != lagging) {
          producer.send(record).get();
        }
      }
      waiting.removeIf(record -> record.partition() != lagging);
    }

    void await(Watching watch) {
      Map<String, Long> expected =
          rows.values().stream().collect(groupingBy(dept -> dept, counting()));
      Await.until(() -> assertThat(watch.countsAboveZero()).as(watch::err).isEqualTo(expected));
    }

    void awaitProblem(Watching watch, String words) throws Exception {
      deliverBut(-1);
      Await.until(() -> assertThat(watch.err()).contains(words));
    }
  }
}
