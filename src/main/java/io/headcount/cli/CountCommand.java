package io.headcount.cli;

import io.headcount.output.Format;
import io.headcount.result.Question;
import io.headcount.run.Terminal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "count", description = "Count the people in each department on one day.")
final class CountCommand extends BatchCommand {

  @Option(names = "--as-of", paramLabel = "DATE", description = "The day to count. Default: today.")
  @Nullable LocalDate asOf;

  @Option(names = "--running", description = "One line per employee, in roster order.")
  boolean running;

  @Override
  Request request(LocalDate today, Terminal terminal) {
    if (running && extensions.sql != null) {
      throw new UsageError("--sql works on the final counts, so it cannot go with --running.");
    }
    return new Request(
        "count",
        running ? new Question.Running() : new Question.Totals(),
        asOf == null ? today : asOf,
        Format.RECORDS,
        "employee_left");
  }
}
