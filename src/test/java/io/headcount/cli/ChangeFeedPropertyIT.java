package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import io.headcount.testing.TestBroker;
import io.headcount.testing.TestFlink;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Random inserts, corrections, deletions and repeats, with a failure and a rescale on the way. */
@Tag("external")
class ChangeFeedPropertyIT {

  private static final int PEOPLE = 25;
  private static final int CHANGES = 120;

  private static TestBroker broker;
  private static Path home;
  private static int topics;

  /** How a table's changes are written. */
  enum Form {
    KEYED,
    BY_ID,
    DEBEZIUM
  }

  @BeforeContainer
  static void start() throws IOException {
    home = Files.createTempDirectory("headcount-changes");
    broker = new TestBroker(home);
  }

  @AfterContainer
  static void stop() {
    broker.close();
    FileUtils.deleteQuietly(home.toFile());
  }

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.longs().between(1, 2);
  }

  @Property(generation = GenerationMode.EXHAUSTIVE)
  void settlesOnWhatCountSaysOfTheRowsThatStand(@ForAll Form form, @ForAll("seeds") long seed)
      throws Exception {
    Random random = new Random(31 * seed + form.name().length());
    Folder folder = new Folder(Files.createTempDirectory(home, "run"));
    Table staff = new Table(form, random, true);
    Table gone = new Table(form, random, false);
    List<Object> job =
        List.of(
            List.of("--employees", staff.address, "--retired", gone.address),
            form == Form.DEBEZIUM ? List.of() : List.of("--duplicates", "replace"),
            List.of("--state", folder.path("state")),
            List.of("-D", "execution.checkpointing.interval=" + (50 + random.nextInt(1000))),
            List.of("-D", "execution.checkpointing.min-pause=0"),
            List.of("-D", "restart-strategy.exponential-delay.initial-backoff=10ms"));
    try (KafkaProducer<String, String> producer = broker.producer(Map.of())) {
      Runnable changes =
          () -> {
            for (int change = 0; change < CHANGES; change++) {
              (random.nextInt(4) == 0 ? gone : staff).change(producer);
            }
            producer.flush();
          };
      String savepoint;
      try (Watching watch = new Watching(job, "-p", 2)) {
        changes.run();
        awaitCount(watch, folder, staff, gone);
        changes.run();
        TestFlink.loseTaskManager(TestFlink.runningJobs().get(0));
        changes.run();
        savepoint = watch.stop(folder.path("saved"));
      }
      changes.run();
      try (Watching watch =
          new Watching(job, "-p", 3, "-D", "execution.state-recovery.path=" + savepoint)) {
        changes.run();
        awaitCount(watch, folder, staff, gone);
      }
    }
  }

  private static void awaitCount(Watching watch, Folder folder, Table staff, Table gone) {
    Map<String, Long> expected =
        Watching.lastCounts(
            Run.of(
                    "count",
                    List.of("--employees", staff.save(folder), "--retired", gone.save(folder)),
                    List.of("--duplicates", "latest", "--allow-unmatched", "-p", 1))
                .result());
    expected.values().removeIf(count -> count == 0);
    assertThat(expected).isNotEmpty();
    Await.until(() -> assertThat(watch.countsAboveZero()).as(watch::err).isEqualTo(expected));
  }

  /** The rows that stand, by key and with the last written last, and the topic of their changes. */
  private static final class Table {
    private final Form form;
    private final Random random;
    private final boolean isRoster;
    private final String name = "changes-" + topics++;
    private final String address;
    private final Map<Integer, String> rows = new LinkedHashMap<>();
    private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
    private long time = System.currentTimeMillis();

    Table(Form form, Random random, boolean isRoster) throws Exception {
      this.form = form;
      this.random = random;
      this.isRoster = isRoster;
      this.address = broker.topic(name, 2);
    }

    void change(KafkaProducer<String, String> producer) {
      int key = random.nextInt(PEOPLE);
      String before = rows.remove(key);
      String after = before != null && random.nextInt(5) == 0 ? before : row(key);
      if (random.nextInt(4) > 0) {
        rows.put(key, after);
        send(producer, key, form == Form.DEBEZIUM ? envelope(before, after) : after);
      } else if (form == Form.BY_ID) {
        send(producer, key, "{\"id\":" + key + ",\"__deleted\":\"true\"}");
      } else {
        send(
            producer, key, form == Form.DEBEZIUM && before != null ? envelope(before, null) : null);
      }
    }

    /** A key that is no id may pass to another person, and a person may have several. */
    private String row(int key) {
      int id = form == Form.BY_ID || random.nextBoolean() ? key : random.nextInt(PEOPLE);
      if (!isRoster) {
        return "{\"id\":%d,\"date\":%s,\"status\":\"%s\"}"
            .formatted(id, day(-40, 60), random.nextInt(5) == 0 ? "Rescinded" : "");
      }
      return "{\"id\":%d,\"dept\":\"D%d\",\"start_date\":%s,\"end_date\":%s}"
          .formatted(
              id, random.nextInt(6), day(-60, 40), random.nextBoolean() ? "null" : day(-20, 40));
    }

    private String day(int from, int days) {
      return random.nextInt(6) == 0
          ? "null"
          : "\"" + today.plusDays(from + random.nextInt(days)) + "\"";
    }

    private static String envelope(String before, String after) {
      return Pattern.compile("\"(\\d{4}-\\d\\d-\\d\\d)\"")
          .matcher(
              "{\"before\":%s,\"after\":%s,\"op\":\"%s\"}"
                  .formatted(before, after, after == null ? "d" : before == null ? "c" : "u"))
          .replaceAll(date -> Long.toString(LocalDate.parse(date.group(1)).toEpochDay()));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A lost record shows in the counts.
    private void send(KafkaProducer<String, String> producer, int key, String value) {
      producer.send(
          form == Form.BY_ID
              ? new ProducerRecord<>(name, random.nextInt(2), time++, null, value)
              : new ProducerRecord<>(name, null, time++, "k" + key, value));
    }

    Path save(Folder folder) {
      return rows.isEmpty()
          ? folder.file(name + ".csv", isRoster ? "id,dept" : "id")
          : folder.file(name + ".jsonl", rows.values().toArray(String[]::new));
    }
  }
}
