package io.headcount.analysis.trend;

import io.headcount.analysis.Aggregator;
import io.headcount.analysis.SideOutputs;
import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.Span;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Judge;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.time.Days;
import java.util.Optional;

/** Counts the gaps in the input that would make figures from {@code firstDay} on unreliable. */
record HistoryGaps(CountRules rules, TaskReport report, int firstDay) implements Aggregator {
  @Override
  public void add(
      EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
    SettledRow settled = employee.settled();
    if (fate == Fate.FILTERED
        && employee.doubts().stream().anyMatch(Doubt::isOfTheFilter)
        && settled.leavesBy(rules.knownOn(), retirement, rules.endDate())
        && settled.stint().lastDay(retirement, rules.endDate()) >= firstDay) {
      report.count(Figure.FILTERED_LEAVERS);
    }
    if (new Judge(rules)
        .isUnexplainedReturn(settled, retirement, new Span(firstDay, rules.day()))) {
      report.count(Figure.UNEXPLAINED_RETURNS);
    }
    employee.moves(
        retirement,
        rules.booking(),
        (move, day) -> {
          if (day == Days.ALWAYS
              && settled.stint().lastDay(retirement, rules.endDate()) >= firstDay) {
            report.count(Figure.UNDATED_STARTS);
          }
        });
  }

  @Override
  public void endGroup(Optional<String> name, SideOutputs out) {
    name.ifPresent(group -> report.count(Figure.GROUPS_WITH_PAST));
  }
}
