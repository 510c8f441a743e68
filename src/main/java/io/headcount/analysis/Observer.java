package io.headcount.analysis;

import static java.util.Objects.requireNonNull;

import io.headcount.batch.EmployeeRow;
import io.headcount.batch.Employees;
import io.headcount.batch.RetiredList;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Judge;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.HeapShare;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.jspecify.annotations.Nullable;

/**
 * Does all that a counting subtask needs beside the counter: each group's name, the judge's doubts,
 * the summary's figures, and the analysis's aggregator. Groups come one at a time and a BATCH task
 * never checkpoints, so none of it is in Flink's state.
 */
public final class Observer implements AutoCloseable {

  private final CountRules rules;
  private final Judge judge;
  private final TaskReport report;
  private final Aggregator aggregator;
  private final Map<String, Long> rowsBySpelling = new HashMap<>();
  private final HeapShare heap = new HeapShare();
  private final boolean reportsRepeats;
  private @Nullable SideOutputs out;

  /** Is serialized to the subtasks, and creates an observer in each. */
  public record Factory(Analysis<?> analysis, @Nullable PeopleList people, AuditSettings settings)
      implements Serializable {

    /** Every subtask sees every retire id, so only the first one reports repeated ids. */
    public Observer create(RuntimeContext task) {
      TaskReport report = settings.newReport();
      Aggregator own =
          analysis
              .aggregator(settings.rules(), report)
              .and(FilterShares.aggregator(settings.rules(), analysis.planDays()));
      Aggregator all = people == null ? own : own.and(people.aggregator(settings));
      boolean isFirst = task.getTaskInfo().getIndexOfThisSubtask() == 0;
      return new Observer(settings.rules(), report, all, isFirst);
    }
  }

  public Observer(
      CountRules rules, TaskReport report, Aggregator aggregator, boolean reportsRepeats) {
    this.rules = rules;
    this.judge = new Judge(rules);
    this.report = report;
    this.aggregator = aggregator;
    this.reportsRepeats = reportsRepeats;
  }

  public void sawRetireIds(RetiredList retired, SideOutputs side) {
    if (out != null) {
      throw BatchOrder.broken();
    }
    heap.claim(retired.heapBytes());
    long[] repeats = retired.takeRepeats();
    if (reportsRepeats && repeats.length > 0) {
      LongStream.of(repeats).forEach(report::repeated);
      report.flush(tally -> side.output(Diagnostics.TAG, tally));
    }
  }

  /** Must be called before the batch's employees are seen. */
  public void sawBatch(Employees employees, SideOutputs side) {
    out = side;
    report.turnTo(rules.breakdown().fileOf(employees.group()));
    if (employees.wanted() > 0) {
      rowsBySpelling.merge(employees.group(), (long) employees.wanted(), Long::sum);
    }
    report.sendWaiting(tally -> side.output(Diagnostics.TAG, tally));
  }

  /** {@code left} is the group's count so far, this employee included. */
  public void saw(EmployeeRow employee, Retirement retirement, Fate fate, long left) {
    SettledRow settled = employee.settled();
    if (retirement.isListed() || fate == Fate.REPEAT || !employee.isPlain()) {
      tallyUnusual(employee, retirement, fate);
    }
    List<Doubt> doubts = judge.doubtsAbout(employee, retirement, fate);
    report.count(!doubts.isEmpty() && report(doubts, employee) ? Figure.SKIPPED : Figure.of(fate));
    if (settled.stint().start() <= rules.knownOn() && !employee.isAdded()) {
      report.sawStart(settled.stint().start());
    }
    if (!employee.missingEmployment().isEmpty()) {
      report.count(Figure.MISSING_EMPLOYMENTS);
    }
    if (!rules.turnoverDays().isEmpty() && !employee.isAdded() && settled.isDated(retirement)) {
      report.count(Figure.DATED_ROWS);
    }
    aggregator.add(employee, retirement, fate, left, requireNonNull(out));
  }

  /** Returns the group's commonest spelling, or nothing if all of its rows were filtered out. */
  public Optional<String> endGroup(SideOutputs side) {
    Optional<String> name = SpellingVote.winner(rowsBySpelling);
    rowsBySpelling.clear();
    aggregator.endGroup(name, side);
    report.flush(tally -> side.output(Diagnostics.TAG, tally));
    return name;
  }

  @Override
  public void close() {
    heap.release();
  }

  /** Tallies a row with a retire id, an end date or a history, which most rows lack. */
  private void tallyUnusual(EmployeeRow employee, Retirement retirement, Fate fate) {
    SettledRow settled = employee.settled();
    SnapshotCoverage.of(settled, employee.snapshot(), employee.position(), retirement, rules)
        .ifPresent(report::add);
    if (retirement.isListed()) {
      report.matched(retirement.position());
    }
    if (employee.isAdded()) {
      report.count(Figure.ADDED);
    }
    if (settled.hasEndDate(retirement)) {
      report.count(Figure.END_DATES);
    }
    if (fate == Fate.REPEAT) {
      report(List.of(Doubt.of(ProblemKind.REPEAT, "an earlier row says the same", "")), employee);
    }
  }

  /** Returns whether the row is to be accounted for as skipped. */
  private boolean report(List<Doubt> doubts, EmployeeRow employee) {
    String dept = Groups.department(employee.group());
    doubts.forEach(
        doubt -> report.report(Problem.of(doubt, employee.position(), employee.id(), dept)));
    return doubts.stream().anyMatch(doubt -> doubt.kind() == ProblemKind.UNDATED_LEAVER);
  }
}
