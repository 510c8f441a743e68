package io.headcount.question;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.Doubt;
import io.headcount.rules.Fate;
import io.headcount.rules.Retirement;
import io.headcount.rules.SettledRow;
import java.util.Optional;

/**
 * Tallies what speaks against showing the days from {@code firstDay} on, which nobody asked for.
 */
record PastEvidence(CountRules rules, TaskReport report, int firstDay) implements Measure {
  @Override
  public void add(
      EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
    SettledRow settled = employee.settled();
    if (fate == Fate.FILTERED
        && employee.doubts().stream().anyMatch(Doubt::isOfTheFilter)
        && settled.leavesBy(rules.today(), retirement, rules.endDate())
        && settled.stint().lastDay(retirement, rules.endDate()) >= firstDay) {
      report.count(Figure.FILTERED_LEAVERS);
    }
    employee.moves(
        retirement,
        rules.endDate(),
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
