package io.headcount.run;

import io.headcount.flow.FlowTypes;
import io.headcount.flow.Operators;
import io.headcount.output.OutputPlan;
import io.headcount.output.Publication;
import io.headcount.output.PublicationSink;
import io.headcount.result.Outcome;
import io.headcount.result.Summary;
import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.CloseableIterator;

/** Runs a job that ends, and gets its outcome to the user. */
public final class Delivery {

  private Delivery() {}

  /** Completes the job's graph: a task writes the result if detached, and the client if not. */
  public static Delivery.Pending of(Engine engine, DataStream<Outcome> outcomes, OutputPlan plan) {
    if (engine.isDetached()) {
      Operators.endIn(outcomes, new PublicationSink(plan), "Write result");
      return (name, terminal) -> {
        engine.submit(name);
        return Optional.empty();
      };
    }
    CloseableIterator<Tuple2<Long, Outcome>> numbered = collect(outcomes);
    return (name, terminal) -> {
      JobClient job = engine.submit(name);
      try (numbered;
          Attendance attendance = new Attendance(job, terminal);
          Publication publication = receive(numbered, plan)) {
        job.getJobExecutionResult().get();
        attendance.close();
        return Optional.of(publication.publish(terminal.out()));
      }
    };
  }

  /** A job that is ready to run. */
  public interface Pending {
    /** Returns the summary, unless the run is detached. */
    Optional<Summary> run(String name, Terminal terminal) throws Exception;
  }

  /**
   * Flink's collecting iterator fails when its sink restarts, unless it was made under
   * at-least-once checkpointing. Then it starts again from the first record, which the numbers
   * reveal.
   */
  private static CloseableIterator<Tuple2<Long, Outcome>> collect(DataStream<Outcome> outcomes) {
    StreamExecutionEnvironment env = outcomes.getExecutionEnvironment();
    env.enableCheckpointing(Long.MAX_VALUE - 1, CheckpointingMode.AT_LEAST_ONCE);
    CloseableIterator<Tuple2<Long, Outcome>> numbered =
        Operators.named(
                outcomes.map(new Numbering(), Types.TUPLE(Types.LONG, FlowTypes.OUTCOME)),
                "Number result rows")
            .setParallelism(1)
            .collectAsync();
    env.getCheckpointConfig().disableCheckpointing();
    return numbered;
  }

  static Publication receive(Iterator<Tuple2<Long, Outcome>> numbered, OutputPlan plan)
      throws IOException {
    Publication publication = new Publication(plan);
    try {
      for (long expected = 0; numbered.hasNext(); expected++) {
        Tuple2<Long, Outcome> next = numbered.next();
        if (next.f0 == 0 && expected > 0) {
          publication.close();
          publication = new Publication(plan);
          expected = 0;
        } else if (next.f0 != expected) {
          throw new IOException("part of the result was lost on its way from the cluster");
        }
        publication.take(next.f1);
      }
      return publication;
    } catch (IOException | RuntimeException e) {
      publication.close();
      throw e;
    }
  }

  private static final class Numbering implements MapFunction<Outcome, Tuple2<Long, Outcome>> {
    private long next;

    @Override
    public Tuple2<Long, Outcome> map(Outcome outcome) {
      return Tuple2.of(next++, outcome);
    }
  }
}
