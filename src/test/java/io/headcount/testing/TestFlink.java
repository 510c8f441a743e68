package io.headcount.testing;

import java.time.Duration;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.runtime.testutils.MiniClusterResourceConfiguration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.test.util.MiniClusterWithClientResource;

/** One MiniCluster for all tests of a JVM, which every new environment then submits to. */
public final class TestFlink {

  private static boolean started;

  private TestFlink() {}

  public static synchronized void start() {
    if (started) {
      return;
    }
    Configuration settings = new Configuration();
    settings.set(RestOptions.BIND_ADDRESS, "127.0.0.1");
    settings.set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(256));
    settings.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofMillis(200));
    try {
      new MiniClusterWithClientResource(
              new MiniClusterResourceConfiguration.Builder()
                  .setConfiguration(settings)
                  .setNumberSlotsPerTaskManager(4)
                  .build())
          .before();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    started = true;
  }

  public static StreamExecutionEnvironment batchEnvironment(int parallelism) {
    start();
    Configuration settings = new Configuration();
    settings.set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH);
    settings.set(PipelineOptions.GENERIC_TYPES, false);
    return StreamExecutionEnvironment.getExecutionEnvironment(settings).setParallelism(parallelism);
  }
}
