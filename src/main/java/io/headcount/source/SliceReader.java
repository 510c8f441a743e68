package io.headcount.source;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Tally;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.rules.Refusal;
import io.headcount.rules.row.Positions;
import io.headcount.runtime.Failures;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;

/**
 * Reads one slice after another in the task's own thread, and puts out their rows and what it finds
 * wrong with them.
 */
final class SliceReader<T> implements SourceReader<Either<T, Tally>, FileSlice> {
  private static final int ROWS_PER_POLL = 8192;
  private static final int RECORDS_PER_POLL = 256;

  /** Tallies are sent before a slice ends too, because the progress display counts on them. */
  private static final int POLLS_PER_TALLY = 32;

  private final SourceReaderContext context;
  private final SliceSource<T> source;
  private final Deque<FileSlice> assigned = new ArrayDeque<>();
  private CompletableFuture<Void> answered = new CompletableFuture<>();
  private boolean noMoreSlices;
  private @Nullable OpenSlice open;

  SliceReader(SourceReaderContext context, SliceSource<T> source) {
    this.context = context;
    this.source = source;
  }

  @Override
  public void start() {
    context.sendSplitRequest();
  }

  @Override
  public InputStatus pollNext(ReaderOutput<Either<T, Tally>> out) throws IOException {
    if (open == null && assigned.isEmpty()) {
      answered = answered.isDone() ? new CompletableFuture<>() : answered;
      return noMoreSlices ? InputStatus.END_OF_INPUT : InputStatus.NOTHING_AVAILABLE;
    }
    Failures.refusingForGood(() -> readOn(out));
    return InputStatus.MORE_AVAILABLE;
  }

  private void readOn(ReaderOutput<Either<T, Tally>> out) throws IOException {
    if (open == null) {
      open = new OpenSlice(assigned.remove());
    }
    if (!open.readOn(out)) {
      close();
      context.sendSplitRequest();
    }
  }

  @Override
  public CompletableFuture<Void> isAvailable() {
    return answered;
  }

  @Override
  public void addSplits(List<FileSlice> slices) {
    assigned.addAll(slices);
    answered.complete(null);
  }

  @Override
  public void notifyNoMoreSplits() {
    noMoreSlices = true;
    answered.complete(null);
  }

  @Override
  public List<FileSlice> snapshotState(long checkpoint) {
    throw new IllegalStateException(SliceSource.NO_CHECKPOINTS);
  }

  @Override
  public void close() throws IOException {
    if (open != null) {
      open.rows.close();
      open = null;
    }
  }

  private final class OpenSlice {
    private final int input;
    private final SurveyedFile file;
    private final TableReader rows;
    private final TaskReport report = new TaskReport(source.listsEveryProblem());
    private final RowConversion.Converter converter;
    private final List<T> records = new ArrayList<>();
    private int polls;

    OpenSlice(FileSlice split) throws IOException {
      this.input = split.input();
      this.file = requireNonNull(source.files().get(input));
      this.converter = source.conversion().begin().over(file, report, records::add);
      this.rows = file.found().open(split.slice());
    }

    /** Returns false at the end of the slice. */
    boolean readOn(ReaderOutput<Either<T, Tally>> out) throws IOException {
      boolean hasMore = convertSomeRows();
      if (!hasMore) {
        if (file.table().file().hasChanged()) {
          throw new Refusal(
              file.name()
                  + " changed while it was being read. Run again when the export has finished.");
        }
        converter.finish().run();
      }
      records.forEach(record -> out.collect(Either.Left(record)));
      records.clear();
      if (!hasMore || ++polls % POLLS_PER_TALLY == 0) {
        report.flush(tally -> out.collect(Either.Right(tally)));
      } else {
        report.sendWaiting(tally -> out.collect(Either.Right(tally)));
      }
      return hasMore;
    }

    private boolean convertSomeRows() throws IOException {
      for (int read = 0; read < ROWS_PER_POLL && records.size() < RECORDS_PER_POLL; read++) {
        Cells row = rows.next();
        if (row == null) {
          return false;
        }
        converter.rows().accept(row, Positions.of(input, row.line()));
      }
      return true;
    }
  }
}
