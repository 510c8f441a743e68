package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class WatchIT extends InFolder {

  private List<Object> sources;

  @BeforeEach
  void prepareInputs() throws IOException {
    sources = folder.watched();
  }

  @Test
  void badInputIsReportedAndStopsNothing() throws Exception {
    try (Watching watch = new Watching(sources)) {
      folder.file("roster/a.csv", "id,dept", "1,A", ",A", "2,A");
      folder.file("roster/b.csv", "colour", "red");
      watch.awaitCounts(Map.of("A", 2L));
      Await.until(() -> assertThat(watch.err()).contains("b.csv", "--id-column"));
      folder.file("roster/a.csv", "id,dept", "3,A");
      Files.delete(folder.path("roster/b.csv"));
      folder.file("retired/2024-03-01T10:00 #1.jsonl", "{\"id\":1}");
      watch.awaitCounts(Map.of("A", 1L));
      Await.until(
          () ->
              assertThat(watch.err())
                  .contains(
                      "a.csv:3: column \"id\" is empty",
                      "file removed: " + folder.path("roster/b.csv"),
                      "a.csv: it changed after it was found"));
    }
  }

  @Test
  void aRetiredListThatMatchesNobodyIsAProblem() throws Exception {
    folder.file("roster/a.csv", "id,dept", "1,A");
    folder.file("retired/a.csv", "id", "X1");
    try (Watching watch =
        new Watching(folder.path("roster"), "--retired", folder.path("retired"))) {
      Await.until(
          () ->
              assertThat(watch.err()).contains("none of whose ids is in the roster: --retired: "));
    }
  }

  @Test
  void resumingUnderOtherOptionsIsRefused() throws Exception {
    String savepoint;
    try (Watching watch = new Watching(sources)) {
      folder.file("roster/a.csv", "id,dept", "1,A");
      watch.awaitCounts(Map.of("A", 1L));
      savepoint = watch.stop(folder.path("saved"));
    }
    assertThat(
            Run.of(
                    "watch",
                    sources,
                    "--exact-ids",
                    "-D",
                    "execution.state-recovery.path=" + savepoint)
                .refusal())
        .contains("--exact-ids was not given, and is now on");
  }

  /**
   * Never make this savepoint anew: it stands for what users have stored. It was taken at
   * parallelism 2, after these files, which are gone so that only the state can know them.
   *
   * <pre>
   * roster/a.csv   id,dept,start,end    retired/a.csv   id,date
   *                1,Sales,,                            2,
   *                2,Sales,,                            9,
   *                3,SALES,,                            4,2021-01-01
   *                4,Legal,2020-01-01,
   *                5,인사팀,9000-01-01,
   * </pre>
   */
  @Test
  void aSavepointOfFormatOneRestoresWhole() throws Exception {
    folder.restore("savepoint-1");
    try (Watching watch =
        new Watching(
            sources,
            "-p",
            3,
            "-D",
            "execution.state-recovery.path=" + folder.path("saved").toUri())) {
      watch.awaitCounts(Map.of("Sales", 2L, "SALES", 0L, "Legal", 0L, "인사팀", 0L));

      // Each row's fate depends on a stored stamp, retire id, retire date or file name.
      folder.file("roster/0.csv", "id,dept", "1,Lost");
      folder.file(
          "roster/b.csv",
          "id,dept,start",
          "3,Legal,",
          "9,Legal,",
          "4,Legal,2020-06-01",
          "4,인사팀,2022-01-01");
      folder.file("retired/a.csv", "id", "1");
      watch.awaitCounts(Map.of("Sales", 1L, "SALES", 0L, "Legal", 1L, "인사팀", 1L, "Lost", 0L));
      Await.until(() -> assertThat(watch.err()).contains("a.csv: it changed"));
    }
  }

  @Test
  void aSavepointOfFormatOneHasChosenLatestAndKeepsThatChoice() throws Exception {
    folder.restore("savepoint-1");
    String formatOne = "execution.state-recovery.path=" + folder.path("saved").toUri();
    assertThat(Run.of("watch", sources, "-D", formatOne, "--duplicates", "replace").refusal())
        .contains("--duplicates was latest, and is now replace");
    String migrated;
    try (Watching watch = new Watching(sources, "-D", formatOne)) {
      folder.file("roster/2024-01-01.csv", "id,dept", "7,New");
      Await.until(
          () -> assertThat(watch.countsAboveZero()).isEqualTo(Map.of("Sales", 2L, "New", 1L)));
      migrated = watch.stop(folder.path("again"));
    }
    try (Watching watch =
        new Watching(sources, "-D", "execution.state-recovery.path=" + migrated)) {
      folder.file("roster/2024-01-02.csv", "id,dept", "7,Sales");
      Await.until(() -> assertThat(watch.countsAboveZero()).isEqualTo(Map.of("Sales", 3L)));
    }
  }

  /**
   * Never make this savepoint anew either. It was taken at parallelism 2, after these files.
   *
   * <pre>
   * roster/2024-01.csv   roster/2024-03.csv   retired/a.csv
   * id,dept              id,dept              id,date
   * 1,Sales              1,Sales              3,2024-02-15
   * 2,Sales              3,Legal
   * 3,Legal
   * </pre>
   */
  @Test
  void aSavepointOfFormatTwoKnowsEverySnapshot() throws Exception {
    folder.restore("savepoint-2-folders");
    try (Watching watch =
        new Watching(
            sources,
            "--snapshots",
            "names",
            "-p",
            3,
            "-D",
            "execution.state-recovery.path=" + folder.path("saved").toUri())) {
      watch.awaitCounts(Map.of("Sales", 1L, "Legal", 0L));
      // Missing in February, the retired person was hired again in March.
      folder.file("roster/2024-02.csv", "id,dept", "1,Sales", "2,Sales");
      watch.awaitCounts(Map.of("Sales", 1L, "Legal", 1L));
    }
  }

  /**
   * The fixture has read these, with no options:
   *
   * <pre>
   * versions.csv: id,dept,hire_date,exit_date,valid_from   jobs.csv: EMPLID,EMPL_RCD,EFFDT,EFFSEQ,ACTION,DEPTID
   * 1,Sales,2020-01-06,2024-03-31,2024-04-05               2,0,2020-01-06,1,HIR,Sales
   *                                                        2,1,2021-01-04,0,HIR,Legal
   * retired: 3,2024-01-31,Rescinded                        3,0,2020-01-06,0,HIR,Sales
   * </pre>
   */
  @Test
  void aSavepointOfFormatThreeKnowsVersionsJobsAndWhatWasCalledOff() throws Exception {
    folder.restore("savepoint-3");
    try (Watching watch =
        new Watching(
            sources,
            "-p",
            3,
            "-D",
            "execution.state-recovery.path=" + folder.path("saved").toUri())) {
      watch.awaitCounts(Map.of("Sales", 2L, "Legal", 0L));
      folder.file("retired/b.csv", "id,date", "3,2024-01-31");
      folder.file(
          "roster/more-versions.csv",
          "id,dept,hire_date,exit_date,valid_from",
          "1,Support,2020-01-06,,2024-04-20",
          "1,Sales,2020-01-06,,2020-01-06");
      folder.file(
          "roster/more-jobs.csv",
          "EMPLID,EMPL_RCD,EFFDT,EFFSEQ,ACTION,DEPTID",
          "2,0,2024-03-01,0,TER,Sales");
      watch.awaitCounts(Map.of("Sales", 1L, "Legal", 1L, "Support", 1L));
    }
  }

  @Test
  @Tag("external")
  void aLocalRunResumesAfterBeingStoppedOrKilled() throws Exception {
    Path first = folder.file("roster/a.csv", "id,dept", "1,A", "2,A", "3,A");
    Process stopped = startLocally(Map.of("A", 3L));
    stopped.destroy();
    stopped.waitFor();
    Files.delete(first);

    Path second = folder.file("retired/a.txt", "1");
    Process killed =
        startLocally(
            Map.of("A", 2L),
            "-D",
            "execution.checkpointing.interval=200ms",
            "-D",
            "execution.checkpointing.min-pause=0");
    try {
      long checkpoint = lastCheckpoint();
      Await.until(() -> assertThat(lastCheckpoint()).isGreaterThan(checkpoint + 1));
    } finally {
      killed.destroyForcibly().waitFor();
    }
    Files.delete(second);

    folder.file("retired/b.txt", "2");
    startLocally(Map.of("A", 1L), "-p", 2).destroyForcibly().waitFor();
  }

  private long lastCheckpoint() {
    return Stream.of(folder.path("state").toFile().list())
        .filter(
            name ->
                name.startsWith("chk-")
                    && Files.exists(folder.path("state/" + name + "/_metadata")))
        .mapToLong(name -> Long.parseLong(name.substring("chk-".length())))
        .max()
        .orElse(2);
  }

  private Process startLocally(Map<String, Long> expected, Object... options) throws IOException {
    Path out = folder.path("out");
    Process process =
        Run.javaCommand(
                "-Djava.io.tmpdir=" + folder.root(),
                "-jar",
                "target/headcount-standalone.jar",
                "watch",
                sources,
                "--state",
                folder.path("state"),
                List.of(options))
            .redirectErrorStream(true)
            .redirectOutput(out.toFile())
            .start();
    try {
      Await.until(
          () ->
              assertThat(Watching.lastCounts(Files.readString(out)))
                  .as(Files.readString(out))
                  .isEqualTo(expected));
      return process;
    } catch (AssertionError e) {
      process.destroyForcibly();
      throw e;
    }
  }
}
