package io.headcount.cli;

import io.headcount.example.Example;
import io.headcount.output.Format;
import io.headcount.output.OutputPlan;
import io.headcount.result.Outcome;
import io.headcount.result.Question;
import io.headcount.run.Delivery;
import io.headcount.run.Engine;
import io.headcount.run.Terminal;
import io.headcount.run.Workload;
import java.time.Duration;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "example",
    description = "Run the built-in example. No delay and no parallelism changes its output.")
final class ExampleCommand implements Subcommand {

  @Option(
      names = "--employee-delay",
      paramLabel = "MS",
      description = "Hold the employees back. Default: 1000.")
  long employeeDelay = 1000;

  @Option(
      names = "--retire-delay",
      paramLabel = "MS",
      description = "Hold the retire ids back. Default: 0.")
  long retireDelay;

  @Mixin OutputOptions output;
  @Mixin FlinkOptions flink;

  @Override
  public void run(Terminal terminal) throws Exception {
    if (employeeDelay < 0 || retireDelay < 0) {
      throw new UsageError("A delay cannot be negative.");
    }
    OutputPlan plan = output.plan(new Question.Running().columns(), output.format(Format.RECORDS));
    output.checkAgainst(List.of());
    try (Engine engine = Engine.forBatch(flink.configuration(), new Workload(0, 0, false))) {

      DataStream<Outcome> lines =
          Example.count(
              engine.env(), Duration.ofMillis(employeeDelay), Duration.ofMillis(retireDelay));
      Delivery.Pending job = Delivery.of(engine, lines, plan);
      if (flink.explain) {
        terminal.out().print(engine.explain(getClass().getClassLoader()));
      } else {
        output.requireFileIfDetached(engine);
        job.run("headcount example", terminal);
      }
    }
  }
}
