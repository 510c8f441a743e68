package io.headcount.cli;

import io.headcount.output.Format;
import io.headcount.output.report.Report;
import io.headcount.question.Comparison;
import io.headcount.question.GroupComparison;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Setting;
import io.headcount.rules.Settings;
import io.headcount.rules.Span;
import io.headcount.runtime.Terminal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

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
            isOnlyAReport() ? breakdown.withTotals() : breakdown,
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
        wideFormat(terminal),
        "headcount_comparison");
  }

  /** A report takes its FTE from the total, which other formats show only if it is asked for. */
  private boolean isOnlyAReport() {
    return query == null
        && Stream.of(Format.values())
            .allMatch(format -> output.has(format) == (format == Format.HTML));
  }

  private String paths(Settings roster) {
    return redact(String.join(", ", roster.all(Setting.EMPLOYEES)));
  }
}
