package io.headcount.runtime.engine;

import io.headcount.rules.Refusal;
import io.headcount.runtime.FlinkInternals;
import io.headcount.runtime.files.FilePaths;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.client.program.StreamContextEnvironment;
import org.apache.flink.configuration.BatchExecutionOptions;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * The Flink that jobs run on: the cluster that submitted this program, or one inside this process.
 * A local one starts with its first job, and is kept for further jobs until this is closed.
 */
public final class Engine implements AutoCloseable {

  private final @Nullable LocalFlink local;

  private Engine(@Nullable LocalFlink local) {
    this.local = local;
  }

  /** The cluster under {@code flink run}, and else a local Flink. */
  public static Engine ofProcess() {
    return FlinkInternals.hasNoCluster() ? local() : new Engine(null);
  }

  public static Engine local() {
    return new Engine(new LocalFlink());
  }

  /** False under {@code flink run} and under Maven, where the process is not ours to end. */
  public static boolean ownsProcess() {
    return LocalFlink.isOnSystemClassPath() && FlinkInternals.hasNoCluster();
  }

  /**
   * Must be called before anything of Flink's is used that an old cluster lacks.
   *
   * @throws Refusal if the version is too old
   */
  public static void checkVersion(String flink) {
    if (flink.startsWith("1.")) {
      throw new Refusal(
          "This is Flink %s, and headcount needs Flink 2.0 or later; it is built for 2.2. Use a newer cluster, or run it locally."
              .formatted(flink));
    }
  }

  public boolean isLocal() {
    return local != null;
  }

  /**
   * Begins a job that ends.
   *
   * @param user the options that the user has given, which win over all others
   */
  public FlinkJob forBatch(Configuration user, Workload work) {
    Configuration defaults = new Configuration();
    // The parallelism that was asked for is the parallelism that runs.
    defaults.set(BatchExecutionOptions.ADAPTIVE_AUTO_PARALLELISM_ENABLED, false);
    if (isLocal()) {
      defaults.addAll(LocalSizing.forBatch(user, work));
    } else {
      // Flink restarts nothing without checkpoints. One lost TaskManager can take several tries.
      defaults.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
      defaults.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 20);
      defaults.set(
          RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ofSeconds(3));
    }
    return begin(RuntimeExecutionMode.BATCH, defaults, user);
  }

  /**
   * Begins a job that never ends. With nowhere to keep checkpoints it takes none, and a restart
   * reads the sources again from the top.
   *
   * @param state where to keep checkpoints, if not where the cluster keeps them
   * @param folder the same place, if a local run is to resume from it
   */
  public FlinkJob forStreaming(
      Configuration user, @Nullable String state, @Nullable StateFolder folder) throws IOException {
    if (user.get(ExecutionOptions.RUNTIME_MODE) == RuntimeExecutionMode.BATCH) {
      throw new Refusal("watch never ends, so it cannot run in BATCH mode. Use count for that.");
    }
    Configuration chosen = folder == null ? new Configuration() : folder.settings(user);
    if (state != null) {
      chosen.set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, FilePaths.resolve(state).toString());
    }
    chosen.addAll(user);
    Configuration defaults = new Configuration();
    if (Stream.of(chosen, submitted())
        .anyMatch(settings -> settings.contains(CheckpointingOptions.CHECKPOINTS_DIRECTORY))) {
      defaults.set(CheckpointingOptions.CHECKPOINTING_INTERVAL, Duration.ofSeconds(5));
      defaults.set(CheckpointingOptions.MIN_PAUSE_BETWEEN_CHECKPOINTS, Duration.ofSeconds(5));
      defaults.set(
          CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
          ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION);
    }
    defaults.set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay");
    if (isLocal()) {
      // A local run has no log and no web page, so a lasting failure must end it to be seen.
      defaults.set(RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_ATTEMPTS, 5);
      defaults.addAll(LocalSizing.forStreaming(user));
    }
    return begin(RuntimeExecutionMode.STREAMING, defaults, chosen);
  }

  /** What the cluster's configuration and the options of {@code flink run} say. */
  Configuration submitted() {
    return isLocal()
        ? new Configuration()
        : FlinkInternals.configuration(StreamExecutionEnvironment.getExecutionEnvironment());
  }

  private FlinkJob begin(RuntimeExecutionMode mode, Configuration defaults, Configuration user) {
    Set<String> setByCluster = submitted().keySet();
    boolean clusterRestarts = setByCluster.stream().anyMatch(Engine::isRestartOption);
    Map<String, String> unset = defaults.set(PipelineOptions.OBJECT_REUSE, true).toMap();
    unset
        .keySet()
        .removeIf(key -> setByCluster.contains(key) || (clusterRestarts && isRestartOption(key)));
    Configuration settings = Configuration.fromMap(unset);
    settings.addAll(isLocal() ? LocalFlink.settings() : new Configuration());
    settings.set(ExecutionOptions.RUNTIME_MODE, mode);
    settings.set(PipelineOptions.GENERIC_TYPES, false);
    settings.addAll(user);
    return new FlinkJob(
        local == null
            ? quiet(StreamExecutionEnvironment.getExecutionEnvironment(settings))
            : local.environment(settings));
  }

  /**
   * The environment of an attached {@code flink run} announces the job on standard output, where
   * only results belong.
   */
  private static StreamExecutionEnvironment quiet(StreamExecutionEnvironment env) {
    Configuration settings = FlinkInternals.configuration(env);
    boolean isClient = env instanceof StreamContextEnvironment && !new FlinkJob(env).isDetached();
    return isClient && settings.get(DeploymentOptions.PROGRAM_CONFIG_ENABLED)
        ? new StreamExecutionEnvironment(settings, Engine.class.getClassLoader())
        : env;
  }

  private static boolean isRestartOption(String key) {
    return key.startsWith("restart-strategy");
  }

  @Override
  public void close() {
    if (local != null) {
      local.close();
    }
  }
}
