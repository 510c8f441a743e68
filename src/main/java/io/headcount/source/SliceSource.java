package io.headcount.source;

import io.headcount.read.discovery.SurveyedFile;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.DynamicParallelismInference;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.FileSourceSplit;
import org.apache.flink.connector.file.src.PendingSplitsCheckpoint;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/**
 * Flink's file source with another enumerator. Flink's enumerator finds the splits on the
 * JobMaster's main thread, which then answers no heartbeat while a large file is scanned.
 */
record SliceSource<T>(FileSource<T> reading, Map<Integer, SurveyedFile> files, long sliceBytes)
    implements Source<T, FileSourceSplit, PendingSplitsCheckpoint<FileSourceSplit>>,
        ResultTypeQueryable<T>,
        DynamicParallelismInference {

  @Override
  public Boundedness getBoundedness() {
    return Boundedness.BOUNDED;
  }

  @Override
  public SourceReader<T, FileSourceSplit> createReader(SourceReaderContext context) {
    return reading.createReader(context);
  }

  @Override
  public SliceEnumerator createEnumerator(SplitEnumeratorContext<FileSourceSplit> context) {
    return new SliceEnumerator(context, files, sliceBytes);
  }

  @Override
  public SliceEnumerator restoreEnumerator(
      SplitEnumeratorContext<FileSourceSplit> context,
      PendingSplitsCheckpoint<FileSourceSplit> checkpoint) {
    throw new IllegalStateException("a BATCH job has no checkpoint to restore");
  }

  /** Estimates the number of slices from the files' sizes, so that no file need be scanned. */
  @Override
  public int inferParallelism(DynamicParallelismInference.Context context) {
    LongStream sizes = files.values().stream().mapToLong(file -> file.table().file().size());
    long slices = sizes.map(size -> size / sliceBytes + 1).sum();
    return (int) Math.min(slices, context.getParallelismInferenceUpperBound());
  }

  @Override
  public SimpleVersionedSerializer<FileSourceSplit> getSplitSerializer() {
    return reading.getSplitSerializer();
  }

  @Override
  public SimpleVersionedSerializer<PendingSplitsCheckpoint<FileSourceSplit>>
      getEnumeratorCheckpointSerializer() {
    return reading.getEnumeratorCheckpointSerializer();
  }

  @Override
  public TypeInformation<T> getProducedType() {
    return reading.getProducedType();
  }
}
