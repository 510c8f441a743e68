package io.headcount.trend;

import io.headcount.flow.Failures;
import io.headcount.result.Briefing;
import io.headcount.result.DepartmentMoves;
import io.headcount.result.Finding;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Periods;
import io.headcount.rules.Retirement;
import io.headcount.rules.Tenure;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;

/** Counts the moves of the department whose rows an operator is being given. */
public final class MoveCounter {

  private final MoveTable table;
  private final EndDateRule rule;
  private final ValueState<long[]> moves;
  private final boolean limited;
  private long departments;

  public MoveCounter(Periods periods, Briefing briefing, RuntimeContext runtime) {
    this.table = new MoveTable(periods, briefing.rules().asOf());
    this.rule = briefing.rules().endDate();
    this.limited = briefing.trendPeriods().isPresent();
    this.moves =
        runtime.getState(
            new ValueStateDescriptor<>(
                "moves", PrimitiveArrayTypeInfo.LONG_PRIMITIVE_ARRAY_TYPE_INFO));
  }

  public void enter(Tenure tenure, Retirement retirement) throws IOException {
    long[] counts = current();
    tenure.moves(retirement, rule, (move, day) -> table.add(counts, move, day));
    moves.update(counts);
  }

  /** A department with no name is not in the result. */
  public void endDepartment(Optional<String> name, Consumer<Finding> findings) throws IOException {
    if (name.isPresent()) {
      if (limited) {
        // One subtask's share can already show that the result is too large.
        Failures.refusingForGood(() -> table.checkSize(++departments));
      }
      findings.accept(new DepartmentMoves(name.get(), current()));
    }
    moves.clear();
  }

  private long[] current() throws IOException {
    long[] counts = moves.value();
    return counts == null ? table.empty() : counts;
  }
}
