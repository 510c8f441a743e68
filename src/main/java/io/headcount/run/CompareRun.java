package io.headcount.run;

import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.count.Count;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.question.GroupComparison;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.run.input.Roster;
import io.headcount.run.options.CompareOptions;
import io.headcount.run.options.Viewer;
import java.util.List;

/** Sets two rosters side by side. */
final class CompareRun extends BatchRun {

  CompareRun(Settings settings) {
    super(Command.COMPARE, settings);
  }

  @Override
  List<Settings> settingsByRoster() {
    return CompareOptions.of(settings).rosters();
  }

  @Override
  Request<GroupComparison> request(Breakdown breakdown, List<String> shown, Viewer viewer) {
    Comparison comparison =
        new Comparison(
            day(),
            totalled(breakdown, output.has(Format.HTML) || output.isReadBy(viewer)),
            rosters.stream().map(CompareRun::asSide).toList(),
            output.listing(output.peopleColumns),
            settings.has(Setting.ALLOW_UNMATCHED));
    List<String> paths =
        settingsByRoster().stream()
            .map(own -> redact(String.join(", ", own.all(Setting.EMPLOYEES))))
            .toList();
    return new Request<>(
        new Count(day(), breakdown),
        comparison.columns(),
        comparison.peopleColumns(),
        both -> both.get(0).compare(comparison, both.get(1)),
        Report.ofComparison(comparison, paths, provenance()),
        new OutputPlan.Cover(
            Report.COMPARISON_TITLE,
            null,
            List.of("first", "second"),
            comparison.breakdown().totals()),
        false,
        "headcount_comparison");
  }

  private static Comparison.Side asSide(Roster roster) {
    Breakdown own = roster.breakdown();
    return new Comparison.Side(own, roster.hasDepartments(), own.joining().shown());
  }
}
