package io.headcount.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;

/** The settings and the scratch folder of a Flink that runs inside this process. */
final class LocalFlink implements AutoCloseable {

  private static final String LOOPBACK = "127.0.0.1";
  private static final long TEXT_BYTES_PER_SUBTASK = 4 << 20;
  private static final long HEAP_PER_SLOT = 100 << 20;
  private static final int DELETE_ATTEMPTS = 20;

  private final File scratch;

  LocalFlink() throws IOException {
    this.scratch = Files.createTempDirectory("headcount-").toFile();
    // Flink shuts down in the background and may write once more, and Ctrl-C skips close().
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "headcount-scratch"));
  }

  Configuration settings() {
    Configuration settings = new Configuration();
    settings.set(CoreOptions.TMP_DIRS, scratch.getPath());
    settings.set(WebOptions.TMP_DIR, scratch.getPath());
    for (ConfigOption<String> address :
        List.of(
            RestOptions.ADDRESS,
            RestOptions.BIND_ADDRESS,
            JobManagerOptions.ADDRESS,
            JobManagerOptions.BIND_HOST,
            TaskManagerOptions.HOST,
            TaskManagerOptions.BIND_HOST)) {
      settings.set(address, LOOPBACK);
    }
    // Otherwise anyone on this machine could run code as this user, by uploading a JAR.
    settings.set(WebOptions.SUBMIT_ENABLE, false);
    // Accumulators, and so progress, arrive with heartbeats. No peer can be lost in one process.
    settings.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofSeconds(1));
    settings.set(HeartbeatManagerOptions.HEARTBEAT_TIMEOUT, Duration.ofDays(1));
    settings.set(CoreOptions.CLASSLOADER_RESOLVE_ORDER, "parent-first");
    if (!LocalFlink.class.getClassLoader().equals(ClassLoader.getSystemClassLoader())) {
      // A job with no class path gets the system class loader, which under Maven lacks Flink.
      settings.set(
          PipelineOptions.CLASSPATHS,
          List.of(LocalFlink.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
    return settings;
  }

  /** Subtasks beyond the slots take turns, so memory is bounded whatever the parallelism. */
  static Configuration forBatch(Configuration user, long textBytes) {
    Runtime machine = Runtime.getRuntime();
    int mostSlots =
        (int)
            Math.max(
                1, Math.min(machine.availableProcessors(), machine.maxMemory() / HEAP_PER_SLOT));
    int parallelism =
        user.getOptional(CoreOptions.DEFAULT_PARALLELISM)
            .orElse((int) Math.min(mostSlots, textBytes / TEXT_BYTES_PER_SUBTASK + 1));
    int slots = Math.min(mostSlots, parallelism);
    Configuration settings = new Configuration();
    settings.set(CoreOptions.DEFAULT_PARALLELISM, parallelism);
    settings.set(TaskManagerOptions.NUM_TASK_SLOTS, slots);
    settings.set(TaskManagerOptions.MANAGED_MEMORY_SIZE, MemorySize.ofMebiBytes(64L * slots));
    MemorySize network = MemorySize.ofMebiBytes(16L * slots + parallelism / 4);
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MIN, network);
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MAX, network);
    settings.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
    settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 3);
    settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ofMillis(100));
    return settings;
  }

  @Override
  public void close() {
    for (int attempt = 0; attempt < DELETE_ATTEMPTS && scratch.exists(); attempt++) {
      FileUtils.deleteQuietly(scratch);
    }
  }
}
