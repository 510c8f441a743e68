package io.headcount.source;

import io.headcount.diagnostics.Tally;
import io.headcount.read.discovery.SurveyedFile;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.DynamicParallelismInference;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.types.Either;

/**
 * Reads surveyed files in slices. Flink's own file source does not serve: it finds its splits on
 * the JobMaster's main thread, which then answers no heartbeat while a large file is scanned, and
 * it starts a thread for each split, for whose end it may wait half a minute.
 *
 * @param files by input number
 */
record SliceSource<T>(
    Map<Integer, SurveyedFile> files,
    long sliceBytes,
    RowConversion<T> conversion,
    boolean listsEveryProblem)
    implements Source<Either<T, Tally>, FileSlice, Void>,
        ResultTypeQueryable<Either<T, Tally>>,
        DynamicParallelismInference {

  static final String NO_CHECKPOINTS =
      "a BATCH job has no checkpoints: it reads a failed slice again";

  @Override
  public Boundedness getBoundedness() {
    return Boundedness.BOUNDED;
  }

  @Override
  public SliceReader<T> createReader(SourceReaderContext context) {
    return new SliceReader<>(context, this);
  }

  @Override
  public SliceEnumerator createEnumerator(SplitEnumeratorContext<FileSlice> context) {
    return new SliceEnumerator(context, files, sliceBytes);
  }

  @Override
  public SliceEnumerator restoreEnumerator(SplitEnumeratorContext<FileSlice> context, Void none) {
    throw new IllegalStateException(NO_CHECKPOINTS);
  }

  /** Estimates the number of slices from the files' sizes, so that no file need be scanned. */
  @Override
  public int inferParallelism(DynamicParallelismInference.Context context) {
    LongStream sizes = files.values().stream().mapToLong(file -> file.table().file().size());
    long slices = sizes.map(size -> size / sliceBytes + 1).sum();
    return (int) Math.min(slices, context.getParallelismInferenceUpperBound());
  }

  @Override
  public SimpleVersionedSerializer<FileSlice> getSplitSerializer() {
    return new FileSlice.Serializer();
  }

  @Override
  public SimpleVersionedSerializer<Void> getEnumeratorCheckpointSerializer() {
    return new NoState();
  }

  @Override
  public TypeInformation<Either<T, Tally>> getProducedType() {
    return Types.EITHER(conversion.type(), Tally.TYPE);
  }

  /** Flink asks for this serializer even in a job that takes no checkpoint. */
  private static final class NoState implements SimpleVersionedSerializer<Void> {
    @Override
    public int getVersion() {
      return 1;
    }

    @Override
    public byte[] serialize(Void none) {
      throw new IllegalStateException(NO_CHECKPOINTS);
    }

    @Override
    public Void deserialize(int version, byte[] bytes) {
      throw new IllegalStateException(NO_CHECKPOINTS);
    }
  }
}
