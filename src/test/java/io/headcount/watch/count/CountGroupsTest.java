package io.headcount.watch.count;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.group.Breakdown;
import io.headcount.rules.row.Groups;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.streaming.api.operators.KeyedProcessOperator;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.Test;

class CountGroupsTest {

  private static KeyedOneInputStreamOperatorTestHarness<Integer, CountChange, CountUpdate> harness()
      throws Exception {
    return new KeyedOneInputStreamOperatorTestHarness<>(
        new KeyedProcessOperator<>(new CountGroups(Map.of(), Breakdown.NONE)),
        CountChange::counter,
        Types.INT);
  }

  private static CountChange row(int people, String... group) {
    return CountChange.in(Groups.of(List.of(group))).plus(people, 0, 1);
  }

  private static List<String> lines(List<CountUpdate> updates) {
    return updates.stream()
        .map(
            update ->
                String.join(",", update.count().cells()) + (update.withdrawn() ? " withdrawn" : ""))
        .toList();
  }

  @Test
  void announcesChangesUnderTheCommonestSpellingAndAllAgainAfterARestore() throws Exception {
    OperatorSubtaskState saved;
    try (var counter = harness()) {
      counter.open();
      counter.processElement(row(1, "SALES"), 0);
      counter.setProcessingTime(100);
      counter.processElement(CountChange.in("SALES"), 0);
      counter.setProcessingTime(200);
      counter.processElement(row(1, "Sales"), 0);
      counter.processElement(row(1, "Sales"), 0);
      counter.setProcessingTime(300);
      assertThat(lines(counter.extractOutputValues()))
          .containsExactly("SALES,1", "SALES,0 withdrawn", "Sales,3");
      saved = counter.snapshot(1, 1);
    }
    try (var counter = harness()) {
      counter.initializeState(saved);
      counter.open();
      counter.setProcessingTime(1000);
      counter.processElement(row(0, "sales"), 0);
      counter.setProcessingTime(2000);
      assertThat(lines(counter.extractOutputValues()))
          .containsExactly("SALES,0 withdrawn", "Sales,3", "sales,0 withdrawn", "Sales,3");
    }
  }

  @Test
  void aValueIsSpelledAlikeInEveryGroup() throws Exception {
    try (var counter = harness()) {
      counter.open();
      counter.processElement(row(1, "A", "OSLO"), 0);
      counter.setProcessingTime(100);
      counter.processElement(row(1, "B", "Oslo"), 0);
      counter.setProcessingTime(200);
      assertThat(lines(counter.extractOutputValues()))
          .containsExactlyInAnyOrder("A,OSLO,1", "A,OSLO,0 withdrawn", "A,Oslo,1", "B,Oslo,1");
    }
  }
}
