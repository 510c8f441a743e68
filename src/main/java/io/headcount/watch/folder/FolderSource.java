package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.Role;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.types.Either;

/** Watches a folder. Flink's own file source would pass over a changed file without a word. */
record FolderSource(FolderFeed folder, Role role, WatchSettings settings)
    implements Source<Either<Arrival, ProblemLine>, FolderSplit, FolderState> {

  boolean holdsSnapshots() {
    return role == Role.ROSTER && settings.isSnapshots();
  }

  @Override
  public Boundedness getBoundedness() {
    return Boundedness.CONTINUOUS_UNBOUNDED;
  }

  @Override
  public SourceReader<Either<Arrival, ProblemLine>, FolderSplit> createReader(
      SourceReaderContext context) {
    return new FolderReader(this, context);
  }

  @Override
  public SplitEnumerator<FolderSplit, FolderState> createEnumerator(
      SplitEnumeratorContext<FolderSplit> context) {
    return restoreEnumerator(context, FolderState.EMPTY);
  }

  @Override
  public SplitEnumerator<FolderSplit, FolderState> restoreEnumerator(
      SplitEnumeratorContext<FolderSplit> context, FolderState state) {
    return new FolderEnumerator(this, context, state);
  }

  @Override
  public SimpleVersionedSerializer<FolderSplit> getSplitSerializer() {
    return FolderState.SPLIT_FORMAT;
  }

  @Override
  public SimpleVersionedSerializer<FolderState> getEnumeratorCheckpointSerializer() {
    return FolderState.FORMAT;
  }
}
