package io.headcount.analysis;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import java.util.List;
import java.util.Optional;

/** Adds up each group's working time on the day, second jobs included. */
final class WorkingTime implements Aggregator {

  private static final Doubt UNSTATED =
      Doubt.of(ProblemKind.NO_WORKING_TIME, "nothing states it for this row", "");

  private final CountRules rules;
  private final TaskReport report;
  private long sum;

  private WorkingTime(CountRules rules, TaskReport report) {
    this.rules = rules;
    this.report = report;
  }

  static Aggregator ifAsked(CountRules rules, TaskReport report) {
    return rules.breakdown().fte() == null ? NONE : new WorkingTime(rules, report);
  }

  @Override
  public void add(
      EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
    if (rules.works(employee.settled(), retirement, fate)) {
      sum = Math.addExact(sum, employee.workingTime());
    }
    if (employee.lacksWorkingTime()
        && !Doubts.thatMatter(employee.settled(), List.of(UNSTATED), retirement, rules).isEmpty()) {
      report.report(
          Problem.of(
              UNSTATED, employee.position(), employee.id(), Groups.department(employee.group())));
    }
  }

  @Override
  public void endGroup(Optional<String> name, SideOutputs out) {
    name.ifPresent(
        group -> out.output(GroupSums.TAG, GroupSums.with(GroupSums.WORKING_TIME, group, sum)));
    sum = 0;
  }
}
