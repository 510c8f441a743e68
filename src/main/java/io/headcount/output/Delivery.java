package io.headcount.output;

import io.headcount.analysis.JobOutput;
import io.headcount.output.format.OutputPlan;
import io.headcount.question.ResultRow;
import io.headcount.runtime.Operators;
import io.headcount.runtime.engine.FlinkJob;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.CloseableIterator;

/** Runs a batch job, and delivers its answer to the user. */
public final class Delivery {

  /** A job that is ready to run. */
  public interface Pending {
    /**
     * Returns the answer, unless the run is detached.
     *
     * @param follow is called as the job starts, and what it returns is closed at the job's end
     */
    Optional<Published> run(String name, Function<JobClient, Closeable> follow) throws Exception;
  }

  private Delivery() {}

  /** Completes the job's graph: a task writes the result if detached, and the client if not. */
  public static <R extends ResultRow> Pending of(
      FlinkJob flink, JobOutput<R> answer, OutputPlan<R> plan) {
    if (flink.isDetached()) {
      OutputSink<R> sink = new OutputSink<>(() -> new PendingOutput<>(plan), true);
      Operators.endIn(Delivered.all(answer), sink, "write-result", "Write result");
      return (name, follow) -> {
        flink.env().executeAsync(name);
        return Optional.empty();
      };
    }
    if (flink.isLocal()) {
      Handover<R> handover = new Handover<>(plan);
      Operators.endIn(Delivered.all(answer), handover.sink(), "take-result", "Take result");
      return (name, follow) -> {
        try (Handover<R> open = handover.open()) {
          JobClient job = flink.env().executeAsync(name);
          try (Closeable progress = follow.apply(job)) {
            job.getJobExecutionResult().get();
          }
          return Optional.of(open.output().publish());
        }
      };
    }
    CloseableIterator<Delivered<R>> items = collect(Delivered.all(answer));
    return (name, follow) -> {
      JobClient job = flink.env().executeAsync(name);
      try (items;
          Closeable progress = follow.apply(job);
          PendingOutput<R> output = receive(items, plan)) {
        job.getJobExecutionResult().get();
        return Optional.of(output.publish());
      }
    };
  }

  /**
   * Flink's collecting iterator fails when its sink restarts, unless it was made under
   * at-least-once checkpointing. It then repeats all records, which {@link Delivered#number} shows.
   */
  private static <T> CloseableIterator<T> collect(DataStream<T> items) {
    StreamExecutionEnvironment env = items.getExecutionEnvironment();
    env.enableCheckpointing(Long.MAX_VALUE - 1, CheckpointingMode.AT_LEAST_ONCE);
    CloseableIterator<T> iterator = items.collectAsync();
    env.getCheckpointConfig().disableCheckpointing();
    return iterator;
  }

  private static <R extends ResultRow> PendingOutput<R> receive(
      Iterator<Delivered<R>> items, OutputPlan<R> plan) throws IOException {
    PendingOutput<R> output = new PendingOutput<>(plan);
    try {
      for (long expected = 0; items.hasNext(); expected++) {
        Delivered<R> next = items.next();
        if (next.number() == 0 && expected > 0) {
          output.close();
          output = new PendingOutput<>(plan);
          expected = 0;
        } else if (next.number() != expected) {
          throw new IOException("part of the result was lost on its way from the cluster");
        }
        output.take(next);
      }
      return output;
    } catch (IOException | RuntimeException e) {
      output.close();
      throw e;
    }
  }
}
