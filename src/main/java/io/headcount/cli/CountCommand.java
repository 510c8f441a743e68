package io.headcount.cli;

import io.headcount.analysis.count.Count;
import io.headcount.analysis.count.RunningCount;
import io.headcount.analysis.trend.CountWithPast;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.Terminal;
import java.time.LocalDate;
import java.util.List;

/** Counts the people on one day. */
final class CountCommand extends BatchCommand {

  private static final String VIEW = "employee_left";

  CountCommand(Settings settings) {
    super(Verb.COUNT, settings, List.of(settings));
  }

  @Override
  Request<?> request(LocalDate today, Breakdown breakdown, List<String> shown, Terminal terminal) {
    boolean running = settings.has(Setting.RUNNING);
    if (running && query != null) {
      throw new UsageError("--sql works on the final counts, so it cannot go with --running.");
    }
    LocalDate day = settings.date(Setting.AS_OF).orElse(today);
    boolean isWide =
        !breakdown.per().isEmpty() || breakdown.fte() != null || settings.has(Setting.PLAN);
    if (running && (isWide || settings.has(Setting.TOTALS) || settings.has(Setting.WITH))) {
      throw new UsageError(
          "--running counts heads by department, so it cannot go with --per, --fte, --totals, --plan or --with.");
    }
    if (running) {
      return request(new RunningCount(day), shown, output.noReport(), null, Format.RECORDS, VIEW);
    }
    Format format = isWide || terminal.outIsScreen() ? wideFormat(terminal) : Format.RECORDS;
    Breakdown totalled = totalled(breakdown, output.isLookedAt(terminal));
    OutputPlan.Cover cover =
        new OutputPlan.Cover(Report.COUNT_TITLE, null, List.of("count"), totalled.totals());
    if (query == null && output.has(Format.HTML)) {
      CountWithPast count = new CountWithPast(day, totalled);
      return request(count, shown, Report.ofCount(count, provenance(today)), cover, format, VIEW);
    }
    return request(new Count(day, totalled), shown, Report.Maker.none(), cover, format, VIEW);
  }
}
