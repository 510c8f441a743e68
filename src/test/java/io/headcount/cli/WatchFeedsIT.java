package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.model.Employee;
import io.headcount.testing.Await;
import io.headcount.testing.Folder;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.FileUtils;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Snapshots, groups and steps in a folder. */
class WatchFeedsIT extends InFolder {

  private List<Object> roster;

  @BeforeEach
  void prepareInputs() throws IOException {
    roster = List.of("--employees", Files.createDirectory(root.resolve("roster")));
  }

  /** Rewrites ids, and drops temps. */
  public static final class Tidy implements FlatMapFunction<Employee, Employee> {
    @Override
    public void flatMap(Employee employee, Collector<Employee> out) {
      if (!employee.column("type").equals("temp")) {
        out.collect(new Employee(employee.id().replace("old-", ""), employee.dept()));
      }
    }
  }

  @Test
  void dailyExportsAreAskedAboutAndThenResumeAsSnapshots() throws Exception {
    String savepoint;
    try (Watching watch = new Watching(roster)) {
      folder.file("roster/staff-2024-03-01.csv", "id,dept", "1,A", "2,A", "3,B");
      watch.awaitCounts(Map.of("A", 2L, "B", 1L));
      savepoint = watch.stop(folder.path("saved"));
    }
    Files.delete(folder.path("roster/staff-2024-03-01.csv"));
    folder.file("roster/staff-2024-03-02.csv", "id,dept", "1,B", "4,C");
    List<Object> resumed = List.of(roster, "-D", "execution.state-recovery.path=" + savepoint);
    assertThat(Run.of("watch", resumed).err())
        .contains("staff-2024-03-02.csv:2: id \"1\" is also in another file", "--snapshots names");

    try (Watching watch = new Watching(resumed, "--snapshots", "names", "-p", 2)) {
      watch.awaitCounts(Map.of("A", 0L, "B", 1L, "C", 1L));
    }
  }

  @Test
  void filesThatWereReadWithNoChoiceBecomeSnapshotsAtOnce() throws Exception {
    String savepoint;
    try (Watching watch = new Watching(roster)) {
      folder.file("roster/2024-03.csv", "id,dept", "1,A");
      folder.file("roster/2024-04.csv", "id,dept", "2,B");
      watch.awaitCounts(Map.of("A", 1L, "B", 1L));
      savepoint = watch.stop(folder.path("saved"));
    }
    try (Watching watch =
        new Watching(
            roster, "--snapshots", "names", "-D", "execution.state-recovery.path=" + savepoint)) {
      watch.awaitCounts(Map.of("A", 0L, "B", 1L));
    }
  }

  @Test
  void aSnapshotThatIsEmptyBrokenOrUndatedChangesNothingUntilItIsMended() throws Exception {
    try (Watching watch = new Watching(roster, "--snapshots", "names")) {
      folder.file("roster/2024-03.csv", "id,dept", "1,A", "2,A");
      watch.awaitCounts(Map.of("A", 2L));
      folder.file("roster/2024-04.csv", "id,dept");
      folder.file("roster/latest.csv", "id,dept", "9,Never");
      folder.file("roster/2024-05.csv", "id,dept", "8,Never\n".repeat(1200) + "1,\"B");
      Await.until(
          () ->
              assertThat(watch.err())
                  .contains("nobody in it", "no date in its name", "file read only to line 1201"));
      folder.file("roster/2024-02.csv", "id,dept", "1,Older");
      watch.awaitCounts(Map.of("A", 2L, "Older", 0L));

      folder.file("roster/2024-05.csv", "id,dept", "1,B");
      watch.awaitCounts(Map.of("A", 0L, "B", 1L, "Older", 0L));
    }
  }

  @Property(tries = 4, seed = "14", shrinking = ShrinkingMode.OFF)
  void snapshotsInAnyOrderSettleOnWhatCountSays(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    Folder home = new Folder(Files.createTempDirectory("headcount-watch"));
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    home.file(
        "retired/r.csv",
        "id,date",
        IntStream.range(0, 20)
            .mapToObj(id -> id + "," + today.minusDays(random.nextInt(90)))
            .collect(joining("\n")));
    List<Object> input =
        List.of(
            "--employees", Files.createDirectory(home.path("roster")),
            "--retired", home.path("retired"),
            "--snapshots", "names");
    List<Integer> daysAgo = new ArrayList<>(List.of(70, 60, 50, 40, 30, 20, -10));
    Collections.shuffle(daysAgo, random);
    try (Watching watch = new Watching(input, "-p", 2)) {
      for (int ago : daysAgo) {
        home.file(
            "roster/" + today.minusDays(ago) + ".csv",
            "id,dept,start,end",
            IntStream.range(0, 60)
                .filter(id -> random.nextInt(8) > 0)
                .mapToObj(
                    id ->
                        "%d,D%d,%s,%s"
                            .formatted(
                                id,
                                random.nextInt(9) == 0 ? random.nextInt(3) : id % 3,
                                id % 4 == 0 ? today.minusDays(id) : "",
                                random.nextInt(9) == 0
                                    ? today.plusDays(random.nextInt(3) - id)
                                    : ""))
                .collect(joining("\n")));
      }
      watch.awaitCounts(
          Watching.lastCounts(Run.of("count", input, "--skip-bad-rows", "-p", 1).result()));
    } finally {
      FileUtils.deleteQuietly(home.root().toFile());
    }
  }

  @Test
  void groupsWorkingTimeLookupsAndStepsAreThoseOfCount() throws Exception {
    folder.file(
        "roster/a.csv",
        "id,dept,type,hours,Primary Job",
        "1,Sales,staff,40,Y",
        "1,Legal,staff,10,N",
        "2,Legal,staff,20,Y",
        "3,Legal,temp,20,Y",
        "old-4,Sales,staff,40,Y");
    folder.file("roster/b.csv", "id,dept,type,hours", "4,Other,lead,30");
    List<Object> options =
        List.of(
            roster,
            List.of(
                "--duplicates", "replace", "--per", "type", "--fte", "hours", "--full-time", 40),
            List.of("--departments", folder.file("d.csv", "dept,site", "Sales,Oslo", "Legal,Oslo")),
            List.of("--transform", Tidy.class.getName()));
    assertThat(Run.of("count", options, "--format", "records").result())
        .isEqualTo("EmployeeLeft(Oslo,staff,2,1.75)\nEmployeeLeft(Other,lead,1,0.75)\n");
    String savepoint;
    try (Watching watch = new Watching(options)) {
      watch.awaitLines("EmployeeLeft(Oslo,staff,2,1.75)", "EmployeeLeft(Other,lead,1,0.75)");
      Await.until(() -> assertThat(watch.err()).contains("not in the departments file: b.csv:2"));
      savepoint = watch.stop(folder.path("saved"));
    }
    folder.file("d.csv", "dept,site", "Sales,Oslo", "Legal,Rome");
    assertThat(
            Run.of("watch", options, "-D", "execution.state-recovery.path=" + savepoint).refusal())
        .contains("--departments was");
  }

  @Test
  void theDepartmentsAreInTheRostersEncoding() throws Exception {
    // IBM's code page 949 lacks the first syllable.
    Charset korean = Charset.forName("x-windows-949");
    folder.bytes("roster/a.csv", "id,dept\n1,똠방\n".getBytes(korean));
    Path departments = folder.bytes("d.csv", "dept,site\n똠방,서울\n".getBytes(korean));

    try (Watching watch =
        new Watching(roster, "--departments", departments, "--encoding", "cp949")) {
      watch.awaitCounts(Map.of("서울", 1L));
    }
  }

  @Test
  void aLongHistoryOfOneIdIsKeptWholeForEitherReadingOfADatedFile() throws Exception {
    LocalDate first = LocalDate.of(2010, 1, 1);
    folder.file(
        "roster/2024-03.csv",
        "id,dept,start",
        IntStream.range(0, 2000)
            .mapToObj(day -> "1,A," + first.plusDays(day))
            .collect(joining("\n")),
        "1,Last,2020-01-01");

    for (List<String> choice : List.of(List.<String>of(), List.of("--snapshots", "names"))) {
      try (Watching watch = new Watching(roster, choice)) {
        watch.awaitCounts(Map.of("A", 0L, "Last", 1L));
      }
    }
  }

  @Test
  void eachRowMayHaveItsOwnFullTime() throws Exception {
    folder.file("roster/a.csv", "id,dept,hours,week", "1,A,35,35", "2,A,20,40");
    try (Watching watch = new Watching(roster, "--fte", "hours", "--full-time", "week")) {
      watch.awaitLines("EmployeeLeft(A,2,1.50)");
    }
  }

  @Test
  void aDeletionThatAStepFailsOnStopsNothingAndIsReportedIfItMisses() throws Exception {
    folder.file("roster/a.csv", "id,dept,type", "1,A,staff", "old-2,A,staff", "3,A,staff");
    try (Watching watch = new Watching(roster, "--transform", Tidy.class.getName())) {
      watch.awaitCounts(Map.of("A", 3L));
      folder.file("roster/b.csv", "id,dept,__deleted", "1,,true", "old-2,,true");
      watch.awaitCounts(Map.of("A", 2L));
      Await.until(() -> assertThat(watch.err()).contains("may fall short: b.csv:3"));
      assertThat(watch.err()).doesNotContain("b.csv:2");
    }
  }

  @Test
  void countReplacesRowsAndRetirementsToo() {
    folder.file(
        "roster/a.csv", "id,dept,start", "1,A,2022-01-01", "2,A,2020-01-01", "3,A,", "4,A,");
    folder.file("roster/b.csv", "id,dept,start", "1,B,2021-01-01", "2,B,");
    Path retired =
        folder.file(
            "r.csv",
            "id,date,status",
            "3,2023-01-01,",
            "3,2023-01-01,Cancelled",
            "4,2023-01-01,",
            "4,2099-01-01,",
            "2,2099-01-01,",
            "2,2023-01-01,");
    assertThat(
            Run.of("count", roster, "--retired", retired, "--duplicates", "replace", "-p", 2)
                .result())
        .isEqualTo("EmployeeLeft(A,2)\nEmployeeLeft(B,1)\n");
  }

  @Test
  void aCopyThatStallsInMidLineEndsUpWhole() throws Exception {
    try (Watching watch = new Watching(roster)) {
      Path file = Files.writeString(folder.path("roster/a.csv"), "id,dept\n1,Legal\n2,Sal");
      watch.awaitCounts(Map.of("Legal", 1L));
      Files.writeString(file, "es\n3,Sales\n", StandardOpenOption.APPEND);
      Await.until(
          () -> assertThat(watch.countsAboveZero()).isEqualTo(Map.of("Legal", 1L, "Sales", 2L)));
      assertThat(watch.err()).isEmpty();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aNameThatCannotBeListedStopsNoOtherFile() throws Exception {
    Files.createSymbolicLink(folder.path("roster/link.csv"), folder.path("nowhere"));
    new ProcessBuilder("sh", "-c", "echo id,dept > \"$(printf 'x\\377.csv')\"")
        .directory(folder.path("roster").toFile())
        .start()
        .waitFor();
    folder.file("roster/z.csv", "id,dept", "1,A");
    try (Watching watch = new Watching(roster)) {
      watch.awaitCounts(Map.of("A", 1L));
      Await.until(() -> assertThat(watch.err()).contains("link to nothing", "could not decode"));
    }
  }

  @Test
  @Tag("external")
  void stateThatOutgrowsTheHeapIsExplained() throws Exception {
    folder.file(
        "roster/a.csv",
        "id,dept",
        IntStream.range(0, 200_000)
            .mapToObj(id -> "E" + "0".repeat(300) + id + ",A")
            .collect(joining("\n")));
    Run run =
        Run.java(
            folder.root(),
            "-Xmx128m",
            "-jar",
            Path.of("target/headcount-standalone.jar").toAbsolutePath(),
            "watch",
            roster);
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("outgrown the heap", "-Xmx");
  }
}
