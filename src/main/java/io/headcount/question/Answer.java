package io.headcount.question;

import io.headcount.batch.PeopleLines;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * What a job says, each stream from a single subtask.
 *
 * @param results in the order in which they are shown
 * @param problems every row that was bad, in doubt, repeated or unmatched, in the order of the
 *     input
 * @param summary one record, which accounts for every row
 * @param people who is behind the results, if that was asked for
 */
public record Answer<R>(
    DataStream<R> results,
    DataStream<ProblemLine> problems,
    DataStream<Summary> summary,
    Optional<DataStream<PeopleLines>> people) {

  public <T> Answer<T> withResults(DataStream<T> others) {
    return new Answer<>(others, problems, summary, people);
  }

  public Answer<R> withPeople(DataStream<PeopleLines> lines) {
    return new Answer<>(results, problems, summary, Optional.of(lines));
  }
}
