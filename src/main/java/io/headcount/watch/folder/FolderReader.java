package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.watch.feed.Arrival;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.types.Either;

/**
 * Reads the files that it is handed on a thread of its own, a chunk at a time. The task's thread
 * only passes chunks on, so no slow file holds up a checkpoint.
 */
final class FolderReader implements SourceReader<Either<Arrival, ProblemLine>, FolderSplit> {

  private final FolderSource source;
  private final SourceReaderContext context;
  private final ReadMetrics metrics;
  private final ExecutorService worker = Executors.newSingleThreadExecutor(FolderReader::daemon);
  private final List<OpenFile> files = new ArrayList<>();
  private volatile CompletableFuture<Void> available = new CompletableFuture<>();
  private boolean asked;

  /**
   * A file and its next chunk.
   *
   * @param split says how far the file has been passed on
   * @param waits whether the chunk comes only after a pause, in which other files can be read
   * @param isRetry whether the last attempt to read the file failed
   */
  private record OpenFile(
      FolderSplit split,
      FileReading reading,
      CompletableFuture<FileChunk> next,
      boolean waits,
      boolean isRetry) {}

  FolderReader(FolderSource source, SourceReaderContext context) {
    this.source = source;
    this.context = context;
    this.metrics = new ReadMetrics(context.metricGroup());
  }

  @Override
  public void start() {}

  @Override
  public InputStatus pollNext(ReaderOutput<Either<Arrival, ProblemLine>> out) {
    available = available.isDone() ? new CompletableFuture<>() : available;
    for (OpenFile file : files) {
      if (file.next().isDone()) {
        FileChunk chunk = file.next().join();
        files.remove(file);
        if (chunk.pause() != null) {
          boolean isRetry = chunk.outcome() == FileChunk.Outcome.TO_BE_RETRIED;
          readOn(file.split().readTo(chunk.linesDone()), file.reading(), chunk.pause(), isRetry);
        }
        metrics.passOn(chunk, file.split().file());
        measureOpenFiles();
        chunk.items().forEach(out::collect);
        return InputStatus.MORE_AVAILABLE;
      }
    }
    if (!asked && files.stream().allMatch(OpenFile::waits)) {
      asked = true;
      context.sendSplitRequest();
    }
    return InputStatus.NOTHING_AVAILABLE;
  }

  private void measureOpenFiles() {
    metrics.setOpenFiles(
        files.stream().mapToLong(file -> file.split().file().size()).sum(),
        files.stream().filter(OpenFile::isRetry).count());
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task's thread joins the chunk itself.
  private void readOn(FolderSplit split, FileReading reading, Duration pause, boolean isRetry) {
    boolean waits = !pause.isZero() && reading.givesWay();
    Executor executor =
        pause.isZero()
            ? worker
            : CompletableFuture.delayedExecutor(pause.toMillis(), TimeUnit.MILLISECONDS, worker);
    CompletableFuture<FileChunk> next = CompletableFuture.supplyAsync(reading::next, executor);
    files.add(new OpenFile(split, reading, next, waits, isRetry));
    next.whenComplete((chunk, failure) -> available.complete(null));
  }

  @Override
  public List<FolderSplit> snapshotState(long checkpointId) {
    return files.stream().map(OpenFile::split).toList();
  }

  @Override
  public CompletableFuture<Void> isAvailable() {
    return available;
  }

  @Override
  public void addSplits(List<FolderSplit> more) {
    more.forEach(
        split ->
            readOn(
                split,
                new FileReading(source, split, InstantSource.system()),
                Duration.ZERO,
                false));
    measureOpenFiles();
    asked = false;
  }

  @Override
  public void notifyNoMoreSplits() {}

  @Override
  public void close() {
    files.forEach(file -> worker.execute(file.reading()::close));
    worker.shutdown();
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "headcount-read-files");
    thread.setDaemon(true);
    return thread;
  }
}
