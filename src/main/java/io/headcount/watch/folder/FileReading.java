package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import io.headcount.watch.Entry;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.feed.Arrival;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads one split to its end, whatever happens to the file meanwhile. A failure that may be
 * temporary is retried for ever, and a last line with no line break waits until the file has been
 * quiet.
 *
 * <p>A file that has grown is read again from its top, which changes nothing for the rows that it
 * had. Its earlier last line is taken back, in case that was half a line after all.
 */
final class FileReading {

  static final Duration QUIET = Duration.ofSeconds(10);

  private static final Logger LOG = LoggerFactory.getLogger(FileReading.class);
  private static final Duration FIRST_RETRY = Duration.ofMillis(500);
  private static final int MOST_DOUBLINGS = 10;
  private static final int ROWS_PER_CHUNK = 1024;

  private final FolderSource source;
  private final FolderFeed folder;
  private final FolderSplit split;
  private final InstantSource clock;
  private final Instant quietAt;

  private List<Either<Arrival, ProblemLine>> items = new ArrayList<>();
  private FileChunk.Outcome outcome = FileChunk.Outcome.NOT_AT_END;
  private long linesDone;
  private int failures;
  private boolean endsInMidLine;
  private @Nullable FileRows rows;

  /** The row that was read last. It is put out once it is known not to be half a line. */
  private FileRows.@Nullable Line held;

  private FileRows.@Nullable Line earlierLast;

  FileReading(FolderSource source, FolderSplit split, InstantSource clock) {
    this.source = source;
    this.folder = source.folder();
    this.split = split;
    this.clock = clock;
    this.linesDone = split.linesDone();
    this.quietAt =
        Instant.ofEpochMilli(Math.min(clock.millis(), split.file().modified())).plus(QUIET);
  }

  FileChunk next() {
    items = new ArrayList<>();
    outcome = FileChunk.Outcome.NOT_AT_END;
    Duration pause;
    try {
      pause = split.noticeKind() == null ? read() : report(split.noticeKind(), split.notice());
    } catch (IOException | UncheckedIOException | Refusal failure) {
      pause = afterFailure(failure);
      close();
    }
    if (pause == null) {
      close();
    }
    return new FileChunk(items, linesDone, pause, outcome);
  }

  /** Whether other files may be read in a pause. A snapshot keeps its turn unless it has failed. */
  boolean givesWay() {
    return !source.holdsSnapshots() || failures > 0;
  }

  void close() {
    IOUtils.closeQuietly(rows);
    rows = null;
    held = null;
  }

  /** Returns the pause before there is more, or null if there is no more. */
  private @Nullable Duration read() throws IOException {
    if (rows == null) {
      FileVersion earlier = source.holdsSnapshots() ? null : split.earlier();
      if (isOutdated()) {
        if (!hasGrown()) {
          return report(
              WatchProblem.FILE_NOT_READ, "it was changed before it was read to its end.");
        }
        // The next split can take back only this version's last line, so take back the one before.
        takeBack(earlier != null && continues(earlier) ? lastLineOf(earlier) : null);
        return null;
      }
      if (earlier != null && !continues(earlier)) {
        return report(
            WatchProblem.FILE_CHANGED,
            "it changed after it was found, and the change is not counted. Put the new rows in a file with a new name.");
      }
      LOG.info("Reading {} ({} bytes) after line {}", name(), split.file().size(), linesDone);
      endsInMidLine = folder.endsInMidLine(split.file());
      earlierLast = earlier == null ? null : lastLineOf(earlier);
      rows = new FileRows(source, split.file());
    }
    for (int row = 0; row < ROWS_PER_CHUNK; row++) {
      FileRows.Line line = rows.nextAfter(linesDone);
      if (line == null) {
        return finish(rows);
      }
      release(UnaryOperator.identity());
      held = line;
    }
    return Duration.ZERO;
  }

  private @Nullable Duration finish(FileRows read) throws IOException {
    if (endsInMidLine && !untilQuiet().isZero()) {
      return untilQuiet();
    }
    Path path = folder.file(split.file()).path();
    boolean isOutdated = path.getFileSystem().exists(path) && isOutdated();
    takeBack(earlierLast);
    if (!endsInMidLine || !isOutdated) {
      release(endsInMidLine ? Entry::perhapsCutShort : UnaryOperator.identity());
    }
    read.end().filter(end -> !isOutdated).ifPresent(this::put);
    outcome = FileChunk.Outcome.READ_TO_END;
    LOG.info("Read {} to its end at line {}", name(), linesDone);
    return null;
  }

  private @Nullable Duration afterFailure(Exception failure) {
    Throwable cause = failure instanceof Refusal ? failure.getCause() : failure;
    boolean mayBeTemporary =
        (cause instanceof IOException || cause instanceof UncheckedIOException)
            && !(cause instanceof CharacterCodingException);
    if (endsInMidLine && !untilQuiet().isZero()) {
      return untilQuiet();
    }
    if (!mayBeTemporary) {
      release(UnaryOperator.identity());
    }
    if (failures == 0 || !mayBeTemporary) {

      String why = failure.getMessage() + (mayBeTemporary ? " It will be tried again." : "");
      ProblemLine problem =
          linesDone == 0
              ? WatchProblem.FILE_NOT_READ.inFile(name(), why)
              : WatchProblem.readOnlyTo(linesDone, name(), why);
      items.add(Either.Right(problem));
    }
    // A failure's message may quote a row, so only its class is logged.
    String kind = Failures.rootCause(failure).getClass().getSimpleName();
    if (!mayBeTemporary) {
      LOG.warn(
          "Gave up on {} after line {} ({}); a problem line says why", name(), linesDone, kind);
      return null;
    }
    Duration pause = FIRST_RETRY.multipliedBy(1L << Math.min(failures++, MOST_DOUBLINGS));
    outcome = FileChunk.Outcome.TO_BE_RETRIED;
    LOG.warn(
        "Could not read {} after line {} ({}); retry {} is in {} ms",
        name(),
        linesDone,
        kind,
        failures,
        pause.toMillis());
    return pause;
  }

  private String name() {
    return folder.shown(split.file());
  }

  /** Throws if the file is missing, since it may be back in a moment. */
  private boolean isOutdated() throws IOException {
    FileStatus now = status();
    return now.getLen() != split.file().size()
        || now.getModificationTime() != split.file().modified();
  }

  /** Whether a later split will read all that this one would have. */
  private boolean hasGrown() throws IOException {
    return source.holdsSnapshots()
        || (status().getLen() > split.file().size() && folder.beginsWith(split.file()));
  }

  private boolean continues(FileVersion earlier) throws IOException {
    return earlier.size() < split.file().size() && folder.beginsWith(earlier);
  }

  private void takeBack(FileRows.@Nullable Line line) {
    if (line != null) {
      line.arrivals().forEach(half -> put(half.with(half.entry().as(Entry.Kind.UNDO))));
    }
  }

  private FileStatus status() throws IOException {
    Path path = folder.file(split.file()).path();
    return path.getFileSystem().getFileStatus(path);
  }

  private Duration untilQuiet() {
    Instant now = clock.instant();
    return now.isBefore(quietAt) ? Duration.between(now, quietAt) : Duration.ZERO;
  }

  /** Only text that ended in mid-line can have a line to take back. */
  private FileRows.@Nullable Line lastLineOf(FileVersion earlier) throws IOException {
    if (!folder.endsInMidLine(earlier)) {
      return null;
    }
    try (FileRows old = new FileRows(source, earlier)) {
      FileRows.Line last = null;
      for (FileRows.Line line = old.nextAfter(0); line != null; line = old.nextAfter(0)) {
        last = line;
      }
      return last;
    } catch (Refusal itsLastLineWasNeverRead) {
      return null;
    }
  }

  private void release(UnaryOperator<Entry> marked) {
    if (held != null) {
      held.arrivals().forEach(arrival -> put(arrival.with(marked.apply(arrival.entry()))));
      held.problems().forEach(problem -> items.add(Either.Right(problem)));
      linesDone = held.number();
      held = null;
    }
  }

  private void put(Arrival arrival) {
    items.add(Either.Left(arrival));
  }

  /** Reports the file, and returns null as the pause, since there is no more to read. */
  private @Nullable Duration report(WatchProblem kind, String why) {
    LOG.warn("Problem with {}: {}", name(), kind.label());
    items.add(Either.Right(kind.inFile(name(), why)));
    return null;
  }
}
