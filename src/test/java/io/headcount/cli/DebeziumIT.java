package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.debezium.engine.ChangeEvent;
import io.debezium.engine.DebeziumEngine;
import io.debezium.engine.Header;
import io.debezium.engine.format.Json;
import io.headcount.testing.Await;
import io.headcount.testing.TestBroker;
import io.headcount.testing.Watching;
import io.headcount.watch.capture.UnchangedValues;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real change records from the PostgreSQL that {@code .ci/run} starts, through a real broker. */
@EnabledIfSystemProperty(named = "headcount.postgres", matches = ".+")
@Tag("external")
class DebeziumIT {

  private static final String SERVER = System.getProperty("headcount.postgres");
  private static final String PASSWORD = System.getProperty("headcount.postgres.password");

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void followsATableWithNoOption(boolean withSchema, @TempDir Path home) throws Exception {
    String table = "captured_" + withSchema;
    try (TestBroker broker = new TestBroker(home);
        KafkaProducer<String, String> producer = broker.producer(Map.of());
        Connection database = DriverManager.getConnection(SERVER, "postgres", PASSWORD);
        Statement sql = database.createStatement()) {
      sql.execute(
          """
          DROP TABLE IF EXISTS $;
          CREATE TABLE $ (row_no serial PRIMARY KEY, emp_no int, dept text, fte numeric(3, 2), hire_date date, exit_date timestamp);
          INSERT INTO $ (emp_no, dept, fte, hire_date, exit_date) VALUES
            (1, 'Sales', 1, '2020-01-06', NULL), (2, 'Sales', 0.5, '1969-05-01', 'infinity'),
            (3, 'Sales', 1, CURRENT_DATE + 400, NULL), (4, 'Legal', 1, '-infinity', '2021-01-31 17:00'),
            (5, 'Legal', 0.8, '2020-01-06', '9999-12-31')"""
              .replace("$", table));
      String topic = broker.topic("staff", 2);
      try (Capture capture = new Capture(connector(table, withSchema), producer);
          // Only a schema tells a decimal's scale.
          Watching watch =
              new Watching(
                  "--employees", topic, withSchema ? List.of("--fte", "fte") : List.of())) {
        watch.awaitLines(
            line("Sales,2", ",1.50", withSchema), line("Legal,1", ",0.80", withSchema));
        sql.execute(
            """
            UPDATE $ SET hire_date = '2019-01-01', dept = 'Legal' WHERE emp_no IN (1, 3);
            UPDATE $ SET exit_date = NULL WHERE emp_no = 4;
            UPDATE $ SET emp_no = 6, row_no = 60 WHERE emp_no = 5;
            DELETE FROM $ WHERE emp_no = 2"""
                .replace("$", table));
        watch.awaitLines(
            line("Sales,0", ",0.00", withSchema), line("Legal,4", ",3.80", withSchema));
        assertThat(watch.err()).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"PRIMARY KEY", ""})
  void aNewSnapshotAndATruncationRemoveRows(String key, @TempDir Path home) throws Exception {
    String table = "anew_" + key.length();
    try (TestBroker broker = new TestBroker(home);
        KafkaProducer<String, String> producer = broker.producer(Map.of());
        Connection database = DriverManager.getConnection(SERVER, "postgres", PASSWORD);
        Statement sql = database.createStatement();
        Watching watch = new Watching("--employees", broker.topic("staff", 3), "-p", 2)) {
      sql.execute(
          """
          DROP TABLE IF EXISTS $, $_signals;
          CREATE TABLE $ (emp_no numeric(9) KEY, dept text);
          ALTER TABLE $ REPLICA IDENTITY FULL;
          CREATE TABLE $_signals (id text PRIMARY KEY, type text, data text);
          INSERT INTO $ SELECT n, CASE WHEN n <= 89 THEN 'Sales' ELSE 'Legal' END FROM generate_series(1, 100) n"""
              .replace("numeric(9) KEY", "numeric(9) " + key)
              .replace("$", table));
      Properties settings = connector(table, false);
      settings.put("table.include.list", "public.$,public.$_signals".replace("$", table));
      settings.put("signal.data.collection", "public." + table + "_signals");
      try (Capture first = new Capture(settings, producer)) {
        watch.awaitCounts(Map.of("Sales", 89L, "Legal", 11L));
      }
      sql.execute("DELETE FROM " + table + " WHERE dept = 'Sales'");
      try (Capture second = new Capture(settings, producer)) {
        watch.awaitCounts(Map.of("Sales", 0L, "Legal", 11L));
        Await.until(() -> assertThat(watch.err()).contains("snapshot taken as the whole table"));

        sql.execute(
            """
            INSERT INTO $_signals VALUES ('1', 'execute-snapshot', '{"type": "blocking", "data-collections": ["public.$"],
              "additional-conditions": [{"data-collection": "public.$", "filter": "SELECT * FROM $ WHERE emp_no > 97"}]}')"""
                .replace("$", table));
        Await.until(() -> assertThat(watch.err()).contains("took it while running"));
        watch.awaitCounts(Map.of("Sales", 0L, "Legal", 11L));

        sql.execute(
            """
            INSERT INTO $ SELECT n, 'Sales' FROM generate_series(1, 20) n;
            TRUNCATE $;
            INSERT INTO $ SELECT n, 'Support' FROM generate_series(11, 40) n"""
                .replace("$", table));
        watch.awaitCounts(Map.of("Sales", 0L, "Legal", 0L, "Support", 30L));
      }
    }
  }

  @Test
  void aKeyOutlivesItsSchemaAndALongValueAnUpdate(@TempDir Path home) throws Exception {
    try (TestBroker broker = new TestBroker(home);
        KafkaProducer<String, String> producer = broker.producer(Map.of());
        Connection database = DriverManager.getConnection(SERVER, "postgres", PASSWORD);
        Statement sql = database.createStatement();
        Watching watch = new Watching("--employees", broker.topic("staff", 3))) {
      String dept = "Sales".repeat(150);
      sql.execute(
          """
          DROP TABLE IF EXISTS rekeyed;
          CREATE TABLE rekeyed (emp_no int PRIMARY KEY, dept text, exit_date date, notes text);
          ALTER TABLE rekeyed ALTER dept SET STORAGE EXTERNAL, ALTER notes SET STORAGE PLAIN;
          INSERT INTO rekeyed SELECT n, '$', NULL, repeat('x', 3000) FROM generate_series(1, 9) n"""
              .replace("$", dept));
      try (Capture withSchema = new Capture(connector("rekeyed", true), producer)) {
        watch.awaitCounts(Map.of(dept, 9L));
      }
      Properties settings = connector("rekeyed", false);
      settings.put("snapshot.mode", "no_data");
      try (Capture without = new Capture(settings, producer)) {
        Await.until(
            () -> {
              sql.execute("UPDATE rekeyed SET exit_date = '2020-01-31' WHERE emp_no = 1");
              assertThat(watch.countsAboveZero()).isEqualTo(Map.of(dept, 8L));
            });
        sql.execute(
            "UPDATE rekeyed SET exit_date = '2099-01-31' WHERE emp_no = 2; DELETE FROM rekeyed WHERE emp_no > 3");
        watch.awaitCounts(Map.of(dept, 2L));
        assertThat(without.values).anyMatch(value -> value.contains(UnchangedValues.VALUE));
        assertThat(watch.err()).isEmpty();
      }
    }
  }

  /** A running connector, whose records of the roster go to a topic as Kafka Connect sends them. */
  private static final class Capture implements AutoCloseable {
    private final Queue<String> values = new ConcurrentLinkedQueue<>();
    private final DebeziumEngine<ChangeEvent<String, String>> engine;
    private final Thread thread;

    Capture(Properties settings, KafkaProducer<String, String> producer) {
      engine =
          DebeziumEngine.create(Json.class, Json.class, Json.class)
              .using(settings)
              .notifying(change -> send(producer, change))
              .build();
      thread = new Thread(engine);
      thread.start();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A lost record shows in the counts.
    private void send(KafkaProducer<String, String> producer, ChangeEvent<String, String> change) {
      if (change.destination().endsWith("_signals")) {
        return;
      }
      ProducerRecord<String, String> record =
          new ProducerRecord<>("staff", change.key(), change.value());
      for (Header<String> header : change.<String>headers()) {
        record.headers().add(header.getKey(), header.getValue().getBytes(UTF_8));
      }
      values.add(String.valueOf(change.value()));
      producer.send(record);
    }

    @Override
    public void close() throws IOException, InterruptedException {
      engine.close();
      thread.join();
    }
  }

  private static String line(String count, String fte, boolean withFte) {
    return "EmployeeLeft(" + count + (withFte ? fte : "") + ")";
  }

  private static Properties connector(String table, boolean withSchema) {
    URI server = URI.create(SERVER.substring("jdbc:".length()));
    Properties settings = new Properties();
    settings.putAll(
        Map.of(
            "name",
            table,
            "connector.class",
            "io.debezium.connector.postgresql.PostgresConnector",
            "offset.storage",
            "org.apache.kafka.connect.storage.MemoryOffsetBackingStore",
            "converter.schemas.enable",
            Boolean.toString(withSchema),
            "topic.prefix",
            table,
            "plugin.name",
            "pgoutput",
            "slot.name",
            table,
            "slot.drop.on.stop",
            "true",
            "publication.name",
            table,
            "publication.autocreate.mode",
            "filtered"));
    settings.putAll(
        Map.of(
            "database.hostname",
            server.getHost(),
            "database.port",
            Integer.toString(server.getPort()),
            "database.user",
            "postgres",
            "database.password",
            PASSWORD,
            "database.dbname",
            "postgres",
            "table.include.list",
            "public." + table));
    // Those that docs/change-capture.md gives.
    settings.put("skipped.operations", "none");
    settings.put("decimal.handling.mode", withSchema ? "precise" : "string");
    return settings;
  }
}
