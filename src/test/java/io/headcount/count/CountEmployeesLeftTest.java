package io.headcount.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.RetireId;
import io.headcount.pack.DepartmentBlock;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.ShardPacker;
import io.headcount.pack.ShardSettler;
import io.headcount.result.Briefing;
import io.headcount.result.Question;
import io.headcount.rules.CountRules;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Refusal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.AbstractKeyedStateBackend;
import org.apache.flink.streaming.api.operators.co.CoBroadcastWithKeyedOperator;
import org.apache.flink.streaming.util.KeyedBroadcastOperatorTestHarness;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CountEmployeesLeftTest {

  private KeyedBroadcastOperatorTestHarness<String, DepartmentBlock, RetireBlock, EmployeeLeft>
      harness;

  @BeforeEach
  void open() throws Exception {
    Briefing briefing =
        Briefing.ofStreams(CountRules.defaults(LocalDate.of(2026, 1, 1)), new Question.Totals());
    harness =
        new KeyedBroadcastOperatorTestHarness<>(
            new CoBroadcastWithKeyedOperator<>(
                new CountEmployeesLeft(briefing), List.of(RetiredIds.STATE)),
            DepartmentBlock::department,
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

  private void retire(String id) throws Exception {
    harness.processBroadcastElement(Records.toBlock(new RetireId(id), 1, false), 0);
  }

  private void employ(String id, String dept) throws Exception {
    List<DepartmentBlock> blocks = new ArrayList<>();
    byte[] packed =
        new ShardPacker(1, false).alone(Records.toRow(new Employee(id, dept), 1)).rows();
    new ShardSettler(Duplicates.REFUSE, true)
        .settle(List.of(packed), (row, other) -> {}, blocks::add);
    harness.processElement(blocks.get(0), 0);
  }

  @Test
  void emitsEachDepartmentWhenItsInputEndsAndKeepsNoState() throws Exception {
    retire("2");
    employ("1", "Sales");
    employ("2", "Legal");
    employ("3", "SALES");
    assertThat(harness.extractOutputValues()).isEmpty();

    harness.processWatermark(Long.MAX_VALUE);
    harness.processBroadcastWatermark(Long.MAX_VALUE);
    assertThat(harness.extractOutputValues())
        .containsExactlyInAnyOrder(new EmployeeLeft("Sales", 2), new EmployeeLeft("Legal", 0));
    assertThat(
            ((AbstractKeyedStateBackend<?>) harness.getOperator().getKeyedStateBackend())
                .numKeyValueStateEntries())
        .isZero();
  }

  @Test
  void failsRatherThanMiscountsIfARetireIdComesLate() throws Exception {
    employ("2", "Legal");
    assertThatThrownBy(() -> retire("2"))
        .rootCause()
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("BATCH");
  }
}
