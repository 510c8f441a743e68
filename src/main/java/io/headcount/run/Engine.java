package io.headcount.run;

import static java.util.stream.Collectors.joining;

import io.headcount.flow.FlinkInternals;
import io.headcount.rules.Text;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Set;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.BatchExecutionOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.environment.LocalStreamEnvironment;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** The Flink that a command runs on: the cluster that submitted it, or one inside this process. */
public final class Engine implements AutoCloseable {

  private final StreamExecutionEnvironment env;
  private final @Nullable LocalFlink local;

  private Engine(StreamExecutionEnvironment env, @Nullable LocalFlink local) {
    this.env = env;
    this.local = local;
  }

  /** False under {@code flink run}, where the process is not ours to end. */
  public static boolean isLocal() {
    return StreamExecutionEnvironment.getExecutionEnvironment() instanceof LocalStreamEnvironment;
  }

  /**
   * An engine for a job that ends.
   *
   * @param user the options from the command line, which win over all others
   */
  public static Engine forBatch(Configuration user, Workload work) throws IOException {
    Configuration defaults = new Configuration();
    defaults.set(PipelineOptions.OBJECT_REUSE, true);
    // The parallelism that was asked for is the parallelism that runs.
    defaults.set(BatchExecutionOptions.ADAPTIVE_AUTO_PARALLELISM_ENABLED, false);
    if (isLocal()) {
      defaults.addAll(LocalSizing.forBatch(user, work));
      if (work.inBlocks() || work.textBytes() < LocalSizing.SMALL_BYTES) {
        CompilerFocus.apply();
      }
    } else {
      // Flink restarts nothing without checkpoints. One lost TaskManager can take several tries.
      defaults.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
      defaults.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 20);
      defaults.set(
          RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ofSeconds(3));
    }
    return start(RuntimeExecutionMode.BATCH, defaults, user);
  }

  private static Engine start(RuntimeExecutionMode mode, Configuration defaults, Configuration user)
      throws IOException {
    Configuration settings = new Configuration();
    LocalFlink local = isLocal() ? new LocalFlink() : null;
    Set<String> setByCluster =
        local != null
            ? Set.of()
            : FlinkInternals.configuration(StreamExecutionEnvironment.getExecutionEnvironment())
                .keySet();
    boolean clusterRestarts = setByCluster.stream().anyMatch(Engine::isRestartOption);
    defaults
        .toMap()
        .forEach(
            (key, value) -> {
              if (!setByCluster.contains(key) && !(clusterRestarts && isRestartOption(key))) {
                settings.setString(key, value);
              }
            });
    if (local != null) {
      settings.addAll(local.settings());
    }
    settings.set(ExecutionOptions.RUNTIME_MODE, mode);
    settings.set(PipelineOptions.GENERIC_TYPES, false);
    settings.addAll(user);
    return new Engine(StreamExecutionEnvironment.getExecutionEnvironment(settings), local);
  }

  private static boolean isRestartOption(String key) {
    return key.startsWith("restart-strategy");
  }

  public StreamExecutionEnvironment env() {
    return env;
  }

  /** True under {@code flink run -d}: nobody waits for the job. */
  public boolean isDetached() {
    return !FlinkInternals.configuration(env).get(DeploymentOptions.ATTACHED);
  }

  /** One line per chain of the job as it stands. */
  public String explain(ClassLoader userCode) {
    return FlinkInternals.chains(env, userCode).stream()
        .map(chain -> Text.printable(chain.toString()) + "\n")
        .collect(joining());
  }

  /** Starts the job. Flink's client announces it on standard output, where only results belong. */
  public JobClient submit(String name) throws Exception {
    PrintStream standardOutput = System.out;
    if (local == null && !isDetached()) {
      System.setOut(System.err);
    }
    try {
      return env.executeAsync(name);
    } finally {
      System.setOut(standardOutput);
    }
  }

  @Override
  public void close() {
    if (local != null) {
      local.close();
    }
  }
}
