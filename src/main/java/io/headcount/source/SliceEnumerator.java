package io.headcount.source;

import io.headcount.read.discovery.FoundTable;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Slice;
import io.headcount.runtime.Failures;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.PendingSplitsCheckpoint;
import org.apache.flink.util.FlinkRuntimeException;
import org.jspecify.annotations.Nullable;

/**
 * Cuts surveyed files into splits on a worker thread, and assigns them as readers ask. A split's id
 * carries its input's number and its first line.
 */
final class SliceEnumerator
    implements SplitEnumerator<FileSourceSplit, PendingSplitsCheckpoint<FileSourceSplit>> {

  private final SplitEnumeratorContext<FileSourceSplit> context;
  private final Map<Integer, SurveyedFile> files;
  private final long sliceBytes;
  private final Deque<FileSourceSplit> ready = new ArrayDeque<>();
  private final Deque<Integer> waitingReaders = new ArrayDeque<>();
  private int filesCut;

  SliceEnumerator(
      SplitEnumeratorContext<FileSourceSplit> context,
      Map<Integer, SurveyedFile> files,
      long sliceBytes) {
    this.context = context;
    this.files = files;
    this.sliceBytes = sliceBytes;
  }

  @Override
  public void start() {
    files.forEach(
        (input, file) -> context.callAsync(() -> cut(input, file.found()), this::onFileCut));
  }

  private void onFileCut(Boolean done, @Nullable Throwable failure) {
    if (failure != null) {
      throw new FlinkRuntimeException("a file could not be cut into slices", failure);
    }
    filesCut++;
    assignSplits();
  }

  @Override
  public void handleSplitRequest(int reader, @Nullable String host) {
    waitingReaders.add(reader);
    assignSplits();
  }

  @Override
  public void addSplitsBack(List<FileSourceSplit> splits, int failedReader) {
    waitingReaders.removeIf(reader -> reader == failedReader);
    ready.addAll(splits);
    assignSplits();
  }

  private void assignSplits() {
    waitingReaders.retainAll(context.registeredReaders().keySet());
    while (!waitingReaders.isEmpty() && !ready.isEmpty()) {
      context.assignSplit(ready.remove(), waitingReaders.remove());
    }
    while (!waitingReaders.isEmpty() && filesCut == files.size()) {
      context.signalNoMoreSplits(waitingReaders.remove());
    }
  }

  @Override
  public void addReader(int reader) {}

  @Override
  public PendingSplitsCheckpoint<FileSourceSplit> snapshotState(long checkpoint) {
    throw new IllegalStateException("a BATCH job takes no checkpoint");
  }

  @Override
  public void close() {}

  /** Readers begin on the first slices while the rest of the file is still being scanned. */
  private boolean cut(int input, FoundTable table) throws IOException {
    InputFile file = table.table().file();
    Consumer<Slice> offer = slice -> context.runInCoordinatorThread(() -> add(input, file, slice));
    Failures.refusingForGood(() -> table.slice(sliceBytes, offer));
    return true;
  }

  private void add(int input, InputFile file, Slice slice) {
    String id = input + ":" + slice.firstLine();
    long length = slice.to() - slice.from();
    ready.add(
        new FileSourceSplit(id, file.path(), slice.from(), length, file.modified(), file.size()));
    assignSplits();
  }

  static int inputOf(FileSourceSplit split) {
    return Integer.parseInt(split.splitId().substring(0, split.splitId().indexOf(':')));
  }

  static Slice sliceOf(FileSourceSplit split) {
    long firstLine = Long.parseLong(split.splitId().substring(split.splitId().indexOf(':') + 1));
    return new Slice(split.offset(), split.offset() + split.length(), firstLine);
  }
}
