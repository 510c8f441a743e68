package io.headcount.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.PersonRow;
import io.headcount.model.RetireId;
import io.headcount.question.Answer;
import io.headcount.question.GroupCount;
import io.headcount.question.TrendRow;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Periods;
import io.headcount.rules.Refusal;
import io.headcount.rules.Status;
import io.headcount.runtime.Failures;
import io.headcount.runtime.FlinkInternals;
import io.headcount.steps.Step;
import io.headcount.testing.TestFlink;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.CloseableIterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HeadcountIT {

  private static final List<EmployeeLeft> EXPECTED =
      List.of(new EmployeeLeft("Legal", 0), new EmployeeLeft("Sales", 2));
  private static final Queue<String> LIFECYCLE = new ConcurrentLinkedQueue<>();

  private final StreamExecutionEnvironment env = TestFlink.batchEnvironment(2);

  private Headcount headcount(Employee... more) {
    List<Employee> staff =
        new ArrayList<>(
            List.of(
                new Employee("1", "Sales"),
                new Employee("2", "Legal"),
                new Employee(" 3", "sales ", LocalDate.of(2020, 1, 1), null)));
    staff.addAll(List.of(more));
    return Headcount.of(env.fromData(staff), env.fromData(new RetireId("002")));
  }

  private static List<EmployeeLeft> run(Headcount headcount) throws Exception {
    return headcount.employeesLeft().executeAndCollect(100);
  }

  private static Employee same(Employee employee) {
    return employee;
  }

  private static void assertRefused(Headcount headcount, String... words) {
    assertThatThrownBy(() -> run(headcount))
        .satisfies(
            failure -> assertThat(Failures.refusalBehind(failure).orElseThrow()).contains(words));
  }

  @Test
  void oneJobCanHoldTwoCounts() throws Exception {
    DataStream<EmployeeLeft> both =
        headcount()
            .employeesLeft()
            .union(headcount().asOf(LocalDate.of(2019, 12, 1)).employeesLeft());
    assertThat(both.executeAndCollect(100))
        .containsExactlyInAnyOrder(
            EXPECTED.get(0), EXPECTED.get(0), EXPECTED.get(1), new EmployeeLeft("Sales", 1));
  }

  @Test
  void theRulesForGapsJobsAndTheExportsDayAreTheCommands() throws Exception {
    LocalDate friday = LocalDate.of(2025, 5, 30);
    DataStream<Employee> staff =
        env.fromData(
            new Employee("1", "A", null, friday, Map.of("FTE", "1")),
            new Employee("1", "A", friday.plusDays(3), null, Map.of("FTE", "1")),
            new Employee("2", "B", null, null, Map.of("FTE", "0.3")),
            new Employee("2", "C", null, null, Map.of("FTE", "0.7")),
            new Employee("3", "D", null, friday, Map.of("FTE", "1")).withStatus(Status.PRESENT));
    Headcount saturday =
        Headcount.of(staff)
            .asOf(friday.plusDays(1))
            .duplicates(Duplicates.JOBS)
            .fte("FTE")
            .exported(friday);

    assertThat(run(saturday)).extracting(EmployeeLeft::count).containsExactly(1L, 0L, 1L, 0L);
    assertThat(run(saturday.maxGap(0)))
        .extracting(EmployeeLeft::count)
        .containsExactly(0L, 0L, 1L, 0L);
    assertRefused(headcount(new Employee("1", "Legal")).duplicates(Duplicates.JOBS), "no order");
  }

  @Test
  void tenureMayComeFromAJoinedStream() throws Exception {
    DataStream<PersonRow> people =
        env.fromData(new PersonRow("1", Map.of("Hire Date", "2010-01-04")));

    assertThat(
            run(
                Headcount.of(env.fromData(new Employee("1", "A")))
                    .with(people, "tenure")
                    .bands("tenure", 1)))
        .contains(new EmployeeLeft("A,1 or more", 1));
  }

  @Test
  void aConflictFailsTheJob() {
    assertRefused(headcount(new Employee("1", "Legal")), "conflict", "\"1\"");
    assertRefused(headcount(new Employee("1", "Legal")).duplicates(Duplicates.LATEST), "no order");
  }

  @Test
  void anUnboundedInputIsRefusedAsTheJobIsBuilt() {
    FileSource<String> endless =
        FileSource.forRecordStreamFormat(
                new TextLineInputFormat(), new org.apache.flink.core.fs.Path("file:/unread"))
            .monitorContinuously(Duration.ofDays(1))
            .build();
    DataStream<RetireId> retired =
        env.fromSource(endless, WatermarkStrategy.noWatermarks(), "leavers").map(RetireId::new);
    assertThatThrownBy(
            () -> Headcount.of(env.fromData(new Employee("1", "A")), retired).employeesLeft())
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("unbounded");
  }

  @Test
  void streamingModeIsRefusedAsTheJobIsBuilt() {
    env.setRuntimeMode(RuntimeExecutionMode.STREAMING);
    assertThatThrownBy(() -> headcount().employeesLeft())
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("BATCH");
  }

  @Test
  void streamingModeSetLaterFailsTheJob() {
    DataStream<EmployeeLeft> left = headcount().employeesLeft();
    env.setRuntimeMode(RuntimeExecutionMode.STREAMING);
    assertThatThrownBy(() -> left.executeAndCollect(100))
        .satisfies(
            failure -> assertThat(Failures.refusalBehind(failure).orElseThrow()).contains("BATCH"));
  }

  @Test
  void aRosterAloneMaySayWhoLeftByDatesOrStatuses() throws Exception {
    DataStream<Employee> staff =
        env.fromData(
            new Employee("1", "A"),
            new Employee("2", "A").withStatus(Status.GONE),
            new Employee("3", "A", null, LocalDate.of(2020, 1, 1)));
    assertThat(
            run(
                Headcount.of(staff)
                    .step(
                        Step.map(
                            "Rename",
                            employee ->
                                new Employee(
                                    employee.id(), "B", employee.start(), employee.end())))))
        .containsExactly(new EmployeeLeft("B", 1));
  }

  @Test
  void groupsAndWorkingTimeComeFromTheColumns() throws Exception {
    DataStream<Employee> staff =
        env.fromData(
            new Employee("1", "A", null, null, Map.of("Site", "Oslo", "Hours", "20")),
            new Employee("2", "A", null, null, Map.of("Site", "Rome", "Hours", "40")));
    assertThat(
            Headcount.of(staff)
                .per("site")
                .fte("Hours")
                .fullTime(40)
                .totals()
                .step(Step.map("Same", HeadcountIT::same))
                .count()
                .results()
                .executeAndCollect(100))
        .map(row -> row.group() + " " + row.count() + " " + row.fte())
        .containsExactly(
            "[A, Oslo] 1 0.50", "[A, Rome] 1 1.00", "[A, (all)] 2 1.50", "[(all), (all)] 2 1.50");
  }

  @Test
  void aTreeIsAskedAboutInTheWordsOfTheLibrary(@TempDir Path root) throws Exception {
    String units = Files.writeString(root.resolve("d.csv"), "unit,parent\nA,B\nB,C\n").toString();
    DataStream<Employee> staff = env.fromData(new Employee("1", "A"));
    assertThatThrownBy(() -> Headcount.of(staff).departments(units, null).count())
        .hasMessageContainingAll("1. level(1)", "3. levelParent()")
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.questions()).hasSize(1));
    assertThatThrownBy(() -> Headcount.of(staff).level(1).count())
        .isInstanceOf(IllegalStateException.class);
  }

  @ParameterizedTest
  @CsvSource({"true,C", "false,B"})
  void aTreeIsCountedAtItsLevel(boolean atTheTop, String unit, @TempDir Path root)
      throws Exception {
    String units = Files.writeString(root.resolve("d.csv"), "unit,parent\nA,B\nB,C\n").toString();
    Headcount all = Headcount.of(env.fromData(new Employee("1", "A")));
    assertThat(
            (atTheTop ? all.level(1) : all.levelParent())
                .departments(units, null)
                .employeesLeft()
                .executeAndCollect(10))
        .containsExactly(new EmployeeLeft(unit, 1));
  }

  @Test
  void fullTimeMayComeFromAColumn() throws Exception {
    DataStream<Employee> staff =
        env.fromData(new Employee("1", "A", null, null, Map.of("Hours", "28", "Week", "35")));
    assertThat(
            Headcount.of(staff)
                .fte("Hours")
                .fullTime("Week")
                .count()
                .results()
                .executeAndCollect(10))
        .map(row -> String.valueOf(row.fte()))
        .containsExactly("0.80");
  }

  @Test
  void aTrendHasTypedRows() throws Exception {
    LocalDate day = LocalDate.of(2020, 1, 1);
    assertThat(
            headcount()
                .skipBadRows()
                .trend(day, day.withDayOfYear(366), Periods.Unit.YEAR)
                .results()
                .executeAndCollect(100))
        .extracting(
            TrendRow::period, TrendRow::dept, TrendRow::opening, TrendRow::hired, TrendRow::closing)
        .containsExactly(tuple("2020", "Legal", 0L, 0L, 0L), tuple("2020", "Sales", 1L, 1L, 2L));
  }

  @Test
  void aRowOrARetireIdSaysWhoChoseToGo() throws Exception {
    LocalDate day = LocalDate.of(2020, 6, 30);
    DataStream<Employee> staff =
        env.fromData(
            new Employee("1", "A", null, day, Map.of("Reason", "Resigned")),
            new Employee("2", "A", null, day, Map.of("Reason", "Dismissed")),
            new Employee("3", "A", null, null, Map.of("Reason", "")),
            new Employee("4", "A", null, null, Map.of("Reason", "")));

    assertThat(
            Headcount.of(staff, env.fromData(new RetireId("3", day, true)))
                .voluntary(employee -> employee.column("Reason").equals("Resigned"))
                .trend(day.withDayOfYear(1), day.withDayOfYear(366), Periods.Unit.YEAR)
                .results()
                .executeAndCollect(10))
        .map(
            row -> row.left() + " " + row.voluntary() + " " + row.voluntaryTurnover().orElseThrow())
        .containsExactly("3 2 0.8000");
  }

  @Test
  void theProblemsAndTheSummaryTravelBesideTheCounts() throws Exception {
    Answer<GroupCount> answer =
        headcount(new Employee("1", "Sales"), new Employee("", "Sales")).skipBadRows().count();
    try (CloseableIterator<ProblemLine> problems = answer.problems().collectAsync();
        CloseableIterator<Summary> summary = answer.summary().collectAsync()) {
      assertThat(answer.results().executeAndCollect(100))
          .map(GroupCount::asEmployeeLeft)
          .isEqualTo(EXPECTED);
      assertThat(problems)
          .toIterable()
          .map(ProblemLine::kind)
          .containsExactlyInAnyOrder("repeat", "no id");
      assertThat(summary.next().asText())
          .contains(
              "Rows read: 5 = 2 counted + 1 left",
              "1 repeat + 1 skipped",
              "Retire ids: 1 = 1 matched");
    }
  }

  @Test
  void aRefusalMayBeLeftToTheSummary() throws Exception {
    Answer<GroupCount> answer = headcount(new Employee("1", "Legal")).refuseInSummary().count();
    try (CloseableIterator<Summary> summary = answer.summary().collectAsync()) {
      assertThat(answer.results().executeAndCollect(100)).isEmpty();
      assertThat(summary.next().refusal())
          .contains("conflict", "duplicates(LATEST)")
          .doesNotContain("--");
    }
  }

  @Test
  void aRichFunctionIsOpenedAndClosedOncePerSubtask() throws Exception {
    assertThat(run(headcount().step(Step.map("Rich", new Rich()).parallelism(2))))
        .isEqualTo(EXPECTED);
    assertThat(LIFECYCLE).containsExactlyInAnyOrder("open 0", "open 1", "close", "close");
  }

  static Stream<Arguments> placements() {
    Step step = Step.map("Mine", HeadcountIT::same);
    return Stream.of(
        Arguments.of(
            step,
            "parallelism 2: Check employees -> (Report, Mine -> Pack rows -> Order by shard)"),
        Arguments.of(step.startNewChain(), "parallelism 2: Mine -> Pack rows -> Order by shard"),
        Arguments.of(step.standAlone(), "parallelism 2: Mine"),
        Arguments.of(step.afterRebalance(), "parallelism 2: Mine -> Pack rows -> Order by shard"),
        Arguments.of(step.parallelism(3), "parallelism 3: Mine"),
        Arguments.of(
            step.slotSharingGroup("own"),
            "parallelism 2, slots own: Mine -> Pack rows -> Order by shard"));
  }

  @ParameterizedTest
  @MethodSource("placements")
  void aStepsPlacementShowsInTheJobGraphAndChangesNoCount(Step step, String expected)
      throws Exception {
    DataStream<EmployeeLeft> left = headcount().step(step).employeesLeft();
    assertThat(FlinkInternals.chains(env, getClass().getClassLoader())).contains(expected);
    assertThat(left.executeAndCollect(100)).isEqualTo(EXPECTED);
  }

  @Test
  void aRebalanceDealsRowsOutAndEveryOperatorHasAUid() {
    headcount().step(Step.filter("Mine", employee -> true).afterRebalance()).employeesLeft();
    assertThat(env.getStreamGraph(false).getStreamNodes())
        .filteredOn(node -> !node.getOperatorName().startsWith("Source:"))
        .allSatisfy(
            node -> assertThat(node.getTransformationUID()).as(node.getOperatorName()).isNotEmpty())
        .filteredOn(node -> node.getOperatorName().equals("Mine"))
        .singleElement()
        .satisfies(
            node -> assertThat(node.getInEdges().get(0).getPartitioner()).hasToString("REBALANCE"));
  }

  private static final class Rich extends RichMapFunction<Employee, Employee> {
    @Override
    public void open(OpenContext context) {
      LIFECYCLE.add("open " + getRuntimeContext().getTaskInfo().getIndexOfThisSubtask());
    }

    @Override
    public Employee map(Employee employee) {
      return employee;
    }

    @Override
    public void close() {
      LIFECYCLE.add("close");
    }
  }
}
