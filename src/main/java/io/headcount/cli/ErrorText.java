package io.headcount.cli;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.options.FlinkOptions;
import io.headcount.runtime.Failures;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.NetworkMemory;
import io.headcount.runtime.files.Scratch;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Words what went wrong. */
final class ErrorText {

  private ErrorText() {}

  static String ofUsage(ParameterException error) {
    if (error instanceof CommandLine.UnmatchedArgumentException unknown) {
      String typed = unknown.getUnmatched().get(0);
      if (error.getCommandLine().getParent() == null && typed.matches("[^-]*[./].*")) {
        return "Name a command before the file, as in: count staff.csv";
      }
      if (!unknown.getSuggestions().isEmpty()) {
        return error.getMessage()
            + ". Did you mean "
            + closest(typed, unknown.getSuggestions())
            + "?";
      }
    }
    return String.valueOf(error.getMessage());
  }

  static String ofFailure(Throwable failure, Settings settings, Engine engine) {
    boolean verbose = settings.has(Setting.VERBOSE);
    String message =
        "headcount: "
            + Failures.refusalBehind(failure)
                .or(() -> fullDisk(failure, settings, engine))
                .or(() -> NetworkMemory.advice(failure, FlinkOptions.unchecked(settings), engine))
                .orElseGet(
                    () ->
                        "The job failed: "
                            + rootCause(failure)
                            + (verbose ? "" : "\n--verbose shows where."));
    if (!verbose) {
      return message;
    }
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return message + "\n" + trace;
  }

  private static Optional<String> fullDisk(Throwable failure, Settings settings, Engine engine) {
    // Flink does not pass on why a checkpoint failed.
    if (settings.has(Setting.STATE)
        && (Failures.isFullDisk(failure)
            || rootCause(failure).contains("checkpoint tolerable failure"))) {
      return Optional.of(
          "A checkpoint could not be written to "
              + Setting.STATE.to(settings.text(Setting.STATE).orElseThrow())
              + ". Most likely its disk is full: it must hold the state twice over. Make room, check that the folder can be written, and start again. The last checkpoint is whole.");
    }
    if (!Failures.isFullDisk(failure)) {
      return Optional.empty();
    }
    return Optional.of(
        "A disk is full. Scratch files take about twice the size of the input, in "
            + (engine.isLocal()
                ? "the temporary folder "
                    + Scratch.TEMPORARY
                    + ". Make room there, or name another with java -Djava.io.tmpdir=FOLDER."
                : "each TaskManager's io.tmp.dirs. Make room there and in this machine's "
                    + Scratch.TEMPORARY
                    + "."));
  }

  /** picocli offers every option with the same first letters, in no order. */
  private static String closest(String typed, List<String> offered) {
    return Collections.max(
        offered,
        Comparator.comparingLong(
            name ->
                IntStream.range(1, name.length())
                            .filter(at -> typed.contains(name.substring(at - 1, at + 1)))
                            .count()
                        * 3
                    - name.length()));
  }

  /** A failure that crossed the network may hold its stack trace in its message. */
  private static String rootCause(Throwable failure) {
    String text =
        Failures.rootCause(failure)
            .toString()
            .lines()
            .filter(line -> !line.startsWith("\t"))
            .collect(joining("\n"));
    if (text.contains("Cannot map checkpoint/savepoint state")) {
      return "the saved state was made with another kind of --employees, --retired or --output. Give the same kinds, or start afresh."
          + " If only --output has changed, -D execution.state-recovery.ignore-unclaimed-state=true is safe.";
    }
    return text.contains("OutOfMemoryError")
        ? text + ". Give Java a larger heap (-Xmx), or lower --parallelism."
        : text;
  }
}
