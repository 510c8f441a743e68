package io.headcount.source;

import io.headcount.batch.RetireIds;
import io.headcount.batch.RetirePacker;
import io.headcount.batch.RosterShard;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.Employee;
import io.headcount.model.RetireId;
import io.headcount.read.schema.Role;
import io.headcount.rules.BadRow;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.Details;
import io.headcount.rules.Groups;
import io.headcount.rules.Ids;
import io.headcount.rules.Origins;
import io.headcount.rules.Positions;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Remedy;
import io.headcount.rules.RetireRow;
import io.headcount.rules.Row;
import io.headcount.rules.Stint;
import io.headcount.rules.Text;
import io.headcount.steps.Step;
import io.headcount.steps.StepRow;
import io.headcount.steps.Steps;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * The streams of a user's own job. Each record travels by itself.
 *
 * @param voluntary passes the rows of those who chose to go
 */
public record StreamInputs(
    DataStream<Employee> employees,
    @Nullable DataStream<RetireId> retireIds,
    FilterFunction<Employee> voluntary,
    Remedy.Wording wording)
    implements Inputs {

  @Override
  public AuditSettings describe(CountRules rules, boolean listsEveryProblem) {
    return new AuditSettings(
        rules, Origins.STREAMS, List.of(), List.of(), listsEveryProblem, wording);
  }

  @Override
  public DataStream<RosterShard> roster(
      List<Step> steps, boolean inOrder, int rowsPerGroup, Diagnostics diagnostics) {
    Breakdown breakdown = diagnostics.settings().rules().breakdown();
    FilterFunction<Employee> choseToGo = voluntary;
    Check<Employee, StepRow> check =
        new Check<>(
            Role.ROSTER,
            (employee, position) ->
                StepRow.of(
                    employee, origin(employee, breakdown, choseToGo.filter(employee), position)));
    SingleOutputStreamOperator<StepRow> rows = employees.process(check).returns(StepRow.TYPE);
    return Steps.apply(
        diagnostics.from(
            inOrder ? rows.setParallelism(1) : rows, "check-employees", "Check employees"),
        steps,
        RosterShard.FOR_UNKNOWN_SIZE,
        diagnostics.settings());
  }

  @Override
  public Optional<DataStream<RetireIds>> retired(Diagnostics diagnostics) {
    boolean exactIds = diagnostics.settings().rules().exactIds();
    Check<RetireId, RetireIds> check =
        new Check<>(
            Role.RETIRED,
            (retired, position) ->
                RetirePacker.alone(
                    new RetireRow(
                        Ids.check(Text.trim(Objects.toString(retired.id(), "")), "the id"),
                        Days.of(retired.date(), Days.ALWAYS),
                        retired.voluntary(),
                        false,
                        position),
                    exactIds));
    return Optional.ofNullable(retireIds)
        .map(
            ids ->
                diagnostics.from(
                    ids.process(check).returns(RetireIds.TYPE),
                    "check-retire-ids",
                    "Check retire ids"));
  }

  /** What an employee's columns give to its row. */
  private static Row origin(
      Employee employee, Breakdown breakdown, boolean voluntary, long position) {
    StringBuilder group = new StringBuilder();
    for (String name : breakdown.per()) {
      boolean isLookedUp =
          breakdown.lookedUp().contains(name)
              && employee.columns().keySet().stream().noneMatch(name::equalsIgnoreCase);
      Groups.append(group, isLookedUp ? Groups.TO_LOOK_UP : Groups.clean(cell(employee, name)));
    }
    long workingTime =
        breakdown.fte() == null
            ? 0
            : breakdown.workingTime(
                cell(employee, breakdown.fte()),
                breakdown.fullTimeColumn() == null
                    ? ""
                    : cell(employee, breakdown.fullTimeColumn()),
                null);
    return Row.of("", "", Stint.NONE, true, position)
        .with(
            group.toString(),
            true,
            (voluntary ? Details.NONE.asVoluntary() : Details.NONE).withWorkingTime(workingTime));
  }

  private static String cell(Employee employee, String column) {
    try {
      return Text.trim(Objects.toString(employee.column(column), ""));
    } catch (IllegalArgumentException missing) {
      throw new BadRow(ProblemKind.UNKNOWN_COLUMN, String.valueOf(missing.getMessage()));
    }
  }

  /** Throws {@link BadRow} for a bad record. */
  private interface Conversion<I, O> extends Serializable {
    O apply(I record, long position) throws Exception;
  }

  /** Gives each record a position of its own, and reports a bad one. */
  private static final class Check<I, O> extends ProcessFunction<I, O> {
    private final Role role;
    private final Conversion<I, O> conversion;
    private long records;

    Check(Role role, Conversion<I, O> conversion) {
      this.role = role;
      this.conversion = conversion;
    }

    @Override
    public void processElement(I record, Context context, Collector<O> out) throws Exception {
      long position =
          Positions.of(
              Positions.FIRST_UNORDERED_INPUT
                  + getRuntimeContext().getTaskInfo().getIndexOfThisSubtask(),
              ++records);
      O converted;
      try {
        converted = conversion.apply(record, position);
      } catch (BadRow bad) {
        TaskReport report = new TaskReport(true);
        report.count(role == Role.ROSTER ? Figure.SKIPPED : Figure.RETIRE_ROWS_SKIPPED);
        report.report(
            Problem.of(
                bad.fault(),
                position,
                record instanceof Employee employee ? Objects.toString(employee.id(), "") : "",
                ""));
        report.flush(tally -> context.output(Diagnostics.TAG, tally));
        return;
      }
      out.collect(converted);
    }
  }
}
