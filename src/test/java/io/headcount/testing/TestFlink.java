package io.headcount.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.runtime.execution.ExecutionState;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.testutils.InMemoryReporter;
import org.apache.flink.runtime.testutils.MiniClusterResourceConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.test.util.MiniClusterWithClientResource;

/** One MiniCluster for all tests of a JVM, which every new environment then submits to. */
public final class TestFlink {

  private static final InMemoryReporter METRICS = InMemoryReporter.create();

  private static MiniClusterWithClientResource resource;

  private static int taskManagersLost;

  private TestFlink() {}

  public static synchronized void start() {
    if (resource != null) {
      return;
    }
    Configuration settings = new Configuration();
    settings.set(RestOptions.BIND_ADDRESS, "127.0.0.1");
    settings.set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(256));
    settings.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofMillis(200));
    try {
      resource =
          new MiniClusterWithClientResource(
              new MiniClusterResourceConfiguration.Builder()
                  .setConfiguration(METRICS.addToConfiguration(settings))
                  .setNumberSlotsPerTaskManager(4)
                  .build());
      resource.before();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  public static StreamExecutionEnvironment batchEnvironment(int parallelism) {
    start();
    Configuration settings = new Configuration();
    settings.set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH);
    settings.set(PipelineOptions.GENERIC_TYPES, false);
    return StreamExecutionEnvironment.getExecutionEnvironment(settings).setParallelism(parallelism);
  }

  static MiniCluster cluster() {
    return resource.getMiniCluster();
  }

  public static List<JobID> runningJobs() throws ExecutionException, InterruptedException {
    return cluster().listJobs().get().stream()
        .filter(job -> !job.getJobState().isGloballyTerminalState())
        .map(job -> job.getJobId())
        .toList();
  }

  /** The running job's value of each counter or gauge whose identifier ends with this pattern. */
  public static List<Long> metric(String pattern) throws ExecutionException, InterruptedException {
    return METRICS.findMetrics(runningJobs().get(0), pattern + "$").values().stream()
        .map(
            metric ->
                metric instanceof Counter counter
                    ? counter.getCount()
                    : ((Number) ((Gauge<?>) metric).getValue()).longValue())
        .toList();
  }

  /** Replaces the TaskManager, and returns once the job's tasks all run again on the new one. */
  public static void loseTaskManager(JobID job) throws Exception {
    cluster().terminateTaskManager(taskManagersLost++).get();
    cluster().startTaskManager();
    Await.until(
        () ->
            assertThat(cluster().getExecutionGraph(job).get().getAllExecutionVertices())
                .allMatch(
                    task ->
                        task.getExecutionState() == ExecutionState.RUNNING
                            && task.getCurrentExecutionAttempt().getAttemptNumber() > 0));
  }
}
