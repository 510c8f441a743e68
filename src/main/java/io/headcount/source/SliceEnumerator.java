package io.headcount.source;

import io.headcount.read.discovery.FoundTable;
import io.headcount.read.discovery.SurveyedFile;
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
import org.apache.flink.util.FlinkRuntimeException;
import org.jspecify.annotations.Nullable;

/** Cuts surveyed files into slices on a worker thread, and assigns them as readers ask. */
final class SliceEnumerator implements SplitEnumerator<FileSlice, Void> {

  private final SplitEnumeratorContext<FileSlice> context;
  private final Map<Integer, SurveyedFile> files;
  private final long sliceBytes;
  private final Deque<FileSlice> ready = new ArrayDeque<>();
  private final Deque<Integer> waitingReaders = new ArrayDeque<>();
  private int filesCut;

  SliceEnumerator(
      SplitEnumeratorContext<FileSlice> context,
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
  public void addSplitsBack(List<FileSlice> splits, int failedReader) {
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
  public Void snapshotState(long checkpoint) {
    throw new IllegalStateException(SliceSource.NO_CHECKPOINTS);
  }

  @Override
  public void close() {}

  /** Readers begin on the first slices while the rest of the file is still being scanned. */
  private boolean cut(int input, FoundTable table) throws IOException {

    Consumer<Slice> offer = slice -> context.runInCoordinatorThread(() -> add(input, slice));
    Failures.refusingForGood(() -> table.slice(sliceBytes, offer));
    return true;
  }

  private void add(int input, Slice slice) {
    ready.add(new FileSlice(input, slice));
    assignSplits();
  }
}
