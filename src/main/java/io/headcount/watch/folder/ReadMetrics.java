package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.watch.Entry;
import io.headcount.watch.feed.Arrival;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.groups.SourceReaderMetricGroup;
import org.apache.flink.types.Either;

/** The metrics of one reader of a folder, under the names of FLIP-33 where it has one. */
final class ReadMetrics {

  /** Flink's sources show this for a lag that they do not know yet. */
  private static final long UNDEFINED = -1;

  private final SourceReaderMetricGroup group;
  private final Counter filesRead;
  private final Counter failedReads;

  // A reporter's thread reads the gauges.
  private volatile long pendingBytes;
  private volatile long failingFiles;
  private volatile long lagMillis = UNDEFINED;

  ReadMetrics(SourceReaderMetricGroup group) {
    this.group = group;
    filesRead = group.counter("numFilesIn");
    failedReads = group.counter("numReadRetries");
    group.setPendingBytesGauge(() -> pendingBytes);
    group.gauge("retryingFiles", () -> failingFiles);
    group.gauge("currentFetchEventTimeLag", () -> lagMillis);
  }

  /** Counts a chunk that is being passed on. A row's time is that of its file's last change. */
  void passOn(FileChunk chunk, FileVersion file) {
    for (Either<Arrival, ProblemLine> item : chunk.items()) {
      if (item.isRight()) {
        group.getNumRecordsInErrorsCounter().inc();
      } else if (item.left().entry().kind() != Entry.Kind.END_OF_FILE) {
        group.getIOMetricGroup().getNumRecordsInCounter().inc();
      }
    }
    if (chunk.items().stream().anyMatch(Either::isLeft)) {
      lagMillis = Math.max(0, System.currentTimeMillis() - file.modified());
    }
    if (chunk.outcome() == FileChunk.Outcome.READ_TO_END) {
      filesRead.inc();
      group.getIOMetricGroup().getNumBytesInCounter().inc(file.size());
    } else if (chunk.outcome() == FileChunk.Outcome.TO_BE_RETRIED) {
      failedReads.inc();
    }
  }

  void setOpenFiles(long bytes, long failing) {
    pendingBytes = bytes;
    failingFiles = failing;
  }
}
