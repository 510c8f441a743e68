package io.headcount;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.analysis.Observer;
import io.headcount.analysis.count.Count;
import io.headcount.batch.Employees;
import io.headcount.batch.RetireIds;
import io.headcount.batch.RetirePacker;
import io.headcount.batch.RosterShard;
import io.headcount.batch.ShardPacker;
import io.headcount.batch.ShardSettler;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Origins;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.RetireId;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Refusal;
import io.headcount.rules.Span;
import io.headcount.rules.Wording;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import io.headcount.steps.StepRow;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.AbstractKeyedStateBackend;
import org.apache.flink.streaming.api.operators.co.CoBroadcastWithKeyedOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.util.KeyedBroadcastOperatorTestHarness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The pattern, one record at a time. */
class CountEmployeesLeftTest {

  private static final LocalDate TODAY = LocalDate.of(2026, 1, 1);

  private KeyedBroadcastOperatorTestHarness<String, Employees, RetireIds, EmployeeLeft> harness;

  @Test
  void whoeverHasRetiredIsNotCounted() throws Exception {
    broadcast(new RetireId("2"));

    send(new Employee("1", "Sales"));
    send(new Employee("2", "Sales"));
    send(new Employee("3", "Legal"));

    assertThat(countsAtTheEnd())
        .containsExactlyInAnyOrder(new EmployeeLeft("Sales", 1), new EmployeeLeft("Legal", 1));
  }

  @Test
  void aDepartmentThatEverybodyLeftShowsZero() throws Exception {
    broadcast(new RetireId("1"));
    send(new Employee("1", "Legal"));

    assertThat(countsAtTheEnd()).containsExactly(new EmployeeLeft("Legal", 0));
  }

  @Test
  void whoeverRetiresLaterIsStillCounted() throws Exception {
    broadcast(new RetireId("1", TODAY.plusDays(1)));
    send(new Employee("1", "Sales"));

    assertThat(countsAtTheEnd()).containsExactly(new EmployeeLeft("Sales", 1));
  }

  @Test
  void aCountIsEmittedOnlyOnceItIsFinalAndThenForgotten() throws Exception {
    send(new Employee("1", "Sales"));
    send(new Employee("2", "SALES"));
    assertThat(harness.extractOutputValues()).isEmpty();

    assertThat(countsAtTheEnd()).containsExactly(new EmployeeLeft("Sales", 2));
    assertThat(
            ((AbstractKeyedStateBackend<?>) harness.getOperator().getKeyedStateBackend())
                .numKeyValueStateEntries())
        .isZero();
  }

  @Test
  void aRetireIdThatComesLateFailsTheJobInsteadOfMiscounting() throws Exception {
    send(new Employee("2", "Legal"));

    assertThatThrownBy(() -> broadcast(new RetireId("2")))
        .rootCause()
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("BATCH");
  }

  private final CountRules rules = ReadOptions.defaults(TODAY).rulesOver(Span.of(TODAY, TODAY));

  @BeforeEach
  void open() throws Exception {
    AuditSettings audit = AuditSettings.of(rules, Origins.STREAMS, false, Wording.OPTIONS);
    CountEmployeesLeft function =
        new CountEmployeesLeft(
            rules, new Observer.Factory(new Count(TODAY, Breakdown.NONE), null, audit));
    harness =
        new KeyedBroadcastOperatorTestHarness<>(
            new CoBroadcastWithKeyedOperator<>(function, List.of(CountEmployeesLeft.RETIRED)),
            Employees::groupKey,
            Types.STRING,
            1,
            1,
            0);
    harness.setup(
        EmployeeLeft.TYPE.createSerializer(harness.getExecutionConfig().getSerializerConfig()));
    harness.open();
  }

  @AfterEach
  void close() throws Exception {
    harness.close();
  }

  private void broadcast(RetireId retired) throws Exception {
    harness.processBroadcastElement(
        RetirePacker.alone(
            new RetireRow(retired.id(), Days.of(retired.date(), Days.ALWAYS), false, false, 1),
            false),
        0);
  }

  /** As BATCH mode does, it ends one department before it begins the next. */
  private void send(Employee employee) throws Exception {
    if (!Groups.key(employee.dept()).equals(harness.getOperator().getCurrentKey())) {
      endDepartment();
    }
    List<Employees> batches = new ArrayList<>();
    RosterShard shard =
        ShardPacker.alone(
            StepRow.of(employee, Row.of("", "", Stint.NONE, true, 1)).row(), 1, false);
    new ShardSettler(rules, rules.span(), true, new TaskReport(false))
        .settle(List.of(shard), batches::add);
    harness.processElement(batches.get(0), 0);
  }

  private void endDepartment() throws Exception {
    harness.getOperator().processWatermark(Watermark.MAX_WATERMARK);
  }

  private List<EmployeeLeft> countsAtTheEnd() throws Exception {
    endDepartment();
    return harness.extractOutputValues();
  }
}
