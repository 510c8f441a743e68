package io.headcount.watch.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.Role;
import io.headcount.testing.Await;
import io.headcount.watch.TestSettings;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.metrics.groups.SourceReaderMetricGroup;
import org.apache.flink.metrics.testutils.MetricListener;
import org.apache.flink.runtime.metrics.groups.InternalSourceReaderMetricGroup;
import org.apache.flink.runtime.metrics.groups.InternalSplitEnumeratorMetricGroup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileReadingTest {

  @TempDir Path root;
  private FolderFeed feed;
  private Instant now = Instant.now();

  @BeforeEach
  void watchTheFolder() throws IOException {
    feed = FolderFeed.at(root.toString());
  }

  private FolderSource source() {
    return new FolderSource(feed, Role.ROSTER, TestSettings.of(null));
  }

  private FileReading reading(FileVersion file, FileVersion earlier) {
    return new FileReading(source(), FolderSplit.toRead(file, earlier), () -> now);
  }

  private FileVersion append(String text) throws IOException {
    Files.writeString(
        root.resolve("a.csv"), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    FolderLister lister = new FolderLister(feed, List.of());
    lister.call();
    now = Instant.now();
    return lister.call().settled().get(0);
  }

  private static List<String> said(FileChunk portion) {
    return portion.items().stream()
        .map(
            item ->
                item.isRight()
                    ? item.right().kind()
                    : item.left().entry().kind() + " " + item.left().entry().row().group())
        .toList();
  }

  @Test
  void halfALineIsNotReadWhileTheCopyMayGoOn() throws IOException {
    FileVersion half = append("id,dept\n1,Legal\n2,Sal");
    FileReading stalled = reading(half, null);
    assertThat(said(stalled.next())).containsExactly("ROW Legal");

    FileVersion whole = append("es\n");
    now = now.plus(FileReading.QUIET);
    FileChunk rest = stalled.next();
    assertThat(said(rest)).isEmpty();
    assertThat(rest.pause()).isNull();
    assertThat(said(reading(whole, half).next())).endsWith("ROW Sales");
  }

  @Test
  void aLastLineWithNoBreakCountsOnceTheFileIsQuietAndIsTakenBackIfItGrows() throws IOException {
    FileVersion half = append("id,dept\n2,Sal");
    FileReading stalled = reading(half, null);
    assertThat(stalled.next().pause()).isPositive();
    now = now.plus(FileReading.QUIET);
    assertThat(said(stalled.next())).containsExactly("ROW Sal");

    assertThat(said(reading(append("es\n"), half).next())).containsExactly("UNDO Sal", "ROW Sales");
  }

  @Test
  void halfALineIsTakenBackEvenIfTheFileGrowsTwiceBeforeItIsRead() throws IOException {
    FileVersion half = append("id,dept\n2,Sal");
    FileVersion passed = append("es\n");
    FileVersion whole = append("3,Legal\n");
    assertThat(said(reading(passed, half).next())).containsExactly("UNDO Sal");
    assertThat(said(reading(whole, passed).next())).containsExactly("ROW Sales", "ROW Legal");
  }

  @Test
  void aFileThatFormatOneSawRemovedIsReportedWhenItComesBack() throws IOException {
    FileVersion removed = new FileVersion("a.csv", -1, 0, FileVersion.UNKNOWN);
    assertThat(said(reading(append("id,dept\n1,A\n"), removed).next()))
        .containsExactly("file changed");
  }

  @Test
  void aCopyThatStallsBeforeItsFirstByteOrWithinQuotesIsNoProblem() throws IOException {
    FileVersion empty = append("");
    assertThat(said(reading(empty, null).next())).isEmpty();
    FileVersion open = append("id,dept\n1,\"Sal");
    assertThat(said(reading(open, empty).next())).isEmpty();
    assertThat(said(reading(append("es\"\n"), open).next())).containsExactly("ROW Sales");
  }

  @Test
  void aFileThatIsRewrittenIsReportedAndNotRead() throws IOException {
    FileVersion first = append("id,dept\n1,A\n");
    Files.delete(root.resolve("a.csv"));
    assertThat(said(reading(append("id,dept\n2,B\n3,B\n"), first).next()))
        .containsExactly("file changed");
  }

  @Test
  void aLargeFileThatHasGrownAndChangedInTheMiddleIsReported() throws IOException {
    String rows = "1,A\n".repeat(50_000);
    FileVersion first = append("id,dept\n" + rows + "2,A\n" + rows);
    Files.delete(root.resolve("a.csv"));

    assertThat(said(reading(append("id,dept\n" + rows + "2,B\n" + rows + "3,A\n"), first).next()))
        .containsExactly("file changed");
  }

  @Test
  void aFingerprintOfAnEarlierFormatStillKnowsItsFileAndIsThenRenewed() throws IOException {
    FileVersion first = append("id,dept\n1,A\n");
    CRC32 ends = new CRC32();
    ends.update("id,dept\n1,A\n".repeat(2).getBytes(UTF_8));
    FileVersion stored = new FileVersion("a.csv", first.size(), first.modified(), ends.getValue());

    assertThat(new FolderLister(feed, List.of(stored)).call().settled()).containsExactly(first);
    assertThat(said(reading(append("2,B\n"), stored).next())).containsExactly("ROW A", "ROW B");
  }

  @Test
  void aFileThatCannotBeReadForNowIsReportedOnceAndTriedAgain() throws IOException {
    FileReading reading = reading(append("id,dept\n1,A\n"), null);
    Path away = Files.move(root.resolve("a.csv"), root.resolve(".away"));
    assertThat(said(reading.next())).containsExactly("file not read");
    FileChunk again = reading.next();
    assertThat(again.items()).isEmpty();
    assertThat(again.pause()).isPositive();

    Files.move(away, root.resolve("a.csv"));
    assertThat(said(reading.next())).containsExactly("ROW A");
  }

  private FolderReader reader(MetricListener metrics) {
    SourceReaderMetricGroup group = InternalSourceReaderMetricGroup.mock(metrics.getMetricGroup());
    return new FolderReader(source(), stub(SourceReaderContext.class, group));
  }

  /** Does nothing, and gives the answer from each method that returns its type. */
  private static <T> T stub(Class<T> type, Object answer) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                method.getReturnType().isInstance(answer) ? answer : null));
  }

  @Test
  void aFileIsMeteredWhileItIsRetried() throws IOException {
    FolderSplit split = FolderSplit.toRead(append("id,dept\n1,A\n"), null);
    Path away = Files.move(root.resolve("a.csv"), root.resolve(".away"));
    MetricListener metrics = new MetricListener();
    try (FolderReader reader = reader(metrics)) {
      reader.addSplits(List.of(split));
      pollUntilRetrying(1, reader, metrics);
      assertThat(metrics.<Long>getGauge("pendingBytes").orElseThrow().getValue())
          .isEqualTo(split.file().size());
      assertThat(metrics.getCounter("numReadRetries").orElseThrow().getCount()).isOne();

      Files.move(away, root.resolve("a.csv"));
      pollUntilRetrying(0, reader, metrics);
      assertThat(metrics.getCounter("numFilesIn").orElseThrow().getCount()).isOne();
    }
  }

  @Test
  @SuppressWarnings("unchecked") // The stub is given no split.
  void aFileThatWaitsForAReaderIsMetered() throws IOException {
    FileVersion file = append("id,dept\n1,A\n");
    FolderState state =
        new FolderState(List.of(file), List.of(FolderSplit.toRead(file, null)), List.of());
    MetricListener metrics = new MetricListener();
    Object group = new InternalSplitEnumeratorMetricGroup(metrics.getMetricGroup());
    try (FolderEnumerator enumerator =
        new FolderEnumerator(source(), stub(SplitEnumeratorContext.class, group), state)) {
      enumerator.start();
      assertThat(metrics.<Long>getGauge("enumerator", "unassignedSplits").orElseThrow().getValue())
          .isOne();
    }
  }

  @SuppressWarnings("unchecked") // The stub ignores what it is given.
  private static void pollUntilRetrying(long files, FolderReader reader, MetricListener metrics) {
    Await.until(
        () -> {
          reader.pollNext(stub(ReaderOutput.class, null));
          assertThat(metrics.<Long>getGauge("retryingFiles").orElseThrow().getValue())
              .isEqualTo(files);
        });
  }

  /** Opening a pipe blocks until somebody writes to it. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aSlowFileDoesNotHoldUpACheckpoint() throws Exception {
    Path pipe = root.resolve("slow.csv");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    FolderSplit slow =
        FolderSplit.toRead(
            new FileVersion("slow.csv", 0, pipe.toFile().lastModified(), FileVersion.UNKNOWN),
            null);
    try (FolderReader reader = reader(new MetricListener())) {
      reader.addSplits(List.of(slow));
      assertThat(reader.pollNext(null)).isEqualTo(InputStatus.NOTHING_AVAILABLE);
      assertThat(reader.snapshotState(1)).containsExactly(slow);
      Files.newOutputStream(pipe).close();
    }
  }

  @Test
  void aSplitOfFormatOneGoesOnFromItsLine() throws IOException {
    FileVersion file = append("id,dept\n1,A\n2,B\n");
    DataOutputSerializer stored = new DataOutputSerializer(64);
    stored.writeUTF(file.name());
    stored.writeLong(file.size());
    stored.writeLong(file.modified());
    stored.writeLong(2);
    stored.writeUTF("");
    FolderSplit split = FolderState.SPLIT_FORMAT.deserialize(1, stored.getCopyOfBuffer());
    assertThat(said(new FileReading(source(), split, () -> now).next())).containsExactly("ROW B");
  }
}
