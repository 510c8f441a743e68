package io.headcount.source;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Tally;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableReader;
import io.headcount.rules.Refusal;
import io.headcount.rules.row.Positions;
import io.headcount.runtime.Failures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.reader.BulkFormat;
import org.apache.flink.connector.file.src.util.CheckpointedPosition;
import org.apache.flink.connector.file.src.util.IteratorResultIterator;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;

/** Reads one slice of a surveyed file, and puts out its rows and what it finds wrong with them. */
record SliceFormat<T>(
    Map<Integer, SurveyedFile> files, RowConversion<T> conversion, boolean listsEveryProblem)
    implements BulkFormat<Either<T, Tally>, FileSourceSplit> {

  private static final int ROWS_PER_BATCH = 8192;
  private static final int RECORDS_PER_BATCH = 256;

  /** Tallies are sent before a slice ends too, because the progress display counts on them. */
  private static final int BATCHES_PER_TALLY = 32;

  @Override
  public BulkFormat.Reader<Either<T, Tally>> createReader(
      Configuration config, FileSourceSplit split) throws IOException {
    int input = SliceEnumerator.inputOf(split);
    try {
      return new SliceReader(
          input, requireNonNull(files.get(input)), SliceEnumerator.sliceOf(split));
    } catch (Refusal refusal) {
      throw Failures.withoutRestart(refusal);
    }
  }

  @Override
  public BulkFormat.Reader<Either<T, Tally>> restoreReader(
      Configuration config, FileSourceSplit split) {
    throw new IllegalStateException(
        "a BATCH job has no checkpoint to restore: it reads a failed slice again");
  }

  @Override
  public boolean isSplittable() {
    return true;
  }

  @Override
  public TypeInformation<Either<T, Tally>> getProducedType() {
    return Types.EITHER(conversion.type(), Tally.TYPE);
  }

  private final class SliceReader implements BulkFormat.Reader<Either<T, Tally>> {
    private final int input;
    private final SurveyedFile file;
    private final TableReader rows;
    private final TaskReport report = new TaskReport(listsEveryProblem);
    private final RowConversion.Converter run;
    private final List<Either<T, Tally>> batch = new ArrayList<>();
    private int batches;
    private boolean finished;

    SliceReader(int input, SurveyedFile file, Slice slice) throws IOException {
      this.input = input;
      this.file = file;
      this.run = conversion.begin().over(file, report, value -> batch.add(Either.Left(value)));
      this.rows = file.found().open(slice);
    }

    @Override
    public @Nullable RecordIterator<Either<T, Tally>> readBatch() throws IOException {
      if (finished) {
        return null;
      }
      batch.clear();
      Failures.refusingForGood(this::fill);
      return new IteratorResultIterator<>(
          List.copyOf(batch).iterator(), CheckpointedPosition.NO_OFFSET, 0);
    }

    private void fill() throws IOException {
      Consumer<Tally> diagnostics = tally -> batch.add(Either.Right(tally));
      for (int i = 0; i < ROWS_PER_BATCH && batch.size() < RECORDS_PER_BATCH; i++) {
        Cells row = rows.next();
        if (row == null) {
          if (file.table().file().hasChanged()) {
            throw new Refusal(
                file.name()
                    + " changed while it was being read. Run again when the export has finished.");
          }
          finished = true;
          run.finish().run();
          report.flush(diagnostics);
          return;
        }
        run.rows().accept(row, Positions.of(input, row.line()));
      }
      if (++batches % BATCHES_PER_TALLY == 0) {
        report.flush(diagnostics);
      } else {
        report.sendWaiting(diagnostics);
      }
    }

    @Override
    public void close() throws IOException {
      rows.close();
    }
  }
}
