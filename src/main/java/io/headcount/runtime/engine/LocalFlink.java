package io.headcount.runtime.engine;

import io.headcount.runtime.Failures;
import io.headcount.runtime.files.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.HeartbeatManagerOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.ResourceManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.client.JobCancellationException;

/**
 * A Flink that runs inside this process, one job after another, with its settings and its scratch
 * folders.
 */
final class LocalFlink implements AutoCloseable {

  private static final String LOOPBACK = "127.0.0.1";

  /** How long a job that was cancelled may take to end, before all of Flink is stopped instead. */
  private static final int PATIENCE_SECONDS = 30;

  /** By the temporary folder that each lies in. */
  private final Map<String, Scratch> scratch = new HashMap<>();

  private final PortlessFlink flink = new PortlessFlink();

  /** The environment of one job, which may have copies of files for its tasks. */
  final class Environment extends PortlessFlink.Environment {

    private final Path folder;
    private final List<File> copies = new ArrayList<>();

    private Environment(Configuration settings, Path folder) {
      super(flink, settings);
      this.folder = folder;
    }

    /** An empty file that lasts as long as the job. */
    File newFile() throws IOException {
      copies.add(Files.createTempFile(folder, "copy", null).toFile());
      return copies.get(copies.size() - 1);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It is the job's end that is waited for.
    void end() {
      JobClient job = job();
      if (job != null && !job.getJobExecutionResult().isDone() && flink.isRunning()) {
        job.cancel();
      }
      Throwable failure =
          job == null
              ? null
              : job.getJobExecutionResult()
                  .handle((result, thrown) -> thrown)
                  .completeOnTimeout(new TimeoutException(), PATIENCE_SECONDS, TimeUnit.SECONDS)
                  .join();
      // Any other failure, such as a full heap, may have damaged Flink itself.
      if (failure != null
          && Failures.refusalBehind(failure).isEmpty()
          && !(Failures.rootCause(failure) instanceof JobCancellationException)) {
        flink.stop();
      }
      copies.forEach(FileUtils::deleteQuietly);
    }
  }

  static boolean isOnSystemClassPath() {
    return LocalFlink.class.getClassLoader().equals(ClassLoader.getSystemClassLoader());
  }

  /** An environment with these settings, but for its files, which go into scratch folders. */
  Environment environment(Configuration settings) {
    List<String> folders =
        Stream.of(ConfigurationUtils.parseTempDirectories(settings))
            .map(
                temporary ->
                    scratch.computeIfAbsent(temporary, parent -> Scratch.in(Path.of(parent))))
            .map(folder -> folder.path().toString())
            .toList();
    Configuration own =
        new Configuration(settings)
            .set(CoreOptions.TMP_DIRS, String.join(",", folders))
            .set(WebOptions.TMP_DIR, folders.get(0))
            .set(DeploymentOptions.TARGET, "local")
            .set(DeploymentOptions.ATTACHED, true);
    return new Environment(own, Path.of(folders.get(0)));
  }

  static Configuration settings() {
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
    settings.set(RestOptions.BIND_PORT, "0");
    // Accumulators, and so progress, arrive with heartbeats. No peer can be lost in one process.
    settings.set(HeartbeatManagerOptions.HEARTBEAT_INTERVAL, Duration.ofSeconds(1));
    settings.set(HeartbeatManagerOptions.HEARTBEAT_TIMEOUT, Duration.ofDays(1));
    // Flink waits for further requests before it hands out a slot, which suits a shared cluster.
    settings.set(ResourceManagerOptions.REQUIREMENTS_CHECK_DELAY, Duration.ZERO);
    settings.set(CoreOptions.CLASSLOADER_RESOLVE_ORDER, "parent-first");
    if (!isOnSystemClassPath()) {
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
    flink.stop();
    scratch.values().forEach(Scratch::close);
  }
}
