package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.Run;
import io.headcount.testing.TestFlink;
import io.headcount.testing.Watching;
import io.headcount.testing.WithBroker;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** Corrections, deletions and change capture, and topics that have lost records. */
class KafkaFeedsIT extends WithBroker {

  private static void send(String topic, String key, String value) throws Exception {
    producer
        .send(
            new ProducerRecord<>(
                topic, 0, 1000L, key, value == null ? null : value.replace('\'', '"')))
        .get();
  }

  @Test
  void keyedDatedRecordsAreAskedAboutAndThenReplaceEachOther() throws Exception {
    List<Object> job =
        List.of(
            "--employees", broker.topic("asked", 1), "--retired", broker.topic("asked-gone", 1));
    send("asked", "a", "{'id':1,'dept':'A'}");
    send("asked", "b", "{'id':2,'dept':'A'}");
    send("asked", "c", "{'id':3,'dept':'A'}");
    send("asked", "d", "{'id':4,'dept':'A'}");
    String savepoint;
    try (Watching watch = new Watching(job)) {
      watch.awaitCounts(Map.of("A", 4L));
      savepoint = watch.stop(root);
    }
    List<Object> resumed = List.of(job, "-D", "execution.state-recovery.path=" + savepoint);
    send("asked", "a", "{'id':1,'dept':'A','start_date':'2022-01-01'}");
    assertThat(Run.of("watch", resumed).err())
        .contains("asked-0:4: a keyed record has a date", "--duplicates replace");

    send("asked", "a", "{'id':1,'dept':'Corrected','start_date':18000}");
    send("asked", "b", null);
    send("asked", "c", "{'id':3,'dept':null,'__deleted':'true'}");
    send("asked", "d", "{'id':5,'dept':'Renumbered'}");
    send("asked-gone", "1", "{'id':1,'date':'2023-01-01'}");
    send("asked-gone", "1", "{'id':1,'date':'2099-01-01'}");
    send("asked-gone", "5", "{'id':5}");
    send("asked-gone", "5", null);
    send("asked", "e", "{'id':6,'dept':'Last'}");
    try (Watching watch = new Watching(resumed, "--duplicates", "replace")) {
      watch.awaitCounts(Map.of("A", 0L, "Corrected", 1L, "Renumbered", 1L, "Last", 1L));
    }
  }

  @Test
  void envelopesWithNoKeyNeedNoOption() throws Exception {
    String topic = broker.topic("keyless", 1);
    String first = "{'id':1,'dept':'A','start_date':17000,'end_date':null}";
    String second = "{'id':1,'dept':'B','start_date':18000,'end_date':null}";
    send("keyless", null, "{'before':null,'after':" + first + ",'op':'r'}");
    send("keyless", null, "{'before':null,'after':" + second + ",'op':'c'}");
    send("keyless", null, "{'before':" + second + ",'after':null,'op':'d'}");
    send("keyless", null, "{'after':{'id':2,'dept':'B','start_date':19000},'op':'c'}");
    send(
        "keyless", null, "{'before':null,'after':{'id':2,'dept':'C','start_date':18000},'op':'u'}");
    send("keyless", null, "{'after':{'id':3,'dept':'B'},'op':'c'}");
    send("keyless", null, "{'schema':null,'payload':{'before':{'id':3},'after':null,'op':'d'}}");
    send("keyless", null, "{'after':{'id':4,'dept':'Last','end_date':1600000000000000},'op':'c'}");
    try (Watching watch = new Watching("--employees", topic)) {
      watch.awaitCounts(Map.of("A", 1L, "B", 0L, "C", 1L, "Last", 0L));
    }
  }

  @Test
  void aRecordThatOmitsANamedKeyIsStillReadByThatOption() throws Exception {
    String topic = broker.topic("omitted", 1);
    send("omitted", null, "{'id':1,'dept':'A','exit_date':'2020-01-01'}");
    send("omitted", null, "{'id':2,'dept':'A','site':'Oslo','over':'2020-01-01'}");
    try (Watching watch =
        new Watching(
            "--employees",
            topic,
            "--end-column",
            "over",
            "--per",
            "site",
            "--output",
            broker.topic("by-site", 1),
            "--problems",
            broker.topic("problems", 1))) {
      Await.until(
          () ->
              assertThat(broker.table("by-site"))
                  .isEqualTo(
                      Map.of(
                          "[\"A\",\"(none)\"]", "{\"dept\":\"A\",\"site\":\"(none)\",\"count\":1}",
                          "[\"A\",\"Oslo\"]", "{\"dept\":\"A\",\"site\":\"Oslo\",\"count\":0}")));
      Await.until(
          () ->
              assertThat(broker.table("problems").get("omitted-0"))
                  .contains("\"key taken as empty\"", "\"line\":0"));
    }
  }

  @Test
  void aFreshJobRefusesATopicThatRetentionHasTrimmed() throws Exception {
    String topic = broker.topic("trimmed", 1);
    send("trimmed", null, "{'id':1,'dept':'A'}");
    send("trimmed", null, "{'id':2,'dept':'A'}");
    try (Admin admin = broker.admin()) {
      admin
          .deleteRecords(Map.of(new TopicPartition("trimmed", 0), RecordsToDelete.beforeOffset(1)))
          .all()
          .get();
    }
    assertThat(Run.of("watch", "--employees", topic).refusal())
        .contains("trimmed-0 begins at offset 1", "--topics-are-whole");
    try (Watching watch = new Watching("--employees", topic, "--topics-are-whole")) {
      watch.awaitCounts(Map.of("A", 1L));
    }
  }

  @Test
  void aCompactedTopicIsNoHistory() throws Exception {
    String topic = broker.topic("compacted", 1, Map.of("cleanup.policy", "compact"));
    send("compacted", "1", "{'id':1,'dept':'A','start_date':'2020-01-01'}");
    assertThat(Run.of("watch", "--employees", topic, "--duplicates", "latest").refusal())
        .contains("may be compacted", "--duplicates replace");
    try (Watching watch = new Watching("--employees", topic, "--duplicates", "replace")) {
      watch.awaitCounts(Map.of("A", 1L));
    }
  }

  @Test
  void aMovedTopicResumesOnlyIfItsOffsetsAreTheSame() throws Exception {
    List<String> records =
        List.of("{'id':1,'dept':'A'}", "{'id':2,'dept':'A'}", "{'id':3,'dept':'A'}");
    String topic = refill("moved", records.subList(0, 2));
    String savepoint;
    try (Watching watch = new Watching("--employees", topic)) {
      watch.awaitCounts(Map.of("A", 2L));
      savepoint = watch.stop(root);
    }
    List<Object> resumed =
        List.of("--employees", topic, "-D", "execution.state-recovery.path=" + savepoint);
    refill("moved", records.subList(1, 3));
    assertThat(Run.of("watch", resumed).err()).contains("made from another topic called moved");
    refill("moved", records);
    try (Watching watch = new Watching(resumed)) {
      watch.awaitCounts(Map.of("A", 3L));
    }
  }

  /** A topic that is made anew has another id, as one on other brokers has. */
  private static String refill(String name, List<String> records) throws Exception {
    try (Admin admin = broker.admin()) {
      if (admin.listTopics().names().get().contains(name)) {
        admin.deleteTopics(List.of(name)).all().get();
        Await.until(() -> assertThat(admin.listTopics().names().get()).doesNotContain(name));
      }
    }
    String address = broker.topic(name, 1);
    try (KafkaProducer<String, String> fresh = broker.producer(Map.of())) {
      for (String record : records) {
        fresh.send(new ProducerRecord<>(name, 0, 1000L, null, record.replace('\'', '"'))).get();
      }
    }
    return address;
  }

  @Test
  void aFreshStartEndsTheCountsOfGroupsThatNoLongerExist() throws Exception {
    String counts = broker.topic("reused", 1);
    send("reused", "Closed", "{'dept':'Closed','count':9}");
    send("reused", "A", "{'dept':'A','count':9}");
    send("reused", "note", "no count");
    String topic = broker.topic("anew", 1);
    send("anew", null, "{'id':1,'dept':'A'}");
    try (Watching watch = new Watching("--employees", topic, "--output", counts)) {
      Await.until(
          () ->
              assertThat(broker.table("reused"))
                  .isEqualTo(Map.of("A", "{\"dept\":\"A\",\"count\":1}", "note", "no count")));
    }
  }

  @Test
  void anOlderSavepointEndsTheCountsOfGroupsThatItNeverHad() throws Exception {
    List<Object> job = List.of(folder.watched(), "--output", broker.topic("undone", 1));
    Map<String, String> before = Map.of("A", "{\"dept\":\"A\",\"count\":1}");
    String savepoint;
    try (Watching watch = new Watching(job)) {
      folder.file("roster/a.csv", "id,dept", "1,A");
      Await.until(() -> assertThat(broker.table("undone")).isEqualTo(before));
      savepoint = watch.stop(folder.path("saved"));
    }
    send("undone", "Later", "{'dept':'Later','count':9}");
    try (Watching watch =
        new Watching(
            job,
            "-D",
            "execution.state-recovery.path=" + savepoint,
            "-D",
            "execution.checkpointing.interval=1s")) {
      Await.until(() -> assertThat(broker.table("undone")).isEqualTo(before));
    }
  }

  @Test
  void theLagShowsInAGroupsOffsetsAndInMetrics() throws Exception {
    String topic = broker.topic("lag", 1);
    send("lag", null, "{'id':1,'dept':'A'}");
    Path settings = folder.file("k.properties", "group.id=hr", "auto.commit.interval.ms=100");
    try (Watching watch = new Watching("--employees", topic, "--kafka-properties", settings);
        Admin admin = broker.admin()) {
      Await.until(
          () ->
              assertThat(
                      admin
                          .listConsumerGroupOffsets("hr")
                          .partitionsToOffsetAndMetadata()
                          .get()
                          .values())
                  .extracting(offset -> offset.offset())
                  .containsExactly(1L));
      Await.until(() -> assertThat(TestFlink.metric("pendingRecords")).contains(0L));
      assertThat(TestFlink.metric("Watch roster topic\\.\\d+\\.numRecordsIn")).contains(1L);
    }
  }

  /**
   * Never make this savepoint anew: it stands for what users have stored. It was taken at
   * parallelism 2, with these options, after the records that this test sends first.
   */
  @Test
  void aSavepointOfFormatTwoKnowsWhatEachKeyBrought() throws Exception {
    List<Object> job =
        List.of(
            "--employees",
            broker.topic("stored", 1),
            "--retired",
            broker.topic("stored-gone", 1),
            "--duplicates",
            "replace",
            "--per",
            "site",
            "--fte",
            "fte");
    send("stored", "a", "{'id':1,'dept':'A','site':'Oslo','fte':0.5}");
    send("stored", "b", "{'id':2,'dept':'A','site':'Oslo','fte':1}");
    send("stored", "c", "{'id':3,'dept':'A','site':'Oslo','fte':0.25}");
    send("stored", "d", "{'id':4,'dept':'B','site':'OSLO','fte':1,'start_date':'2150-01-01'}");
    send("stored-gone", "g", "{'id':3}");
    folder.restore("savepoint-2-topics");
    try (Watching watch =
        new Watching(
            job, "-p", 3, "-D", "execution.state-recovery.path=" + root.resolve("saved").toUri())) {
      watch.awaitLines("EmployeeLeft(A,Oslo,2,1.50)", "EmployeeLeft(B,Oslo,0,0.00)");
      send("stored", "b", null);
      send("stored-gone", "g", null);
      watch.awaitLines("EmployeeLeft(A,Oslo,2,0.75)");
      // That format spelled some keys otherwise, such as this one, which it trimmed.
      send("stored", "{\"schema\":{},\"payload\":\" c\"}", null);
      watch.awaitLines("EmployeeLeft(A,Oslo,1,0.50)");
      send("stored", null, "{'op':'t','source':{'table':'staff'}}");
      watch.awaitLines("EmployeeLeft(A,Oslo,0,0.00)");
    }
  }

  /**
   * Never make this savepoint anew either. It was taken in the same way, in the midst of a
   * snapshot.
   */
  @Test
  void aSavepointOfFormatFourKnowsDoubtsTruncationsAndTheSnapshotInProgress() throws Exception {
    List<Object> job = List.of("--employees", broker.topic("captured", 1));
    capture("{\"id\":1}", "a", "c", "false", 1, "{'id':1,'dept':'A','status':'Active'}");
    capture(null, "a", "c", "false", 2, "{'id':2,'dept':'A','status':'Active'}");
    capture("{\"id\":9}", "b", "c", "false", 3, "{'id':9,'dept':'C','status':'Active'}");
    capture(null, "b", "t", "false", 5, "null");
    capture("{\"id\":3}", "a", "r", "first", 6, "{'id':3,'dept':'B','status':'Active'}");
    capture("{\"id\":5}", "a", "r", "true", 7, "{'id':5,'dept':'B','status':'Z9'}");
    folder.restore("savepoint-4-topics");
    try (Watching watch =
        new Watching(
            job, "-p", 3, "-D", "execution.state-recovery.path=" + root.resolve("saved").toUri())) {
      watch.awaitCounts(Map.of("A", 2L, "B", 1L, "C", 0L));
      capture("{\"id\":4}", "a", "r", "last", 8, "{'id':4,'dept':'B','status':'Active'}");
      // The problem points at the snapshot's first record, which only the savepoint knows.
      Await.until(() -> assertThat(watch.err()).contains("captured-0:4", "it has no run id"));
      watch.awaitCounts(Map.of("A", 2L, "B", 2L, "C", 0L));
      capture(
          "{\"id\":5}",
          "a",
          "u",
          "false",
          9,
          "{'id':5,'dept':'__debezium_unavailable_value','status':'Active'}");
      watch.awaitCounts(Map.of("A", 2L, "B", 3L, "C", 0L));
      capture(null, "a", "t", "false", 10, "null");
      watch.awaitCounts(Map.of("A", 0L, "B", 0L, "C", 0L));
      assertThat(watch.err()).doesNotContain("may fall short");
    }
  }

  private static void capture(
      String key, String table, String op, String snapshot, int time, String row) throws Exception {
    send(
        "captured",
        key,
        "{'after':%s,'source':{'table':'%s','snapshot':'%s'},'op':'%s','ts_us':%d}"
            .formatted(row, table, snapshot, op, time));
  }
}
