package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import io.headcount.testing.TestBroker;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class KafkaIT {

  private static TestBroker broker;

  @TempDir Path root;

  @BeforeAll
  static void start(@TempDir Path home) throws IOException {
    broker = new TestBroker(home);
  }

  @AfterAll
  static void stop() {
    broker.close();
  }

  private Path login(String password) {
    return new Folder(root)
        .file(
            "client.properties",
            "security.protocol=SASL_PLAINTEXT",
            "sasl.mechanism=PLAIN",
            "sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username=\"hr\" "
                + password
                + ";");
  }

  @Test
  void readsCommittedRecordsInTimeOrderAndKeepsATableInATopic() throws Exception {
    List<Object> job =
        List.of(
            "--employees",
            broker.guarded(broker.topic("staff", 2)),
            "--retired",
            broker.guarded(broker.topic("gone", 1)),
            "--output",
            broker.guarded(broker.topic("counts", 1)),
            "--kafka-properties",
            login("password=\"" + TestBroker.PASSWORD + "\""),
            "--problems",
            root.resolve("p.csv"));
    long now = System.currentTimeMillis();
    try (KafkaProducer<String, String> aborting =
        broker.producer(Map.of("transactional.id", "aborting"))) {
      aborting.initTransactions();
      aborting.beginTransaction();
      aborting
          .send(new ProducerRecord<>("staff", 0, null, "{\"id\":99,\"dept\":\"Aborted\"}"))
          .get();
      aborting.abortTransaction();
    }
    try (KafkaProducer<String, String> producer = broker.producer(Map.of())) {
      producer
          .send(
              new ProducerRecord<>("staff", 0, now, null, "{\"id\":1,\"dept\":\"R&D \\\"1\\\"\"}"))
          .get();
      producer
          .send(new ProducerRecord<>("staff", 1, now - 1, null, "{\"id\":1,\"dept\":\"Older\"}"))
          .get();
      for (String value :
          Arrays.asList(
              "Kim, not JSON",
              null,
              "{\"id\":3,\"dept\":\"Older\",\"end_date\":\"soon\"}",
              "{}",
              "{\"id\":2,\"dept\":\"Older\",\"end_date\":null}")) {
        producer.send(new ProducerRecord<>("staff", 0, null, value)).get();
      }
      String savepoint;
      try (Watching watch = new Watching(job)) {
        awaitTable(1);
        savepoint = watch.stop(root);
      }
      producer.send(new ProducerRecord<>("gone", "{\"id\":\"02\"}")).get();
      try (Watching watch =
          new Watching(job, "-p", 2, "-D", "execution.state-recovery.path=" + savepoint)) {
        awaitTable(0);
      }
    }
    assertThat(Files.readString(root.resolve("p.csv")))
        .hasLineCount(6)
        .contains(
            "staff-0",
            "not one JSON object",
            "neither a key nor an id",
            "conflict",
            "soon",
            "--id-column")
        .doesNotContain("Kim");
  }

  private static void awaitTable(int older) {
    Await.until(
        () ->
            assertThat(broker.table("counts"))
                .isEqualTo(
                    Map.of(
                        "R&D \"1\"",
                        "{\"dept\":\"R&D \\\"1\\\"\",\"count\":1}",
                        "Older",
                        "{\"dept\":\"Older\",\"count\":" + older + "}")));
  }

  @Test
  void aLocalRunNamesAWrongTopicOrLoginAndShowsNoPassword() throws Exception {
    String topic = broker.topic("exists", 1);
    List<Object> watch =
        List.of(
            "-jar",
            Path.of("target/headcount-standalone.jar").toAbsolutePath(),
            "watch",
            "--retired",
            ".");
    assertThat(Run.java(root, watch, "--employees", topic + "-not").refusal())
        .contains("has no topic exists-not");
    for (String password : List.of("password=\"hunter2\"", "password=two hunter2")) {
      Run run =
          Run.java(
              root,
              watch,
              "--employees",
              broker.guarded(topic),
              "--kafka-properties",
              login(password),
              "--verbose");
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).contains("--kafka-properties").doesNotContain("hunter2");
    }
  }
}
