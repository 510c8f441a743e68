package io.headcount.cli;

import io.headcount.HeadcountJob;
import io.headcount.analysis.count.RunningCount;
import io.headcount.output.Delivery;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.question.Answer;
import io.headcount.question.RunningLine;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.Terminal;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.Workload;
import java.time.Duration;
import java.util.List;

/** Runs the built-in example. */
record ExampleCommand(Settings settings) implements Command {

  @Override
  public void run(Terminal terminal) throws Exception {
    int employeeDelay = settings.number(Setting.EMPLOYEE_DELAY).orElse(1000);
    int retireDelay = settings.number(Setting.RETIRE_DELAY).orElse(0);
    OutputOptions output = new OutputOptions(settings);
    if (employeeDelay < 0 || retireDelay < 0) {
      throw new UsageError("A delay cannot be negative.");
    }
    if (output.people != null) {
      throw new UsageError("The example prints its people. --people goes with count and trend.");
    }

    OutputPlan<RunningLine> plan =
        output.plan(
            RunningCount.COLUMNS, output.noReport(), null, Format.RECORDS, List.of(), terminal);
    output.checkAgainst(List.of());
    try (Engine engine = Engine.forBatch(FlinkOptions.of(settings), new Workload(0, 0, false))) {

      Answer<RunningLine> lines =
          HeadcountJob.example(
              engine.env(), Duration.ofMillis(employeeDelay), Duration.ofMillis(retireDelay));
      Delivery.Pending job = Delivery.of(engine, lines, plan);
      if (settings.has(Setting.EXPLAIN)) {
        terminal.out().print(engine.explain(getClass().getClassLoader()));
      } else {
        output.requireFileIfDetached(engine);
        job.run("headcount example", terminal);
      }
    }
  }
}
