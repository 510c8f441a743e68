package io.headcount.run.options;

import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;

/** The settings that say how Flink runs a command. */
public final class FlinkOptions {
  private static final int MOST_SUBTASKS = 32_768;

  private FlinkOptions() {}

  public static Configuration of(Settings settings) {
    Configuration configuration = unchecked(settings);
    int subtasks = configuration.get(CoreOptions.DEFAULT_PARALLELISM);
    UsageError.require(
        subtasks >= 1 && subtasks <= MOST_SUBTASKS,
        "--parallelism must be from 1 to " + MOST_SUBTASKS + ".");
    return configuration;
  }

  public static Configuration unchecked(Settings settings) {
    Configuration configuration = new Configuration();
    settings.all(Setting.FLINK_OPTION).stream()
        .map(pair -> pair.split("=", 2))
        .forEach(pair -> configuration.setString(pair[0], pair[1]));
    settings
        .number(Setting.PARALLELISM)
        .ifPresent(subtasks -> configuration.set(CoreOptions.DEFAULT_PARALLELISM, subtasks));
    return configuration;
  }
}
