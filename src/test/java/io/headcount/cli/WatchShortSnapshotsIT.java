package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Watching;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Exports that stopped half-way. Each has a department of its own, which would be listed for ever,
 * if only at 0, had it taken effect for a moment.
 */
class WatchShortSnapshotsIT extends InFolder {

  private List<Object> sources;
  private List<Object> snapshots;

  @BeforeEach
  void prepareInputs() throws IOException {
    sources = folder.watched();
    snapshots = List.of(sources, "--snapshots", "names");
  }

  private static String rows(int from, int until, String rest) {
    return IntStream.range(from, until).mapToObj(id -> id + "," + rest).collect(joining("\n"));
  }

  private void export(String name, int from, int until, String dept) {
    folder.file("roster/" + name + ".csv", "id,dept", rows(from, until, dept));
  }

  private static void awaitProblem(Watching watch, String... parts) {
    Await.until(() -> assertThat(watch.err()).contains(parts));
  }

  private static List<String> from(Object savepoint) {
    return List.of("-D", "execution.state-recovery.path=" + savepoint);
  }

  @Test
  void oneThatIsThereAtTheStartNeverShowsThoughItIsFirstByNameAndQuickerToRead() throws Exception {
    export("Jan 2024", 0, 5000, "A");
    export("Feb 2024", 0, 9, "Never");
    try (Watching watch = new Watching(snapshots, "-p", 3)) {
      awaitProblem(
          watch,
          "Feb 2024.csv: it lacks 4,991 of the 5,000 people of 2024-01-31",
          "--allow-empty-snapshots");
      export("Mar 2024", 0, 10, "Never");
      awaitProblem(watch, "Mar 2024.csv: it lacks 4,990 of the 5,000 people of 2024-01-31");
      export("Apr 2024", 0, 4000, "B");
      watch.awaitCounts(Map.of("A", 0L, "B", 4000L));
    }
  }

  @Test
  void itTakesEffectOnceItIsWholeAndStaysSoIfItIsCutAgain() throws Exception {
    export("2024-01", 0, 15, "A");
    export("2024-02", 0, 9, "Never");
    try (Watching watch = new Watching(snapshots, "-p", 2)) {
      awaitProblem(watch, "2024-02.csv: it lacks 6 of the 15");
      export("2024-02", 0, 10, "B");
      watch.awaitCounts(Map.of("A", 0L, "B", 10L));
      export("2024-02", 0, 2, "Never");
      awaitProblem(watch, "2024-02.csv: it lacks 13 of the 15");

      export("2024-03 north", 0, 4, "C");
      awaitProblem(watch, "2024-03 north.csv: it lacks 6 of the 10");
      watch.awaitCounts(Map.of("A", 0L, "B", 10L));
      export("2024-03 south", 4, 9, "C");
      watch.awaitCounts(Map.of("A", 0L, "B", 0L, "C", 9L));
    }
  }

  @Test
  void whoeverHasAnExitDateInTheRosterOrTheRetiredListIsNotLacking() throws Exception {
    folder.file("roster/2024-01.csv", "id,dept,end", rows(0, 9, "A,"), rows(9, 15, "A,2024-02-10"));
    export("2024-02", 0, 3, "B");
    try (Watching watch = new Watching(snapshots, "-p", 2)) {
      awaitProblem(watch, "lacks 6 of the 15");
      assertThat(
              Run.of("count", "--snapshots", "names", "--employees", folder.path("roster"))
                  .refusal())
          .contains("lacks 6 of the 15");
      folder.file("retired/a.csv", "id,date", "3,2024-02-12");
      watch.awaitCounts(Map.of("A", 0L, "B", 3L));
    }
  }

  @Test
  void oneThatCameFirstGivesWayToTheWholeOneBeforeIt() throws Exception {
    export("2024-02", 0, 9, "B");
    try (Watching watch = new Watching(snapshots)) {
      watch.awaitCounts(Map.of("B", 9L));
      export("2024-01", 0, 14, "A");
      watch.awaitCounts(Map.of("A", 14L, "B", 0L));
      awaitProblem(watch, "2024-02.csv: it lacks 5 of the 14");
    }
  }

  @Test
  void filesThatWereReadWithNoChoiceAreJudgedWhenItIsMade() throws Exception {
    export("2024-01", 0, 14, "A");
    export("2024-02", 14, 16, "B");
    String savepoint;
    try (Watching watch = new Watching(sources)) {
      watch.awaitCounts(Map.of("A", 14L, "B", 2L));
      savepoint = watch.stop(folder.path("saved"));
    }
    try (Watching watch = new Watching(snapshots, from(savepoint), "-p", 2)) {
      awaitProblem(watch, "2024-02.csv: it lacks 14 of the 14");
      watch.awaitCounts(Map.of("A", 14L, "B", 0L));
    }
  }

  @Test
  void theOptionLetsItInAndIsNeededOnlyOnce() throws Exception {
    export("2024-01", 0, 20, "A");
    export("2024-02", 0, 9, "B");
    String savepoint;
    try (Watching watch = new Watching(snapshots, "-p", 2)) {
      awaitProblem(watch, "lacks 11 of the 20");
      savepoint = watch.stop(folder.path("saved"));
    }
    try (Watching watch = new Watching(snapshots, from(savepoint), "--allow-empty-snapshots")) {
      watch.awaitCounts(Map.of("A", 0L, "B", 9L));
      savepoint = watch.stop(folder.path("saved"));
    }
    export("2024-03", 0, 1, "Never");
    try (Watching watch = new Watching(snapshots, from(savepoint), "-p", 3)) {
      awaitProblem(watch, "2024-03.csv: it lacks 8 of the 9 people of 2024-02-29");
      watch.awaitCounts(Map.of("A", 0L, "B", 9L));
    }
  }

  /**
   * Never make this savepoint anew. It was taken at parallelism 2, after these files.
   *
   * <pre>
   * roster/2024-01.csv   ids 0 to 14 in Sales
   * roster/2024-02.csv   ids 0 to 7 in Legal, held back
   * retired/a.csv        14,2024-02-10
   * </pre>
   */
  @Test
  void aSavepointOfFormatFourKnowsWhatIsHeldAndWhoHasRetired() throws Exception {
    folder.restore("savepoint-4");
    try (Watching watch = new Watching(snapshots, from(folder.path("saved").toUri()), "-p", 3)) {
      awaitProblem(watch, "2024-02.csv: it lacks 6 of the 15");
      watch.awaitCounts(Map.of("Sales", 14L));
      export("2024-02 rest", 8, 9, "Legal");
      watch.awaitCounts(Map.of("Sales", 0L, "Legal", 9L));
    }
  }
}
