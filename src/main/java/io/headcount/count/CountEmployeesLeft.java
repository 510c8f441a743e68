package io.headcount.count;

import io.headcount.flow.Findings;
import io.headcount.model.EmployeeLeft;
import io.headcount.pack.DepartmentBlock;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.RowCursor;
import io.headcount.result.Briefing;
import io.headcount.result.Finding;
import io.headcount.result.RunningLine;
import io.headcount.rules.Fate;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.co.KeyedBroadcastProcessFunction;
import org.apache.flink.util.Collector;

/**
 * The heart of the job: the retire ids in broadcast state, and a counter for each department.
 *
 * <p>It waits for nothing. {@link BatchOrder} says why no employee can come before a retire id.
 */
final class CountEmployeesLeft
    extends KeyedBroadcastProcessFunction<String, DepartmentBlock, RetireBlock, EmployeeLeft> {

  private final Briefing briefing;
  private transient ValueState<Long> employeesLeft;
  private transient RetiredIds retired;
  private transient DepartmentBooks books;

  CountEmployeesLeft(Briefing briefing) {
    this.briefing = briefing;
  }

  @Override
  public void open(OpenContext context) {
    employeesLeft =
        getRuntimeContext().getState(new ValueStateDescriptor<>("employees-left", Types.LONG));
    retired = new RetiredIds(briefing, getRuntimeContext().getTaskInfo().getIndexOfThisSubtask());
    books = new DepartmentBooks(briefing, getRuntimeContext());
  }

  @Override
  public void processBroadcastElement(RetireBlock ids, Context context, Collector<EmployeeLeft> out)
      throws Exception {
    retired.add(
        ids,
        context.getBroadcastState(RetiredIds.STATE),
        finding -> context.output(Findings.TAG, finding));
  }

  @Override
  public void processElement(
      DepartmentBlock employees, ReadOnlyContext context, Collector<EmployeeLeft> out)
      throws Exception {
    Consumer<Finding> findings = finding -> context.output(Findings.TAG, finding);
    retired.prepare(employees, context.getBroadcastState(RetiredIds.STATE), findings);
    long count = count();
    for (RowCursor employee = employees.cursor(); employee.next(); ) {
      Fate fate = books.enter(employee, employees.spelling(), retired.lookUp(employee));
      if (fate == Fate.COUNTED) {
        count++;
      }
      if (briefing.running() && fate == Fate.COUNTED) {
        out.collect(new EmployeeLeft(employees.spelling(), count));
      } else if (briefing.running() && fate == Fate.LEFT) {
        findings.accept(
            new RunningLine(employee.position(), employees.spelling(), count, employee.id()));
      }
    }
    employeesLeft.update(count);
    books.endBlock(employees.spelling(), findings);
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  /** The department has no more rows, so its count is final. */
  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<EmployeeLeft> out)
      throws Exception {
    Consumer<Finding> findings = finding -> context.output(Findings.TAG, finding);
    long count = count();
    books.endDepartment(findings).ifPresent(name -> out.collect(new EmployeeLeft(name, count)));
    retired.sendAccounted(findings);
    employeesLeft.clear();
  }

  @Override
  public void close() {
    if (retired != null) {
      retired.release();
    }
  }

  private long count() throws IOException {
    return Objects.requireNonNullElse(employeesLeft.value(), 0L);
  }
}
