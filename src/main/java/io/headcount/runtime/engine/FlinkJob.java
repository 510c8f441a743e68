package io.headcount.runtime.engine;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.text.Text;
import io.headcount.runtime.FlinkInternals;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * One job on an {@link Engine}. Closing a local one cancels it if need be, and waits for its end.
 */
public record FlinkJob(StreamExecutionEnvironment env) implements AutoCloseable {

  public boolean isLocal() {
    return env instanceof LocalFlink.Environment;
  }

  /**
   * True under {@code flink run -d} and in application mode, where nobody waits for the job.
   * Application mode may call itself attached, but its terminal is the JobManager's log.
   */
  public boolean isDetached() {
    Configuration settings = FlinkInternals.configuration(env);
    return !settings.get(DeploymentOptions.ATTACHED)
        || "embedded".equals(settings.get(DeploymentOptions.TARGET));
  }

  /** One line per chain of the job as it stands. */
  public String explain(ClassLoader userCode) {
    return FlinkInternals.chains(env, userCode).stream()
        .map(chain -> Text.printable(chain) + "\n")
        .collect(joining());
  }

  @Override
  public void close() {
    if (env instanceof LocalFlink.Environment local) {
      local.end();
    }
  }
}
