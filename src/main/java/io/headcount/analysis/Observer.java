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
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.judge.PastDay;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.HeapShare;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.jspecify.annotations.Nullable;

/**
 * What hangs off the count in one subtask: each group's name, the summary's figures, and the
 * analysis's measure. Groups come one at a time and a BATCH task never checkpoints, so none of it
 * is in Flink's state.
 */
public final class Observer implements AutoCloseable {

  private final CountRules rules;
  private final TaskReport report;
  private final Aggregator measure;
  private final Map<String, Long> rowsBySpelling = new HashMap<>();
  private final HeapShare heap = new HeapShare();

  /** Every subtask sees every retire id, so one of them speaks for all about repeats. */
  private final boolean reportsRepeats;

  private final boolean mayBePast;
  private String group = "";
  private @Nullable SideOutputs out;

  /** Travels to the subtasks, and makes each its own observer. */
  public record Factory(Analysis<?> analysis, @Nullable PeopleList people, AuditSettings settings)
      implements Serializable {
    public Observer create(RuntimeContext task) {
      return new Observer(this, task.getTaskInfo().getIndexOfThisSubtask() == 0);
    }
  }

  private Observer(Factory job, boolean reportsRepeats) {
    AuditSettings settings = job.settings();
    this.rules = settings.rules();
    this.report = settings.newReport();
    Aggregator own = job.analysis().measure(rules, report);
    this.measure = job.people() == null ? own : own.and(job.people().measure(settings));
    this.reportsRepeats = reportsRepeats;
    this.mayBePast = rules.day() < rules.today();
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

  /** Comes before the batch's employees. */
  public void sawBatch(Employees employees, SideOutputs side) {
    group = employees.group();
    out = side;
    if (employees.wanted() > 0) {
      rowsBySpelling.merge(group, (long) employees.wanted(), Long::sum);
    }
    report.sendWaiting(tally -> side.output(Diagnostics.TAG, tally));
  }

  public void saw(EmployeeRow employee, Retirement retirement, Fate fate, long left) {
    Doubt fault = fate == Fate.COUNTED ? null : measure.fault(employee, retirement);
    report.count(fault == null ? Figure.of(fate) : Figure.SKIPPED);
    if (fault != null) {
      report(fault, employee);
    }
    if (mayBePast) {
      lookBack(employee, retirement, fault == null && fate == Fate.LEFT);
    }
    if (retirement.isListed()) {
      report.matched(retirement.position());
    }
    if (retirement.isListed() || fate == Fate.REPEAT || !employee.isPlain()) {
      lookCloser(employee, retirement, fate);
    }
    measure.add(employee, retirement, fate, left, requireNonNull(out));
  }

  /** Returns the group's commonest spelling, or nothing if all of its rows were filtered out. */
  public Optional<String> endGroup(SideOutputs side) {
    Optional<String> name = SpellingVote.winner(rowsBySpelling);
    rowsBySpelling.clear();
    measure.endGroup(name, side);
    report.flush(tally -> side.output(Diagnostics.TAG, tally));
    return name;
  }

  @Override
  public void close() {
    heap.release();
  }

  private void lookBack(EmployeeRow employee, Retirement retirement, boolean hasLeft) {
    SettledRow settled = employee.settled();
    if (PastDay.isShownBy(settled, rules)) {
      report.count(Figure.LATER_STARTS);
    }
    // A doubt may be about the very date that is missing.
    if (hasLeft
        && settled.stint().lacksItsEnd()
        && employee.doubts().isEmpty()
        && PastDay.mayHaveBeenThere(settled, employee.details(), retirement, rules)) {
      report(PastDay.LEAVER, employee);
    }
  }

  private void lookCloser(EmployeeRow employee, Retirement retirement, Fate fate) {
    SettledRow settled = employee.settled();
    SnapshotCoverage.of(settled, employee.snapshot(), employee.position(), retirement, rules)
        .ifPresent(report::add);
    if (employee.isAdded()) {
      report.count(Figure.ADDED);
    }
    if (settled.hasEndDate(retirement)) {
      report.count(Figure.END_DATES);
    }
    if (fate == Fate.REPEAT) {
      report.report(
          Problem.at(
              ProblemKind.REPEAT,
              employee.position(),
              employee.id(),
              Groups.department(group),
              "an earlier row says the same"));
    }
    for (Doubt doubt : Doubts.thatMatter(settled, employee.doubts(), retirement, rules)) {
      report(doubt, employee);
    }
  }

  private void report(Doubt doubt, EmployeeRow employee) {
    report.report(Problem.of(doubt, employee.position(), employee.id(), Groups.department(group)));
  }
}
