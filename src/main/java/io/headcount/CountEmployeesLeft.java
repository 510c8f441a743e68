package io.headcount;

import io.headcount.analysis.Observer;
import io.headcount.batch.EmployeeRow;
import io.headcount.batch.Employees;
import io.headcount.batch.RetireIds;
import io.headcount.batch.RetiredList;
import io.headcount.batch.Retirees;
import io.headcount.model.EmployeeLeft;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Retirement;
import io.headcount.runtime.BatchOrder;
import java.util.Objects;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.co.KeyedBroadcastProcessFunction;
import org.apache.flink.util.Collector;

/**
 * The retire ids in broadcast state, and a counter for each department. All else is the observer's.
 */
final class CountEmployeesLeft
    extends KeyedBroadcastProcessFunction<String, Employees, RetireIds, EmployeeLeft> {

  static final MapStateDescriptor<String, RetiredList> RETIRED =
      new MapStateDescriptor<>("retired", Types.STRING, RetiredList.TYPE);

  private final CountRules rules;
  private final Observer.Factory observers;
  private transient ValueState<Long> counter;
  private transient Observer observer;

  CountEmployeesLeft(CountRules rules, Observer.Factory observers) {
    this.rules = rules;
    this.observers = observers;
  }

  @Override
  public void open(OpenContext context) {
    counter = getRuntimeContext().getState(new ValueStateDescriptor<>("left", Types.LONG));
    observer = observers.create(getRuntimeContext());
  }

  @Override
  public void processBroadcastElement(RetireIds ids, Context context, Collector<EmployeeLeft> out)
      throws Exception {
    RetiredList retired = RetiredList.toAddTo(context.getBroadcastState(RETIRED));
    retired.addAll(ids, rules.duplicates());
    observer.sawRetireIds(retired, context::output);
  }

  @Override
  public void processElement(
      Employees employees, ReadOnlyContext context, Collector<EmployeeLeft> out) throws Exception {
    Retirees retired = RetiredList.in(context.getBroadcastState(RETIRED)).among(employees);
    long left = Objects.requireNonNullElse(counter.value(), 0L);
    observer.sawBatch(employees, context::output);
    for (EmployeeRow employee : employees) {
      Retirement retirement = retired.retirementOf(employee);
      // Whoever has retired by the day, or is not employed on it, is not counted.
      Fate fate = rules.fateOf(employee.settled(), retirement);
      if (fate == Fate.COUNTED) {
        left++;
      }
      observer.saw(employee, retirement, fate, left);
    }
    counter.update(left);
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  /** The department has no more employees, so its count is final. */
  @Override
  public void onTimer(long end, OnTimerContext context, Collector<EmployeeLeft> out)
      throws Exception {
    long left = counter.value();
    observer.endGroup(context::output).ifPresent(name -> out.collect(new EmployeeLeft(name, left)));
    counter.clear();
  }

  @Override
  public void close() {
    if (observer != null) {
      observer.close();
    }
  }
}
