package io.headcount.runtime.engine;

import io.headcount.runtime.files.Scratch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** The settings and the scratch folder of a Flink that runs inside this process. */
final class LocalFlink implements AutoCloseable {

  private static final String LOOPBACK = "127.0.0.1";

  private final List<Scratch> scratch = new ArrayList<>();
  private @Nullable AutoCloseable cluster;

  /** An environment with these settings, but for its files, which go into scratch folders. */
  StreamExecutionEnvironment environment(Configuration settings) {
    for (String temporary : ConfigurationUtils.parseTempDirectories(settings)) {
      scratch.add(Scratch.in(Path.of(temporary)));
    }
    List<String> folders = scratch.stream().map(folder -> folder.path().toString()).toList();
    return new PortlessFlink.Environment(
        new Configuration(settings)
            .set(CoreOptions.TMP_DIRS, String.join(",", folders))
            .set(WebOptions.TMP_DIR, folders.get(0)),
        scratch.get(0).path().toFile(),
        started -> cluster = started);
  }

  Configuration settings() {
    Configuration settings = new Configuration();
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
    // Accumulators, and so progress, arrive with heartbeats. No peer can be lost in one process.
    settings.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofSeconds(1));
    settings.set(HeartbeatManagerOptions.HEARTBEAT_TIMEOUT, Duration.ofDays(1));
    // Flink waits for further requests before it hands out a slot, which suits a shared cluster.
    settings.set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO);
    settings.set(CoreOptions.CLASSLOADER_RESOLVE_ORDER, "parent-first");
    if (!Engine.ownsProcess()) {
      // A job with no class path gets the system class loader, which under Maven lacks Flink.
      settings.set(
          PipelineOptions.CLASSPATHS,
          List.of(LocalFlink.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
    return settings;
  }

  /** Waits for Flink to end, so that none of it outlives its files or the job's class loader. */
  @Override
  public void close() {
    IOUtils.closeQuietly(cluster);
    scratch.forEach(Scratch::close);
  }
}
