package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.watch.feed.Arrival;
import java.time.Duration;
import java.util.List;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;

/**
 * What has been read of a file in one go.
 *
 * @param linesDone the last line that this chunk or an earlier one holds
 * @param pause the wait before the next chunk is read; null if this is the last
 */
record FileChunk(
    List<Either<Arrival, ProblemLine>> items,
    long linesDone,
    @Nullable Duration pause,
    Outcome outcome) {

  enum Outcome {
    /** There is more to read, or the file has been given up, or there was only a notice. */
    NOT_AT_END,
    READ_TO_END,
    TO_BE_RETRIED
  }
}
