package io.headcount.watch.output;

import io.headcount.flow.Failures;
import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.client.JobCancellationException;

/** An attached client's wait for a job that ends only when it is stopped, cancelled or fails. */
public final class Follower {

  private static final long POLL_MILLIS = 250;

  private Follower() {}

  /** Prints the job's lines meanwhile, if they come by {@link Relay}. Throws if the job fails. */
  public static void follow(JobClient job, boolean relayed, PrintStream out, PrintStream err)
      throws ExecutionException, InterruptedException {
    Future<JobExecutionResult> end = job.getJobExecutionResult();
    Relay relay = new Relay();
    while (true) {
      try {
        relay.show(
            end.get(POLL_MILLIS, TimeUnit.MILLISECONDS).getAllAccumulatorResults(), out, err);
        return;
      } catch (TimeoutException stillRunning) {
        if (relayed) {
          relay.show(job.getAccumulators().exceptionally(unreachable -> Map.of()).get(), out, err);
        }
      } catch (ExecutionException failure) {
        if (Failures.rootCause(failure) instanceof JobCancellationException) {
          return;
        }
        throw failure;
      }
    }
  }
}
