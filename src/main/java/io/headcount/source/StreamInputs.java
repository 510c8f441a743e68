package io.headcount.source;

import io.headcount.batch.RetireIds;
import io.headcount.batch.RetirePacker;
import io.headcount.batch.RosterShard;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Origins;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.Employee;
import io.headcount.model.PersonRow;
import io.headcount.model.RetireId;
import io.headcount.read.schema.Role;
import io.headcount.rules.Wording;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.Positions;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.steps.Step;
import io.headcount.steps.StepRow;
import io.headcount.steps.Steps;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * The streams of a user's own job. Each record travels as a batch of one.
 *
 * @param joined the joined tables, in the order of {@link JoinedColumns#tables}
 * @param voluntary accepts the rows of those who left by choice
 */
public record StreamInputs(
    DataStream<Employee> employees,
    @Nullable DataStream<RetireId> retireIds,
    List<DataStream<PersonRow>> joined,
    FilterFunction<Employee> voluntary,
    Wording wording)
    implements Inputs {

  @Override
  public AuditSettings describe(CountRules rules, boolean listsEveryProblem) {
    return AuditSettings.of(rules, Origins.STREAMS, listsEveryProblem, wording);
  }

  @Override
  public DataStream<RosterShard> roster(
      List<Step> steps, boolean inOrder, int rowsPerGroup, Diagnostics diagnostics) {
    CountRules rules = diagnostics.settings().rules();
    RecordColumns columns = new RecordColumns(rules, JoinedColumns.ROSTER);
    FilterFunction<Employee> choseToGo = voluntary;
    Conversion<Employee, StepRow> toRow =
        (employee, position, report) ->
            StepRow.of(
                employee, columns.read(employee, choseToGo.filter(employee), position, report));
    SingleOutputStreamOperator<StepRow> rows =
        employees.process(new Check<>(Role.ROSTER, toRow)).returns(StepRow.TYPE);
    DataStream<StepRow> checked =
        diagnostics.from(
            inOrder ? rows.setParallelism(1) : rows, "check-employees", "Check employees");
    DataStream<RosterShard> all = Steps.apply(checked, steps, shards(), diagnostics.settings());
    for (int table = 1; table <= joined.size(); table++) {
      all = all.union(RosterShard.ofTable(table, joined(table, diagnostics)));
    }
    return all;
  }

  private DataStream<RosterShard> joined(int table, Diagnostics diagnostics) {
    RecordColumns columns = new RecordColumns(diagnostics.settings().rules(), table);
    Conversion<PersonRow, StepRow> toRow =
        (person, position, report) -> {
          Employee cells = new Employee(person.id(), "", null, null, person.columns());
          return StepRow.of(cells, columns.read(cells, false, position, report));
        };
    SingleOutputStreamOperator<StepRow> rows =
        joined.get(table - 1).process(new Check<>(Role.ROSTER, toRow)).returns(StepRow.TYPE);
    DataStream<StepRow> checked =
        diagnostics.ofJoinedTable(own -> own.from(rows, "check-joined", "Check joined rows"));
    return Steps.apply(checked, List.of(), shards(), diagnostics.settings());
  }

  @Override
  public Optional<DataStream<RetireIds>> retired(Diagnostics diagnostics) {
    boolean exactIds = diagnostics.settings().rules().exactIds();
    Conversion<RetireId, RetireIds> pack =
        (retired, position, report) -> {
          String id = Ids.check(Text.trim(Objects.toString(retired.id(), "")), "the id");
          int day = Days.of(retired.date(), Days.ALWAYS);
          RetireRow row = new RetireRow(id, day, retired.voluntary(), false, position);
          return RetirePacker.alone(row, exactIds);
        };
    return Optional.ofNullable(retireIds)
        .map(ids -> ids.process(new Check<>(Role.RETIRED, pack)).returns(RetireIds.TYPE))
        .map(ids -> diagnostics.from(ids, "check-retire-ids", "Check retire ids"));
  }

  /** Throws {@link BadRow} for a bad record. */
  private interface Conversion<I, O> extends Serializable {
    O apply(I record, long position, TaskReport report) throws Exception;
  }

  /** Gives each record a position of its own, and reports a bad one. */
  private static final class Check<I, O> extends ProcessFunction<I, O> {
    private final Role role;
    private final Conversion<I, O> conversion;
    private long records;
    private transient TaskReport report;

    Check(Role role, Conversion<I, O> conversion) {
      this.role = role;
      this.conversion = conversion;
    }

    @Override
    public void open(OpenContext context) {
      report = new TaskReport(true);
    }

    @Override
    public void processElement(I record, Context context, Collector<O> out) throws Exception {
      int subtask = getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
      long position = Positions.of(Positions.FIRST_UNORDERED_INPUT + subtask, ++records);
      O converted;
      try {
        converted = conversion.apply(record, position, report);
      } catch (BadRow bad) {
        report.count(role == Role.ROSTER ? Figure.SKIPPED : Figure.RETIRE_ROWS_SKIPPED);
        String id = record instanceof Employee employee ? Objects.toString(employee.id(), "") : "";
        report.report(Problem.of(bad.fault(), position, id, ""));
        report.flush(tally -> context.output(Diagnostics.TAG, tally));
        return;
      }
      // Nothing tells this function that its stream has ended, so it must not hold anything back.
      if (report.hasNewCurrency()) {
        report.flush(tally -> context.output(Diagnostics.TAG, tally));
      }
      out.collect(converted);
    }
  }
}
