package io.headcount.run;

import io.headcount.HeadcountJob;
import io.headcount.analysis.JobOutput;
import io.headcount.analysis.count.RunningCount;
import io.headcount.output.Delivery;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.question.Answer;
import io.headcount.question.RunningLine;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.run.options.FlinkOptions;
import io.headcount.run.options.OutputOptions;
import io.headcount.run.options.Viewer;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.FlinkJob;
import io.headcount.runtime.engine.Workload;
import java.time.Duration;
import java.util.List;

/** Runs the built-in example. */
final class ExampleRun extends Run {

  ExampleRun(Settings settings) {
    super(settings);
  }

  @Override
  Outcome execute(Engine engine, Viewer viewer) throws Exception {
    Duration employeeDelay =
        Duration.ofMillis(settings.number(Setting.EMPLOYEE_DELAY).orElse(1000));
    Duration retireDelay = Duration.ofMillis(settings.number(Setting.RETIRE_DELAY).orElse(0));
    UsageError.require(
        !employeeDelay.isNegative() && !retireDelay.isNegative(), "A delay cannot be negative.");
    UsageError.require(
        !settings.has(Setting.PEOPLE),
        "The example prints its people. --people goes with count and trend.");
    OutputOptions output = new OutputOptions(settings);

    OutputPlan<RunningLine> plan =
        output.plan(
            RunningCount.COLUMNS, output.noReport(), null, Format.RECORDS, List.of(), viewer);
    output.checkAgainst(List.of(), engine);
    try (FlinkJob job = engine.forBatch(FlinkOptions.of(settings), new Workload(0, 0, false))) {
      Answer<RunningLine> lines = HeadcountJob.example(job.env(), employeeDelay, retireDelay);
      Delivery.Pending delivery = Delivery.of(job, new JobOutput<>(lines, null), plan);
      if (settings.has(Setting.EXPLAIN)) {
        return new Outcome.Done(job.explain(getClass().getClassLoader()));
      }
      output.requireFileIfDetached(job);
      return BatchJob.outcomeOf(delivery, "headcount example", viewer);
    }
  }
}
