package io.headcount.question;

import io.headcount.batch.EmployeeRow;
import io.headcount.model.EmployeeLeft;
import io.headcount.rules.CountRules;
import io.headcount.rules.Fate;
import io.headcount.rules.Retirement;
import io.headcount.runtime.Operators;
import java.util.Arrays;
import java.util.Optional;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;

/**
 * Some of a group's measures. Those of one group add up place by place.
 *
 * @param group see {@link Groups}
 */
public record GroupSums(String group, long[] sums) {

  /** The side output on which a measure sends them. */
  static final OutputTag<GroupSums> TAG = new OutputTag<>("sums", Types.POJO(GroupSums.class));

  /**
   * The places that all questions share: the counter's value, the rows that were not filtered out,
   * and working time on the day.
   */
  static final int COUNT = 0;

  static final int ROWS = 1;
  static final int WORKING_TIME = 2;

  /** The first place that is a question's own. */
  static final int OWN = 3;

  /** Each group's count, together with what the measure sent. */
  static DataStream<GroupSums> of(SingleOutputStreamOperator<EmployeeLeft> left) {
    return Operators.named(
            left.map(
                count -> new GroupSums(count.dept(), new long[] {count.count()}),
                TAG.getTypeInfo()),
            "take-counts",
            "Take counts")
        .union(left.getSideOutput(TAG));
  }

  static long[] add(long[] some, long[] more) {
    long[] sum = Arrays.copyOf(some, Math.max(OWN, Math.max(some.length, more.length)));
    Arrays.setAll(sum, at -> Math.addExact(sum[at], at < more.length ? more[at] : 0));
    return sum;
  }

  /** Adds up the shared places that the counter does not. */
  static Measure measure(CountRules rules) {
    if (rules.breakdown().per().isEmpty() && rules.breakdown().fte() == null) {
      return Measure.NONE;
    }
    return new Measure() {
      private long[] sums = new long[OWN];

      @Override
      public void add(
          EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
        sums[ROWS] += fate == Fate.FILTERED ? 0 : 1;
        if (fate == Fate.COUNTED
            || (fate == Fate.SECOND_JOB
                && employee.settled().worksOn(rules.day(), retirement, rules.endDate()))) {
          sums[WORKING_TIME] = Math.addExact(sums[WORKING_TIME], employee.workingTime());
        }
      }

      @Override
      public void endGroup(Optional<String> name, SideOutputs out) {
        name.ifPresent(group -> out.output(TAG, new GroupSums(group, sums)));
        sums = new long[OWN];
      }
    };
  }
}
