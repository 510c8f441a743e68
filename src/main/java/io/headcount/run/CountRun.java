package io.headcount.run;

import io.headcount.analysis.count.Count;
import io.headcount.analysis.count.RunningCount;
import io.headcount.analysis.trend.CountWithPast;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.run.options.Viewer;
import java.util.List;

/** Counts the people on one day. */
final class CountRun extends BatchRun {

  private static final String VIEW = "employee_left";

  CountRun(Settings settings) {
    super(Command.COUNT, settings);
  }

  @Override
  Request<?> request(Breakdown breakdown, List<String> shown, Viewer viewer) {
    List<String> listed = output.listing(shown);
    boolean isPlain =
        breakdown.splits().isEmpty()
            && breakdown.measures().isEmpty()
            && !settings.has(Setting.PLAN);
    if (settings.has(Setting.RUNNING)) {
      UsageError.require(
          !settings.has(Setting.SQL),
          "--sql works on the final counts, so it cannot go with --running.");
      UsageError.require(
          isPlain && !settings.has(Setting.TOTALS) && !settings.has(Setting.WITH),
          "--running counts heads by department, so it cannot go with --per, --fte, --totals, --plan or --with.");
      return Request.of(new RunningCount(day()), listed, output.noReport(), null, true, VIEW);
    }
    Breakdown totalled = totalled(breakdown, output.isReadBy(viewer));
    OutputPlan.Cover cover =
        new OutputPlan.Cover(Report.COUNT_TITLE, null, List.of("count"), totalled.totals());
    if (!settings.has(Setting.SQL) && output.has(Format.HTML)) {
      CountWithPast count = new CountWithPast(day(), totalled);
      return Request.of(count, listed, Report.ofCount(count, provenance()), cover, isPlain, VIEW);
    }
    return Request.of(
        new Count(day(), totalled), listed, Report.Maker.none(), cover, isPlain, VIEW);
  }
}
