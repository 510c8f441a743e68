package io.headcount.analysis;

import io.headcount.question.Answer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a job puts out.
 *
 * @param people the list of the people behind the results; null unless it was asked for
 */
public record JobOutput<R>(Answer<R> answer, @Nullable DataStream<PeopleLines> people) {}
