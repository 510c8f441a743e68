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
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        String meant =
            Collections.max(
                unknown.getSuggestions(), Comparator.comparingLong(name -> likeness(typed, name)));
        return error.getMessage() + ". Did you mean " + meant + "?";
      }
    }
    return String.valueOf(error.getMessage());
  }

  static String ofFailure(Throwable failure, Settings settings, Engine engine) {
    StringWriter trace = new StringWriter();
    if (settings.has(Setting.VERBOSE)) {
      failure.printStackTrace(new PrintWriter(trace.append('\n')));
    }
    String hint = settings.has(Setting.VERBOSE) ? "" : "\n--verbose shows where.";
    String cause =
        Failures.refusalBehind(failure)
            .or(() -> fullDisk(failure, settings, engine))
            .or(() -> NetworkMemory.advice(failure, FlinkOptions.unchecked(settings), engine))
            .orElseGet(() -> "The job failed: " + rootCause(failure) + hint);
    return "headcount: " + cause + trace;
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
    String where =
        engine.isLocal()
            ? "the temporary folder %s. Make room there, or name another with java -Djava.io.tmpdir=FOLDER."
            : "each TaskManager's io.tmp.dirs. Make room there and in this machine's %s.";
    String advice =
        "A disk is full. Scratch files take about twice the size of the input, in " + where;
    return Optional.of(advice.formatted(Scratch.TEMPORARY))
        .filter(any -> Failures.isFullDisk(failure));
  }

  /**
   * picocli suggests every option with the same first letters, so they are ranked by shared pairs
   * of letters.
   */
  private static long likeness(String typed, String name) {
    IntPredicate isShared = at -> typed.contains(name.substring(at - 1, at + 1));
    return 3 * IntStream.range(1, name.length()).filter(isShared).count() - name.length();
  }

  /** A failure that crossed the network may hold its stack trace in its message. */
  private static String rootCause(Throwable failure) {
    Stream<String> lines = Failures.rootCause(failure).toString().lines();
    String text = lines.filter(line -> !line.startsWith("\t")).collect(joining("\n"));
    if (text.contains("Cannot map checkpoint/savepoint state")) {
      return "the saved state was made with another kind of --employees, --retired or --output. Give the same kinds, or start afresh."
          + " If only --output has changed, -D execution.state-recovery.ignore-unclaimed-state=true is safe.";
    }
    return text.contains("OutOfMemoryError")
        ? text + ". Give Java a larger heap (-Xmx), or lower --parallelism."
        : text;
  }
}
