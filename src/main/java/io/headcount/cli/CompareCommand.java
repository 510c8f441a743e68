package io.headcount.cli;

import io.headcount.analysis.compare.Comparison;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.question.GroupComparison;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.Terminal;
import java.time.LocalDate;
import java.util.List;

/** Sets two rosters side by side. */
final class CompareCommand extends BatchCommand {
  CompareCommand(Settings settings) {
    super(Verb.COMPARE, settings, Sides.of(settings).rosters());
  }

  @Override
  Request<GroupComparison> request(
      LocalDate today, Breakdown breakdown, List<String> shown, Terminal terminal) {
    LocalDate day = settings.date(Setting.AS_OF).orElse(today);
    Comparison comparison =
        new Comparison(
            day,
            totalled(breakdown, output.has(Format.HTML) || output.isLookedAt(terminal)),
            rosters.stream()
                .map(
                    roster ->
                        new Comparison.Side(
                            roster.breakdown(),
                            roster.hasDepartments(),
                            roster.breakdown().joining().shown()))
                .toList(),
            settings.has(Setting.PEOPLE) ? settings.all(Setting.PEOPLE_COLUMN) : null,
            settings.has(Setting.ALLOW_UNMATCHED));
    return new Request<>(
        day,
        Span.of(day, day),
        comparison.columns(),
        comparison.peopleColumns(),
        both -> both.get(0).ask(comparison, both.get(1)),
        Report.ofComparison(
            comparison,
            Sides.of(settings).rosters().stream().map(this::paths).toList(),
            provenance(today)),
        new OutputPlan.Cover(
            Report.COMPARISON_TITLE,
            null,
            List.of("first", "second"),
            comparison.breakdown().totals()),
        wideFormat(terminal),
        "headcount_comparison");
  }

  private String paths(Settings roster) {
    return redact(String.join(", ", roster.all(Setting.EMPLOYEES)));
  }
}
