package io.headcount.watch.person;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.format.TextCells;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Status;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Stamp;
import io.headcount.watch.TestSettings;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.count.CountChange;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.feed.ArrivalReader;
import io.headcount.watch.job.StateSettings;
import io.headcount.watch.kafka.TestTopic;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.streaming.api.operators.KeyedProcessOperator;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.types.Either;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrackPersonTest {

  private WatchSettings settings;
  private KeyedOneInputStreamOperatorTestHarness<String, Fact, CountChange> harness;

  private void open(Duplicates duplicates, OperatorSubtaskState saved) throws Exception {
    settings = TestSettings.of(duplicates);
    harness =
        new KeyedOneInputStreamOperatorTestHarness<>(
            new KeyedProcessOperator<>(
                new TrackPerson(settings, StateSettings.of(settings, Map.of(), null))),
            Fact::key,
            Types.STRING);
    harness.initializeState(saved);
    harness.open();
    harness.setProcessingTime(startOf(0));
  }

  private void reopen(Duplicates duplicates, OperatorSubtaskState saved) throws Exception {
    harness.close();
    open(duplicates, saved);
  }

  @BeforeEach
  void openWithNoChoice() throws Exception {
    open(null, null);
  }

  @AfterEach
  void close() throws Exception {
    harness.close();
  }

  private static long startOf(int daysAhead) {
    return TestSettings.TODAY
        .plusDays(daysAhead)
        .atStartOfDay(TestSettings.SEOUL)
        .toInstant()
        .toEpochMilli();
  }

  private Entry entry(Role role, String file, String header, String... cells) {
    List<Arrival> read = new ArrayList<>();
    new ArrivalReader(
            TableSource.Streamed.of(
                file, List.of(header.split(",", -1)), List.of(), role, settings.reading()),
            settings)
        .read(
            new TextCells(2, List.of(cells)),
            new Stamp(0, file, 2),
            read::add,
            problem -> Assertions.fail(problem.toString()));
    return read.get(0).entry();
  }

  private void send(Entry entry) throws Exception {
    harness.processElement(Fact.of(settings.personOf(entry), entry, FeedClue.NONE), 0);
  }

  private void row(String file, String... cells) throws Exception {
    send(entry(Role.ROSTER, file, "id,dept,start,end", cells));
  }

  private void retire(String file, String... cells) throws Exception {
    send(entry(Role.RETIRED, file, "id,date,status", cells));
  }

  /** Unmatched retire ids add up under the empty name. */
  private Map<String, Integer> sums() {
    return harness.extractOutputValues().stream()
        .collect(
            toMap(
                CountChange::group, change -> change.people() + change.unmatched(), Integer::sum));
  }

  private List<String> problems() {
    return Stream.ofNullable(harness.getSideOutput(WatchProblem.TAG))
        .flatMap(Collection::stream)
        .map(problem -> problem.getValue().id() + ": " + problem.getValue().kind())
        .toList();
  }

  @Test
  void aLateRetireIdLowersTheCountOnce() throws Exception {
    row("a", "7", "A");
    assertThat(sums()).isEqualTo(Map.of("A", 1));
    retire("r", "007");
    retire("r", "7");
    assertThat(sums()).isEqualTo(Map.of("A", 0));
  }

  private List<String> problemsOfTheRetiredList() {
    List<ProblemLine> problems = new ArrayList<>();
    UnmatchedList list = new UnmatchedList();
    Stream.ofNullable(harness.getSideOutput(UnmatchedList.VERDICTS))
        .flatMap(Collection::stream)
        .forEach(verdict -> list.flatMap(verdict.getValue(), new ListCollector<>(problems)));
    return problems.stream().map(ProblemLine::kind).toList();
  }

  @Test
  void aRetiredListThatMatchesNobodyIsReportedOnceTheRosterHasHadTimeToCome() throws Exception {
    row("a", "7", "A");
    retire("r", "X7");
    retire("r", "X8");
    assertThat(problemsOfTheRetiredList()).isEmpty();
    harness.setProcessingTime(startOf(1));
    assertThat(problemsOfTheRetiredList())
        .containsExactly("retired list none of whose ids is in the roster");
  }

  @Test
  void oneMatchClearsTheRetiredListForLaterRunsToo() throws Exception {
    retire("r", "X8");
    retire("r", "7");
    row("a", "7", "A");
    harness.setProcessingTime(startOf(1));
    assertThat(problemsOfTheRetiredList()).isEmpty();
    reopen(null, harness.snapshot(1, 0));
    retire("s", "X9");
    harness.setProcessingTime(startOf(1));
    assertThat(problemsOfTheRetiredList()).isEmpty();
  }

  @Test
  void anEarlyRetireIdIsRememberedAndARehireCounts() throws Exception {
    retire("r", "7", "2021-01-01");
    assertThat(sums()).isEqualTo(Map.of("", 1));
    row("a", "7", "A", "2020-01-01");
    assertThat(sums()).isEqualTo(Map.of("", 0, "A", 0));
    row("b", "7", "B", "2022-01-01");
    assertThat(sums()).isEqualTo(Map.of("", 0, "A", 0, "B", 1));
  }

  @Test
  void theLaterFileWinsEvenIfItComesFirstAndTheConflictIsReported() throws Exception {
    row("b", "7", "B");
    row("a", "7", "A");
    assertThat(sums()).isEqualTo(Map.of("A", 0, "B", 1));
    assertThat(problems()).containsExactly("7: conflict settled by the later row");
  }

  /** Sends changes with no Kafka key, each of which is an envelope's fields. */
  private void capture(TestTopic topic, String... changes) throws Exception {
    for (String change : changes) {
      topic.send(0, null, "{" + change.replace('\'', '"') + "}");
    }
    for (Either<Arrival, ProblemLine> item : topic.readOn()) {
      if (item.left().mark() == null) {
        send(item.left().entry());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'id':7,'dept':'A','start':'2020-01-01','end':'2030-01-01'}", "null"})
  void aKeylessUpdateOfAHireDateIsNoConflict(String before) throws Exception {
    capture(
        new TestTopic(settings),
        "'op':'c','after':{'id':7,'dept':'A','start':'2020-01-01','end':'2030-01-01'}",
        "'op':'u','after':{'id':7,'dept':'B','start':'2021-01-01','end':'2029-01-01'},'before':"
            + before);
    harness.setProcessingTime(startOf(1));
    assertThat(sums()).isEqualTo(Map.of("A", 0, "B", 1));
    assertThat(problems()).isEmpty();
  }

  @Test
  void aConflictOfCapturedRowsThatLastsIsReportedOnce() throws Exception {
    TestTopic topic = new TestTopic(settings);
    capture(
        topic,
        "'op':'c','after':{'id':7,'dept':'A','start':'2020-01-01','end':'2030-01-01'}",
        "'op':'c','after':{'id':7,'dept':'B','start':'2021-01-01','end':'2029-01-01'}");
    harness.setProcessingTime(startOf(1));
    assertThat(problems()).containsExactly("7: conflict settled by the later row");
    capture(topic, "'op':'c','after':{'id':7,'dept':'A','start':'2010-01-01','end':'2011-01-01'}");
    harness.setProcessingTime(startOf(2));
    assertThat(problems()).hasSize(1);
  }

  @Test
  void futureDatesTakeEffectAtLocalMidnight() throws Exception {
    row("a", "7", "A", "2024-06-03", "2024-06-04");
    harness.setProcessingTime(startOf(2) - 1);
    assertThat(sums()).isEqualTo(Map.of("A", 0));
    harness.setProcessingTime(startOf(2));
    assertThat(sums()).isEqualTo(Map.of("A", 1));
    harness.setProcessingTime(startOf(4) - 1);
    assertThat(sums()).isEqualTo(Map.of("A", 1));
    harness.setProcessingTime(startOf(4));
    assertThat(sums()).isEqualTo(Map.of("A", 0));
    assertThat(harness.numProcessingTimeTimers()).isZero();
  }

  @Test
  void onlyAContradictionThatLastsIsReported() throws Exception {
    String header = "id,dept,status,start,end";
    send(entry(Role.ROSTER, "a", header, "7", "A", "Active", "2020-01-01", "2022-01-01"));
    send(entry(Role.ROSTER, "b", header, "7", "B", "Active", "2022-01-02", ""));
    send(entry(Role.ROSTER, "c", header, "8", "A", "Active", "2020-01-01", "2022-01-01"));
    harness.setProcessingTime(startOf(1));
    assertThat(problems()).singleElement().asString().startsWith("8: ");
    assertThat(sums()).isEqualTo(Map.of("A", 0, "B", 1));
  }

  private void withStatus(String file, String... cells) throws Exception {
    send(entry(Role.ROSTER, file, "id,dept,status,start,end", cells));
  }

  private static String unclear(String id) {
    return id + ": " + ProblemKind.UNCLEAR_STATUS.label();
  }

  @Test
  void aDoubtIsJudgedOnTheDayThatItComesToMatterAndIsReportedOnce() throws Exception {
    withStatus("a", "7", "A", "Offer Reneged", "2024-06-03", "2024-06-20");
    harness.setProcessingTime(startOf(2) - 1);
    assertThat(problems()).isEmpty();

    reopen(null, harness.snapshot(1, 1));
    harness.setProcessingTime(startOf(2));
    assertThat(problems()).containsExactly(unclear("7"));
    assertThat(sums()).isEmpty();

    reopen(null, harness.snapshot(2, 2));
    harness.setProcessingTime(startOf(3));
    withStatus("b", "7", "B", "Offer Reneged", "2024-06-03", "2024-06-20");
    withStatus("c", "7", "B", "Active", "2024-06-21", "");
    harness.setProcessingTime(startOf(4));
    assertThat(problems()).doesNotContain(unclear("7"));
    harness.setProcessingTime(startOf(20));
    assertThat(sums()).isEqualTo(Map.of("B", 1));
  }

  @Test
  void aSecondEndDateAndAStatusThatOutlastsItsEndAreJudgedOnTheirDays() throws Exception {
    send(entry(Role.ROSTER, "a", "id,dept,Exit Date,Quit Date", "1", "A", "", "2024-06-03"));
    withStatus("a", "2", "B", "Active", "", "2024-06-05");
    harness.setProcessingTime(startOf(3) - 1);
    assertThat(problems()).isEmpty();
    assertThat(sums()).isEqualTo(Map.of("A", 1, "B", 1));

    harness.setProcessingTime(startOf(3));
    assertThat(sums()).isEqualTo(Map.of("A", 0, "B", 1));
    harness.setProcessingTime(startOf(5));
    assertThat(problems())
        .containsExactly(
            "1: " + ProblemKind.SECOND_END.label(), "2: " + ProblemKind.ENDED_BUT_PRESENT.label());
  }

  @Test
  void aDoubtIsJudgedWithThePersonsOtherRowsAndRetireIds() throws Exception {
    withStatus("a", "1", "A", "Z9", "2020-01-01", "");
    retire("r", "1");
    send(entry(Role.ROSTER, "a", "id,dept,status,start", "2", "A", "Z9", "2020-01-01"));
    send(entry(Role.ROSTER, "b", "id,dept,status,start", "2", "B", "Active", "2021-01-01"));
    row("a", "3", "C");
    retire("r", "3", "03/07/2021");
    harness.setProcessingTime(startOf(1));
    assertThat(problems()).isEmpty();
    assertThat(sums()).containsAllEntriesOf(Map.of("A", 0, "B", 1, "C", 0));

    retire("s", "4", "03/07/2021");
    row("a", "4", "C", "2021-05-01");
    harness.setProcessingTime(startOf(2));
    assertThat(problems()).containsExactly("4: " + ProblemKind.AMBIGUOUS_DATE.label());
  }

  @Test
  void aLaterRowSettlesTheDoubtOfTheOneThatItHides() throws Exception {
    withStatus("a", "7", "A", "Z9");
    withStatus("b", "7", "A", "Active");
    harness.setProcessingTime(startOf(1));

    assertThat(sums()).isEqualTo(Map.of("A", 1));
    assertThat(problems()).containsExactly(unclear("7"));
  }

  private Entry dated(int day, String dept, long line) {
    return Entry.of(
        Row.of("7", dept, Stint.of(day, Days.FOREVER, Status.UNSTATED), true, 0),
        new Stamp(0, "a", line));
  }

  /** Each settling of a person who moves puts out a change of people. */
  @Test
  void aBurstOfOnePersonsRowsIsSettledOnceAndOutlastsARestart() throws Exception {
    int rows = 50_000;
    int first = Days.of(TestSettings.TODAY) - rows;
    for (int at = 0; at < rows; at++) {
      send(dated(first + at, "D" + at % 3, at));
    }
    Map<String, Integer> early = sums();
    assertThat(harness.extractOutputValues()).hasSizeLessThan(200);

    reopen(null, harness.snapshot(1, 1));
    harness.setProcessingTime(startOf(1));
    assertThat(harness.extractOutputValues())
        .filteredOn(one -> one.people() != 0)
        .hasSizeLessThan(3);
    Map<String, Integer> all = new HashMap<>(sums());
    early.forEach((dept, people) -> all.merge(dept, people, Integer::sum));
    assertThat(all).isEqualTo(Map.of("D0", 0, "D1", 1, "D2", 0));
    assertThat(problems()).isEmpty();
  }

  @Test
  void aBurstLeavesTheEntriesThatOneFactAtATimeWould() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      boolean allReplace = random.nextBoolean();
      Person person = Person.UNKNOWN;
      EntryIndex index = new EntryIndex(List.of(), allReplace);
      for (int at = 0; at < 100; at++) {
        Entry row = dated(random.nextInt(20), "D" + random.nextInt(2), at * 37 % 101);
        Entry news =
            switch (random.nextInt(12)) {
              case 0 -> Entry.deletion(Role.ROSTER, "7", row.stamp());
              case 1 -> Entry.ofRetireId("7", row.row().start(), row.stamp());
              case 2, 3 -> row.underItsStart().replacing();
              case 4, 5 -> row.underRecordKey("k" + random.nextInt(9));
              case 6 -> row.underRecordKey("k" + random.nextInt(9)).replacing();
              case 7 -> row.perhapsCutShort();
              default -> row;
            };
        person = person.and(news, allReplace);
        List<Entry> near = index.near(news);
        index.replace(near, Person.of(near, List.of()).and(news, allReplace).entries());
      }
      Person whole = person;
      assertThat(index.byStamp()).as("seed %d", seed).isEqualTo(person.entries());
      assertThat(person.standing(allReplace))
          .isEqualTo(
              person.entries().stream().filter(one -> !whole.isRemoved(one, allReplace)).toList());
    }
  }

  @Test
  void anEventWithNoDepartmentListsNoGroup() throws Exception {
    Entry hire = entry(Role.ROSTER, "a", "id,dept,start", "7", "A", "2020-01-01");
    Entry raise = entry(Role.ROSTER, "b", "id,dept,start", "7", "", "2021-01-01");
    send(hire);
    send(
        raise.with(
            raise
                .row()
                .with(
                    "",
                    true,
                    new RowDetails(
                        Amounts.NONE,
                        false,
                        Days.ALWAYS,
                        new Event(false, true, false, 0, 0),
                        List.of(),
                        List.of(),
                        RowOrdering.NONE))));
    assertThat(sums()).isEqualTo(Map.of("A", 1));
  }

  private void sendCorrections() throws Exception {
    row("a", "1", "A", "2022-01-01", "");
    row("b", "1", "B", "", "");
    row("a", "2", "A", "2022-01-01", "");
    row("b", "2", "B", "2021-01-01", "");
    row("a", "3", "C");
    retire("a", "3", "2023-01-01");
    retire("b", "3", "2023-02-01", "Rescinded");
  }

  @Test
  void aCorrectionThatDoesNotHoldIsAProblem() throws Exception {
    sendCorrections();
    assertThat(sums()).isEqualTo(Map.of("A", 2, "B", 0, "C", 0));
    assertThat(problems())
        .contains(
            "1: row that does not hold", "2: row that does not hold", "3: retirement that stands");
  }

  @Test
  void aRescindedLineCallsOffTheOneWithItsDateInEitherOrder() throws Exception {
    row("a", "1", "A");
    row("a", "2", "A");
    retire("a", "1", "2023-01-01");
    retire("b", "1", "2023-01-01", "Rescinded");
    retire("a", "2", "2023-01-01", "Rescinded");
    retire("b", "2", "2023-01-01");
    assertThat(sums()).isEqualTo(Map.of("A", 2));
    assertThat(problems()).isEmpty();
  }

  @Test
  void underReplaceEveryCorrectionHolds() throws Exception {
    reopen(Duplicates.REPLACE, null);
    sendCorrections();
    assertThat(sums()).isEqualTo(Map.of("A", 0, "B", 2, "C", 1));
    assertThat(problems()).isEmpty();
  }

  private Entry keyed(String key, String file, String... cells) {
    return entry(Role.ROSTER, file, "id,dept,start", cells).underRecordKey(key);
  }

  @Test
  void aCorrectionUnderAnotherKeyIsAProblem() throws Exception {
    reopen(Duplicates.REPLACE, null);
    send(keyed("k1", "a", "1", "A", "2022-01-01"));
    send(keyed("k2", "b", "1", "B", "2021-01-01"));
    send(keyed("k3", "a", "2", "A", "2021-01-01"));
    send(keyed("k4", "b", "2", "A", "2022-01-01"));
    assertThat(sums()).isEqualTo(Map.of("A", 2, "B", 0));
    assertThat(problems()).containsExactly("1: row that does not hold");
  }

  @Test
  void aDeletionWithNoKeyThatLeavesAKeyedRowIsAProblemInEitherOrder() throws Exception {
    send(keyed("k1", "a", "1", "A", ""));
    send(entry(Role.ROSTER, "b", "id,dept,__deleted", "1", "", "true"));
    send(entry(Role.ROSTER, "b", "id,dept,__deleted", "2", "", "true"));
    send(keyed("k2", "a", "2", "A", ""));
    assertThat(problems())
        .containsExactly(
            "1: record that replaces nothing",
            "2: deletion that removes nothing",
            "2: record that replaces nothing");
  }

  @Test
  void aDeletionIsAProblemOnceIfTheRosterHasNothingOfItsId() throws Exception {
    Entry ofOneStint = dated(18_000, "A", 1).as(Entry.Kind.NOTHING).replacing().underItsStart();
    Entry ofARetiree = Entry.deletion(Role.ROSTER, "8", new Stamp(0, "a", 2));
    retire("r", "8");
    for (Entry deletion : List.of(ofOneStint, ofOneStint, ofARetiree, ofARetiree)) {
      send(deletion);
    }
    assertThat(problems())
        .containsExactly("7: deletion that removes nothing", "8: deletion that removes nothing");
  }

  @Test
  void aDeletionAlsoRemovesAnEarlierRowThatComesLate() throws Exception {
    send(entry(Role.ROSTER, "b", "id,dept,__deleted", "7", "", "true"));
    row("a", "7", "A");
    assertThat(sums()).isEqualTo(Map.of("A", 0));
    row("c", "7", "A");
    assertThat(sums()).isEqualTo(Map.of("A", 1));
  }

  @Test
  void takingHalfALineBackRestoresWhatItHadReplaced() throws Exception {
    reopen(Duplicates.REPLACE, null);
    row("a", "1", "A");
    Entry half = entry(Role.ROSTER, "b", "dept,id", "B", "1");
    send(half.perhapsCutShort());
    assertThat(sums()).isEqualTo(Map.of("A", 0, "B", 1));
    send(half.as(Entry.Kind.UNDO));
    assertThat(sums()).isEqualTo(Map.of("A", 1, "B", 0));
  }

  @Test
  void updatesUnderReplaceLeaveOneRowAndOneTimer() throws Exception {
    reopen(Duplicates.REPLACE, null);
    row("100", "7", "A", "2030-01-01");
    long first = stateBytes();
    for (int update = 101; update < 200; update++) {
      row(Integer.toString(update), "7", "A", LocalDate.of(2030, 1, 1).plusDays(update).toString());
    }
    assertThat(stateBytes()).isEqualTo(first);
    assertThat(harness.numProcessingTimeTimers()).isOne();
  }

  private long stateBytes() throws Exception {
    return harness.snapshot(1, 1).getManagedKeyedState().iterator().next().getStateSize();
  }

  @Test
  void anOpenChoiceMayBeMadeOnlyIfTheStateFitsIt() throws Exception {
    row("a", "7", "A", "2020-01-01");
    OperatorSubtaskState oneRow = harness.snapshot(1, 1);
    row("b", "7", "B", "2021-01-01");
    OperatorSubtaskState aHistory = harness.snapshot(2, 2);

    reopen(Duplicates.REPLACE, oneRow);
    row("b", "7", "B", "2019-01-01");
    assertThat(sums()).isEqualTo(Map.of("A", -1, "B", 1));
    assertThatThrownBy(() -> reopen(Duplicates.REPLACE, aHistory))
        .hasStackTraceContaining("--duplicates was not given, and is now replace");
    open(Duplicates.LATEST, aHistory);
  }
}
