package io.headcount.watch.job;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.run.trial.Export;
import io.headcount.testing.Folder;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.count.CountChange;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.folder.TestFolder;
import io.headcount.watch.kafka.TestTopic;
import io.headcount.watch.person.Fact;
import io.headcount.watch.person.TrackPerson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.operators.KeyedProcessOperator;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.types.Either;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports go through a watch's readers and {@link TrackPerson}, and are compared with count. */
@Tag("sampled")
class AgreementTest {
  private static final int EXPORTS = 32 * Integer.getInteger("jqwik.tries.default", 32);
  private static final ZoneId ZONE = ZoneId.systemDefault();

  /** These answer to no question of count. */
  private static final List<String> NOTICES =
      List.of(ProblemKind.VACANCY.label(), WatchProblem.ROW_DOES_NOT_HOLD.label());

  /** As {@link Export#TELLING}. */
  private static final List<String> TELLING_TOO =
      List.of(
          "desk~Window~Left",
          "desk~Left~Left",
          "Hali~kazini~ameondoka",
          "Hire Date~25/03/2019~03/04/2019",
          "Hire Date~2080-01-06~2080-02-06",
          "Status,Exit Date~Inactive,~Terminated,2020-01-31",
          "Hire Date,Exit Date~2020-01-06,~2020-01-06,2019-01-31",
          "Snapshot Date~2024-01-31~2024-02-29");

  private final LocalDate today = LocalDate.now(ZONE);
  private Folder folder;
  private KeyedOneInputStreamOperatorTestHarness<String, Fact, CountChange> harness;
  private int runs;

  /** A roster, and the options that it is read with. */
  private record Input(List<String> header, List<String> rows, List<Option> given) {
    String[] lines(List<String> some) {
      return Stream.concat(Stream.of(String.join(",", header)), some.stream())
          .toArray(String[]::new);
    }
  }

  /** Counts above 0, as in "A=1 B=2". */
  private record Watched(String counts, List<ProblemLine> problems) {}

  @BeforeEach
  void open(@TempDir Path root) throws Exception {
    folder = new Folder(root);
    WatchSettings settings = settings(List.of());
    harness =
        new KeyedOneInputStreamOperatorTestHarness<>(
            new KeyedProcessOperator<>(
                new TrackPerson(settings, StateSettings.of(settings, Map.of(), null))),
            Fact::key,
            Types.STRING);
    harness.open();
  }

  @AfterEach
  void close() throws Exception {
    harness.close();
  }

  @Test
  void generatedExportsSettleOnCountsAnswerOrAreAProblem() throws Exception {
    int asked = 0;
    for (int seed = 0; seed < EXPORTS; seed++) {
      Random random = new Random(seed);
      Export export = Export.of(random);
      List<String> rows = new ArrayList<>(export.rowsAround(today));
      Collections.shuffle(rows, random);
      Input input =
          new Input(
              export.header(),
              rows,
              export.answers().stream().filter(any -> random.nextBoolean()).toList());
      DryRun count = count(input);
      if (count.said().contains("WHICH_ID") && export.header().contains("Kenmerk")) {
        // A watch takes a column called ID for the id, since it cannot wait to see what repeats.
        continue;
      }
      boolean allAtOnce = random.nextBoolean();
      check(input, count, throughFolder(input, allAtOnce, random), allAtOnce);
      check(input, count, throughTopic(input, allAtOnce, random), allAtOnce);
      asked += count.questions().isEmpty() ? 0 : 1;
    }
    assertThat(asked).isBetween(EXPORTS / 10, EXPORTS / 2);
  }

  @Test
  void itDoesNotMatterWhenTheTellingRowComes() throws Exception {
    Random random = new Random(26);
    for (String telling : Stream.concat(Export.TELLING.stream(), TELLING_TOO.stream()).toList()) {
      List<String> parts = List.of(telling.split("~", -1));
      for (int round = 0; round < 12; round++) {
        List<String> rows = new ArrayList<>();
        IntStream.range(0, 5).forEach(id -> rows.add(id + ",A," + parts.get(1)));
        rows.add(List.of(0, 2, 5).get(round % 3), (round < 6 ? "9" : "3") + ",A," + parts.get(2));
        Input input =
            new Input(List.of(("id,dept," + parts.get(0)).split(",", -1)), rows, List.of());
        DryRun count = count(input);
        boolean allAtOnce = round % 6 < 3;
        check(input, count, throughFolder(input, allAtOnce, random), allAtOnce);
        check(input, count, throughTopic(input, allAtOnce, random), allAtOnce);
      }
    }
  }

  @Test
  void aKeyThatMostRecordsLeaveOutIsEmptyInThem() throws Exception {
    TestTopic topic = new TestTopic(settings(List.of()));
    topic.send(0, "", "{\"id\":1,\"dept\":\"A\",\"hali\":\"X\"}");
    List<Either<Arrival, ProblemLine>> read = topic.readOn();
    assertThat(settle(read).problems()).isEmpty();

    topic.send(0, "", "{\"id\":2,\"dept\":\"A\"}");
    topic.send(0, "", "{\"id\":3,\"dept\":\"A\"}");
    assertThat(settle(topic.readOn()).problems())
        .singleElement()
        .extracting(ProblemLine::kind, ProblemLine::line)
        .containsExactly(ProblemKind.POSSIBLE_STATUS.label(), 0L);
  }

  @Test
  void anUpdateInDoubtTakesTheOldRowsPlaceAndIsLeftOut() throws Exception {
    TestTopic topic = new TestTopic(settings(List.of()));
    String update = "{\"op\":\"u\",\"after\":{\"id\":%s,\"dept\":\"A\",\"deleted_at\":%s}}";
    topic.send(0, "1", update.formatted(1, null));
    topic.send(0, "2", update.formatted(2, null));
    topic.send(0, "1", update.formatted(1, "\"2024-03-05T09:12:44Z\""));

    Watched watched = settle(topic.readOn());
    assertThat(watched.counts()).isEqualTo("A=1");
    assertThat(watched.problems())
        .singleElement()
        .extracting(ProblemLine::detail)
        .asString()
        .contains("deleted_at", "The row is left out.");
  }

  @Test
  void theOrderOfDayAndMonthOutlastsARestart() throws Exception {
    TestTopic topic = new TestTopic(settings(List.of()));
    String record = "{\"id\":%s,\"dept\":\"A\",\"start_date\":\"%s\"}";
    topic.send(0, "", record.formatted(1, "25/03/2019"));
    assertThat(topic.readOn().get(0).left().entry().row().start())
        .isEqualTo(LocalDate.of(2019, 3, 25).toEpochDay());

    topic.restart();
    topic.send(1, "", record.formatted(2, "04/03/2019"));
    topic.send(1, "", record.formatted(3, "03/25/2019"));
    List<Either<Arrival, ProblemLine>> read = topic.readOn();
    assertThat(read.get(0).left().entry().row().start())
        .isEqualTo(LocalDate.of(2019, 3, 4).toEpochDay());
    assertThat(read.get(1).right().kind()).isEqualTo(ProblemKind.MIXED_DATE_ORDER.label());
  }

  /**
   * Where count answers, a watch may still ask about the rows that it had so far, and always does
   * if no one column is named as the id.
   */
  private static void check(Input input, DryRun count, Watched watched, boolean allAtOnce) {
    Supplier<String> about = () -> input + "\ncount: " + count.said() + "\nwatch: " + watched;
    if (!count.questions().isEmpty()) {
      assertThat(watched.problems()).as(about).isNotEmpty();
    } else if (watched.problems().isEmpty()
        || (allAtOnce
            && !watched.problems().get(0).detail().contains(ProblemKind.WHICH_ID.prompt()))) {
      assertThat(watched.counts())
          .as(about)
          .isEqualTo(aboveZero(count.outcome().orElseThrow().counts()));
      assertThat(watched.problems())
          .as(about)
          .allMatch(problem -> problem.kind().equals(WatchProblem.READ_TOO_SOON.label()));
    }
  }

  private DryRun count(Input input) {
    return DryRun.of(
        Settings.NONE
            .with(Setting.EMPLOYEES.to(folder.file("all.csv", input.lines(input.rows()))))
            .with(input.given()));
  }

  private Watched throughFolder(Input input, boolean allAtOnce, Random random) throws Exception {
    Path roster = Files.createDirectories(folder.path("roster"));
    TestFolder feed = new TestFolder(roster, settings(input.given()));
    List<Either<Arrival, ProblemLine>> read = new ArrayList<>();
    int cut = 1 + random.nextInt(input.rows().size() - 1);
    Path first = folder.file("roster/a.csv", input.lines(input.rows().subList(0, cut)));
    if (!allAtOnce) {
      read.addAll(feed.readOn());
    }
    Path second =
        folder.file("roster/b.csv", input.lines(input.rows().subList(cut, input.rows().size())));
    // A file that is moved keeps its time.
    Files.setLastModifiedTime(second, FileTime.fromMillis(random.nextInt(2) * 4_000_000_000_000L));
    read.addAll(feed.readOn());
    Files.delete(first);
    Files.delete(second);
    return settle(read);
  }

  private Watched throughTopic(Input input, boolean allAtOnce, Random random) throws Exception {
    TestTopic topic = new TestTopic(settings(input.given()));
    List<Either<Arrival, ProblemLine>> read = new ArrayList<>();
    int partitions = 1 + random.nextInt(3);
    for (String row : input.rows()) {
      topic.send(random.nextInt(partitions), "", Export.json(input.header(), row));
      if (!allAtOnce) {
        read.addAll(topic.readOn());
      }
      if (random.nextInt(input.rows().size()) == 0) {
        topic.restart();
      }
    }
    read.addAll(topic.readOn());
    return settle(read);
  }

  /** Each run has people of its own, so that one operator serves them all. */
  private Watched settle(List<Either<Arrival, ProblemLine>> read) throws Exception {
    WatchSettings settings = settings(List.of());
    long morning = today.atStartOfDay(ZONE).toInstant().toEpochMilli();
    List<ProblemLine> problems = new ArrayList<>();
    runs++;
    harness.setProcessingTime(morning);
    for (Either<Arrival, ProblemLine> item : read) {
      if (item.isLeft()) {
        Entry entry = item.left().entry();
        harness.processElement(
            Fact.of(runs + ":" + settings.personOf(entry), entry, FeedClue.NONE), 0);
      } else {
        problems.add(item.right());
      }
    }
    harness.setProcessingTime(morning + 60_000);
    Map<String, Long> counts = new TreeMap<>();
    harness
        .extractOutputValues()
        .forEach(change -> counts.merge(change.group(), (long) change.people(), Long::sum));
    harness.getOutput().clear();
    Stream.ofNullable(harness.getSideOutput(WatchProblem.TAG))
        .forEach(
            queue -> {
              queue.forEach(problem -> problems.add(problem.getValue()));
              queue.clear();
            });
    problems.removeIf(problem -> NOTICES.contains(problem.kind()));
    return new Watched(aboveZero(counts), problems);
  }

  private WatchSettings settings(List<Option> given) {
    return WatchSettings.of(
        new ReadOptions(Settings.NONE.with(given), today, Breakdown.NONE, true),
        List.of(),
        ZONE,
        false);
  }

  private static String aboveZero(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .filter(count -> count.getValue() > 0)
        .map(Object::toString)
        .collect(joining(" "));
  }
}
