package io.headcount.cli;

import io.headcount.count.CountPipeline;
import io.headcount.flow.Findings;
import io.headcount.output.Format;
import io.headcount.output.OutputPlan;
import io.headcount.result.Briefing;
import io.headcount.result.Outcome;
import io.headcount.result.RunningLine;
import io.headcount.result.Total;
import io.headcount.rules.CountRules;
import io.headcount.run.Delivery;
import io.headcount.run.Engine;
import io.headcount.run.Terminal;
import io.headcount.table.ReadOptions;
import java.time.LocalDate;
import java.time.ZoneId;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "count", description = "Count the people in each department on one day.")
final class CountCommand implements Subcommand {

  @Mixin InputOptions input;

  @Option(names = "--as-of", paramLabel = "DATE", description = "The day to count. Default: today.")
  @Nullable LocalDate asOf;

  @Option(names = "--running", description = "One line per employee, in roster order.")
  boolean running;

  @Mixin OutputOptions output;
  @Mixin ReadingOptions reading;
  @Mixin FlinkOptions flink;

  @Override
  public void run(Terminal terminal) throws Exception {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    Format format = output.format(Format.RECORDS);
    output.checkAgainst(input.paths());
    ReadOptions options = reading.toOptions(today);
    CountRules rules =
        new CountRules(
            asOf == null ? today : asOf,
            today,
            reading.endDate,
            input.duplicates,
            reading.exactIds,
            input.allowUnmatched,
            input.skipBadRows);
    Configuration settings = flink.configuration();
    Inputs inputs = Inputs.survey(input.employees, input.retired, options);
    try (Engine engine = Engine.forBatch(settings, inputs.textBytes())) {
      OutputPlan plan = output.plan(running ? RunningLine.COLUMNS : Total.COLUMNS, format);
      OutputOptions.requireFileIfDetached(engine, plan);
      Findings findings =
          new Findings(
              new Briefing(
                  rules,
                  inputs.origins(),
                  inputs.describe(),
                  !input.retired.isEmpty(),
                  inputs.conditions(),
                  output.listsEveryProblem(format),
                  running));
      DataStream<Outcome> outcomes =
          CountPipeline.count(
              inputs.roster(engine.env(), findings),
              inputs.retired(engine.env(), findings),
              findings);
      Delivery.of(engine, outcomes, plan)
          .run("headcount count", terminal)
          .ifPresent(summary -> terminal.err().print(summary.asText()));
    }
  }
}
