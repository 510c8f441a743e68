package io.headcount.watch.output;

import io.headcount.runtime.Failures;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.client.JobCancellationException;

/** Waits in an attached client for a job that ends only when stopped, cancelled or failed. */
public final class JobFollower {

  private static final long POLL_MILLIS = 250;

  private final BiConsumer<String, Boolean> out;
  private Map<String, Object> shown = Map.of();

  /** {@code out} takes each line, and whether it is a count and not a problem. */
  public JobFollower(BiConsumer<String, Boolean> out) {
    this.out = out;
  }

  /** Waits, and shows the job's lines if they come by {@link Relay}. Throws if the job fails. */
  public void follow(JobClient job, boolean relayed)
      throws ExecutionException, InterruptedException {
    Future<JobExecutionResult> end = job.getJobExecutionResult();
    while (true) {
      try {
        show(end.get(POLL_MILLIS, TimeUnit.MILLISECONDS).getAllAccumulatorResults());
        return;
      } catch (TimeoutException stillRunning) {
        show(relayed ? job.getAccumulators().exceptionally(unreachable -> shown).get() : shown);
      } catch (ExecutionException failure) {
        if (Failures.rootCause(failure) instanceof JobCancellationException) {
          return;
        }
        throw failure;
      }
    }
  }

  /** Hands on the lines that are new since the last call. */
  private void show(Map<String, Object> accumulators) {
    for (String name : List.of(Relay.COUNTS, Relay.PROBLEMS)) {
      if (accumulators.get(name) instanceof Map<?, ?> lines) {
        Map<?, ?> before = shown.get(name) instanceof Map<?, ?> earlier ? earlier : Map.of();

        lines.entrySet().stream()
            .filter(line -> !line.getValue().equals(before.get(line.getKey())))
            .forEach(line -> out.accept(line.getValue().toString(), name.equals(Relay.COUNTS)));
      }
    }
    shown = accumulators;
  }
}
