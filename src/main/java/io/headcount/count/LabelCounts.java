package io.headcount.count;

import io.headcount.model.EmployeeLeft;
import io.headcount.result.Finding;
import io.headcount.result.RunningLine;
import io.headcount.result.Total;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** Tells a final count, which comes from a timer, from a running one, which has its row's place. */
final class LabelCounts extends ProcessFunction<EmployeeLeft, Finding> {

  @Override
  public void processElement(EmployeeLeft left, Context context, Collector<Finding> out) {
    long time = context.timestamp();
    out.collect(
        time == BatchOrder.END_OF_KEY
            ? new Total(left)
            : new RunningLine(time, left.dept(), left.count(), null));
  }
}
