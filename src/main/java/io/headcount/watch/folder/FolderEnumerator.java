package io.headcount.watch.folder;

import io.headcount.read.schema.SnapshotDates;
import io.headcount.runtime.Failures;
import io.headcount.watch.WatchProblem;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.metrics.Counter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands each file that is new or has changed to a reader that is free. Snapshots all go to one
 * reader, oldest first, so that none ends before the one that it is to be compared with.
 */
final class FolderEnumerator implements SplitEnumerator<FolderSplit, FolderState> {

  private static final Logger LOG = LoggerFactory.getLogger(FolderEnumerator.class);
  private static final long LIST_EVERY_MILLIS = 300;

  private final FolderSource source;
  private final FolderLister lister;
  private final SplitEnumeratorContext<FolderSplit> context;
  private final Map<String, FileVersion> seen = new TreeMap<>();
  private final Set<String> removed;
  private final Deque<FolderSplit> waiting;
  private final Set<Integer> freeReaders = new LinkedHashSet<>();
  private final Counter failedListings;
  private Set<String> reportedUnlisted = Set.of();
  private boolean cannotList;

  /** A reporter's thread reads this. */
  private volatile long unassigned;

  FolderEnumerator(
      FolderSource source, SplitEnumeratorContext<FolderSplit> context, FolderState state) {
    this.source = source;
    this.lister = new FolderLister(source.folder(), state.seen());
    this.context = context;
    this.failedListings = context.metricGroup().counter("numFailedListings");
    this.removed = new TreeSet<>(state.removed());
    this.waiting = new ArrayDeque<>(state.waiting());
    this.unassigned = waiting.size();
    state.seen().forEach(file -> seen.put(file.name(), file));
  }

  @Override
  public void start() {
    LOG.info(
        "Watching {}; {} files are known, and {} wait",
        source.folder().given(),
        seen.size(),
        waiting.size());
    context.metricGroup().setUnassignedSplitsGauge(() -> unassigned);
    context.callAsync(lister, this::listed, 0, LIST_EVERY_MILLIS);
  }

  private void listed(FolderLister.Listing listing, @Nullable Throwable failure) {
    logChangeOfListing(failure);
    if (failure != null) {
      failedListings.inc();
      reportUnlisted(Map.of("", "the folder cannot be listed for now: " + failure.getMessage()));
    } else {
      reportUnlisted(listing.unlisted());
      for (FileVersion file : listing.settled()) {
        FileVersion earlier = seen.put(file.name(), file);
        if (earlier == null || !earlier.asListed().equals(file.asListed())) {
          LOG.info(
              "Found {} file {}",
              earlier == null ? "the new" : "the changed",
              source.folder().shown(file));
          waiting.add(FolderSplit.toRead(file, earlier));
        }
      }
      reportRemovals(listing.names());
    }
    handOut();
  }

  /** The folder is listed several times a second, so a failure that lasts is logged once. */
  private void logChangeOfListing(@Nullable Throwable failure) {
    if (failure != null && !cannotList) {
      String kind = Failures.rootCause(failure).getClass().getSimpleName();
      LOG.warn("Could not list {} ({}); it will be tried again", source.folder().given(), kind);
    } else if (failure == null && cannotList) {
      LOG.info("{} can be listed again", source.folder().given());
    }
    cannotList = failure != null;
  }

  private void reportUnlisted(Map<String, String> unlisted) {
    for (Map.Entry<String, String> file : unlisted.entrySet()) {
      if (!reportedUnlisted.contains(file.getKey())) {
        waiting.add(
            FolderSplit.toReport(WatchProblem.FILE_NOT_READ, file.getKey(), file.getValue()));
      }
    }
    reportedUnlisted = unlisted.keySet();
  }

  private void reportRemovals(Set<String> present) {
    removed.removeIf(present::contains);
    for (String name : seen.keySet()) {
      if (!present.contains(name) && removed.add(name)) {
        String why =
            "it was removed. The rows that were read still count, but only the job's state has them now.";
        waiting.add(FolderSplit.toReport(WatchProblem.FILE_REMOVED, name, why));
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
    return new FolderState(List.copyOf(seen.values()), List.copyOf(waiting), List.copyOf(removed));
  }

  @Override
  public void close() {}

  private void handOut() {
    freeReaders.retainAll(context.registeredReaders().keySet());
    if (source.holdsSnapshots()) {
      handOutOldest();
    } else {
      handOutInTurn();
    }
    unassigned = waiting.size();
  }

  private void handOutInTurn() {
    for (Iterator<Integer> readers = freeReaders.iterator();
        readers.hasNext() && !waiting.isEmpty(); ) {
      context.assignSplit(waiting.removeFirst(), readers.next());
      readers.remove();
    }
  }

  /** Waits until all readers are free, since after a resume any may have a file to finish. */
  private void handOutOldest() {
    if (freeReaders.size() == context.currentParallelism() && !waiting.isEmpty()) {
      FolderSplit oldest = Collections.min(waiting, Comparator.comparing(this::dayOf));
      waiting.remove(oldest);
      freeReaders.remove(0);
      context.assignSplit(oldest, 0);
    }
  }

  private LocalDate dayOf(FolderSplit split) {
    return SnapshotDates.inPath(split.file().name(), source.settings().reading().dates()).stream()
        .findFirst()
        .orElse(LocalDate.MIN);
  }
}
