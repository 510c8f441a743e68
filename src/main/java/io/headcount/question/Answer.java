package io.headcount.question;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * What a job says, each stream from a single subtask.
 *
 * @param results in the order in which they are shown
 * @param problems every row that was bad, in doubt, repeated or unmatched, in the order of the
 *     input
 * @param summary one record, which accounts for every row
 */
public record Answer<R>(
    DataStream<R> results, DataStream<ProblemLine> problems, DataStream<Summary> summary) {

  public <T> Answer<T> withResults(DataStream<T> others) {
    return new Answer<>(others, problems, summary);
  }
}
