package io.headcount.watch.feed;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.Role;
import io.headcount.watch.Mark;
import io.headcount.watch.WatchSettings;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.types.Either;

/** A source of roster rows or of retire ids that never ends. */
public interface Feed {

  /** Either "folder" or "topic". It is part of an operator uid, so it must not change. */
  String kind();

  /** What must stay the same when a job resumes. It leaves out where the source is hosted. */
  String name();

  Source<Either<Arrival, ProblemLine>, ?, ?> source(Role role, WatchSettings settings);

  /** Adds any operator that checks the source for lost records and splits off {@link Mark}s. */
  default SingleOutputStreamOperator<Arrival> checked(
      SingleOutputStreamOperator<Arrival> arrivals, String input) {
    return arrivals;
  }

  /** Whether its rows come in records with keys, and not in files with names. */
  boolean hasKeys();
}
