package io.headcount.watch.folder;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.jspecify.annotations.Nullable;

/** Lists the folder again and again, and hands each new file to a reader that is free. */
final class FolderEnumerator implements SplitEnumerator<FolderSplit, FolderState> {

  private static final String CHANGED =
      "it changed after it was found, and the change is not counted. Put the new rows in a file with a new name.";

  /** Stands for the size of a file whose removal has been reported. */
  private static final long REMOVED = -1;

  private static final long LIST_EVERY_MILLIS = 300;

  private final FolderFeed folder;
  private final SplitEnumeratorContext<FolderSplit> context;
  private final Map<String, FileVersion> seen = new TreeMap<>();
  private final Deque<FolderSplit> waiting;
  private final Set<Integer> freeReaders = new LinkedHashSet<>();
  private Set<FileVersion> lastListing = Set.of();
  private boolean failing;

  FolderEnumerator(
      FolderFeed folder, SplitEnumeratorContext<FolderSplit> context, FolderState state) {
    this.folder = folder;
    this.context = context;
    this.waiting = new ArrayDeque<>(state.waiting());
    state.seen().forEach(file -> seen.put(file.name(), file));
  }

  @Override
  public void start() {
    context.callAsync(folder::list, this::listed, 0, LIST_EVERY_MILLIS);
  }

  /** A file must look the same twice running, in case it is being copied in and not renamed. */
  private void listed(List<FileVersion> files, @Nullable Throwable failure) {
    if (failure != null && !failing) {
      waiting.add(
          new FolderSplit(
              new FileVersion("", 0, 0),
              0,
              "the folder cannot be listed for now: " + failure.getMessage()));
    }
    failing = failure != null;
    if (!failing) {
      for (FileVersion file : files) {
        if (lastListing.contains(file) && !file.equals(seen.get(file.name()))) {
          waiting.add(new FolderSplit(file, 0, seen.put(file.name(), file) == null ? "" : CHANGED));
        }
      }
      noteRemovals(files);
      lastListing = new HashSet<>(files);
    }
    handOut();
  }

  private void noteRemovals(List<FileVersion> files) {
    Set<String> present = files.stream().map(FileVersion::name).collect(Collectors.toSet());
    for (Map.Entry<String, FileVersion> known : seen.entrySet()) {
      if (!present.contains(known.getKey()) && known.getValue().size() != REMOVED) {
        known.setValue(new FileVersion(known.getKey(), REMOVED, 0));
        waiting.add(
            new FolderSplit(
                known.getValue(),
                0,
                "it was removed. Its rows still count, but only the job's state has them now."));
      }
    }
  }

  @Override
  public void handleSplitRequest(int reader, @Nullable String host) {
    freeReaders.add(reader);
    handOut();
  }

  @Override
  public void addSplitsBack(List<FolderSplit> splits, int reader) {
    freeReaders.remove(reader);
    waiting.addAll(splits);
  }

  @Override
  public void addReader(int reader) {}

  @Override
  public FolderState snapshotState(long checkpointId) {
    return new FolderState(List.copyOf(seen.values()), List.copyOf(waiting));
  }

  @Override
  public void close() {}

  private void handOut() {
    freeReaders.retainAll(context.registeredReaders().keySet());
    for (Iterator<Integer> readers = freeReaders.iterator();
        readers.hasNext() && !waiting.isEmpty(); ) {
      context.assignSplit(waiting.removeFirst(), readers.next());
      readers.remove();
    }
  }
}
