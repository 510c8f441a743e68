package io.headcount.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that say how Flink runs it. */
final class FlinkOptions {

  private static final int MOST_SUBTASKS = 32_768;

  @Option(
      names = {"-p", "--parallelism"},
      paramLabel = "N",
      description = "How many subtasks each step has.")
  @Nullable Integer parallelism;

  @Option(names = "-D", paramLabel = "KEY=VALUE", description = "Any Flink option. Repeats.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--explain",
      description = "Print the operators, their chains and their parallelism, and run nothing.")
  boolean explain;

  @Option(names = "--verbose", description = "Show the stack trace of an error.")
  boolean verbose;

  Configuration configuration() {
    Configuration configuration = Configuration.fromMap(settings);
    if (parallelism != null) {
      configuration.set(CoreOptions.DEFAULT_PARALLELISM, parallelism);
    }
    if (configuration
        .getOptional(CoreOptions.DEFAULT_PARALLELISM)
        .filter(n -> n < 1 || n > MOST_SUBTASKS)
        .isPresent()) {
      throw new UsageError("--parallelism must be from 1 to " + MOST_SUBTASKS + ".");
    }
    return configuration;
  }
}
