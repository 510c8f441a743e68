package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.HeadcountJob;
import io.headcount.testing.Await;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.TestFlink;
import io.headcount.testing.Watching;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an operator can see of a watch: its metrics and its log. */
@Tag("external")
class WatchMonitoringIT extends InFolder {

  private static void awaitMetric(String pattern, long value) {
    Await.until(() -> assertThat(TestFlink.metric(pattern)).as(pattern).containsExactly(value));
  }

  private void export(String month, int people) {
    Stream<String> rows = IntStream.range(0, people).mapToObj(id -> "E7" + id + ",Sales");
    folder.file("roster/" + month + ".csv", "id,dept", rows.collect(Collectors.joining("\n")));
  }

  @Test
  void theReadsOfAFolderAreMetered() throws Exception {
    Path file = folder.file("roster/a.csv", "id,dept", "1,A", "2,A", ",A");
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    long before = System.currentTimeMillis();
    try (Watching watch = new Watching("--employees", file.getParent(), "-p", 1)) {
      watch.awaitCounts(Map.of("A", 2L));
      String source = "\\.Source: Watch roster folder\\.0\\.";
      awaitMetric(source + "numRecordsIn", 2);
      awaitMetric(source + "numRecordsInErrors", 1);
      awaitMetric(source + "numBytesIn", Files.size(file));
      awaitMetric("numFilesIn", 1);
      awaitMetric("pendingBytes", 0);
      awaitMetric("unassignedSplits", 0);
      awaitMetric("numFailedListings", 0);
      assertThat(TestFlink.metric("currentFetchEventTimeLag").get(0))
          .isGreaterThanOrEqualTo(before);

      Files.move(file.getParent(), folder.path("away"));
      Await.until(() -> assertThat(TestFlink.metric("numFailedListings").get(0)).isPositive());
    }
  }

  @Test
  void aSnapshotIsMeteredWhileItIsHeldAlsoAfterAResume() throws Exception {
    export("2024-01", 15);
    export("2024-02", 2);
    List<Object> job =
        List.of("--employees", folder.path("roster"), "--snapshots", "names", "-p", 1);
    String savepoint;
    try (Watching watch = new Watching(job)) {
      watch.awaitCounts(Map.of("Sales", 15L));
      awaitMetric("heldSnapshots", 1);
      savepoint = watch.stop(folder.path("saved"));
    }
    try (Watching watch = new Watching(job, "-D", "execution.state-recovery.path=" + savepoint)) {
      watch.awaitCounts(Map.of("Sales", 15L));
      awaitMetric("heldSnapshots", 1);
      export("2024-02", 14);
      awaitMetric("heldSnapshots", 0);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLocalRunLogsOnlyIfAskedAndThenNoCell(boolean isAsked) throws Exception {
    export("2024-01", 15);
    export("2024-02", 2);
    folder.file("roster/2023-12.csv", "Ada Lovelace,Sales");
    Path err = folder.path("err");
    Process process =
        Run.javaCommand(
                isAsked
                    ? List.of("-Dorg.slf4j.simpleLogger.log.io.headcount.watch=info")
                    : List.of(),
                "-Djava.io.tmpdir=" + root,
                List.of("-cp", System.getProperty("java.class.path"), HeadcountJob.class.getName()),
                List.of("watch", folder.path("roster"), "--snapshots", "names"))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(err.toFile())
            .start();
    try {
      Await.until(
          () -> assertThat(Files.readString(err)).contains("headcount: snapshot held back"));
    } finally {
      process.destroyForcibly().waitFor();
    }
    String log =
        Files.readAllLines(err).stream()
            .filter(line -> line.contains(" io.headcount.watch."))
            .collect(Collectors.joining("\n"));
    if (isAsked) {
      assertThat(log)
          .contains("Found the new file", "Gave up on", "2024-01.csv to its end at line 16")
          .contains("2024-01.csv takes effect", "2024-02.csv is held back")
          .doesNotContain("E71", "Sales", "Lovelace");
    } else {
      assertThat(log).isEmpty();
    }
  }
}
