package io.headcount.analysis;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.TaskReport;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Transfers;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.runtime.Operators;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;

/**
 * Some of a group's measures. Those of one group add up place by place.
 *
 * @param group see {@link Groups}
 * @param transfers by what they change, as {@link Transfers} has it: those in and out, for each
 *     period
 * @param kept a bit for each of the group's values that is its own, and not added up
 */
public record GroupSums(String group, long[] sums, Map<Integer, long[]> transfers, int kept) {

  public GroupSums(String group, long[] sums, Map<Integer, long[]> transfers) {
    this(group, sums, transfers, -1);
  }

  /** The side output on which a measure sends them. */
  public static final OutputTag<GroupSums> TAG =
      new OutputTag<>("sums", Types.POJO(GroupSums.class));

  /**
   * The places that all questions share: the counter's value, the rows that were not filtered out,
   * and working time on the day.
   */
  public static final int COUNT = 0;

  public static final int ROWS = 1;
  public static final int WORKING_TIME = 2;

  /** The first place that is a question's own. */
  public static final int OWN = 3;

  static final GroupSums NOBODY = of("", new long[0]);

  public static GroupSums of(String group, long[] sums) {
    return new GroupSums(group, sums, Map.of());
  }

  /** Each group's count, together with what the measure sent. */
  public static DataStream<GroupSums> of(SingleOutputStreamOperator<EmployeeLeft> left) {
    return Operators.named(
            left.map(count -> of(count.dept(), new long[] {count.count()}), TAG.getTypeInfo()),
            "take-counts",
            "Take counts")
        .union(left.getSideOutput(TAG));
  }

  public long at(int place) {
    return place < sums.length ? sums[place] : 0;
  }

  /** The moves that do not cross the border of a total that keeps some values, each a bit. */
  public static Transfers within(List<Transfers> all, int kept) {
    return all.stream()
        .filter(some -> (some.changed() & kept) == 0)
        .reduce(
            new Transfers(0, 0, 0),
            (sum, some) -> new Transfers(0, sum.in() + some.in(), sum.out() + some.out()));
  }

  public Transfers within(int period) {
    return within(transfersIn(period), kept);
  }

  /** The period's other moves. */
  public List<Transfers> across(int period) {
    return transfersIn(period).stream().filter(some -> (some.changed() & kept) != 0).toList();
  }

  private List<Transfers> transfersIn(int period) {
    return transfers.entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .map(
            some ->
                new Transfers(
                    some.getKey(), some.getValue()[2 * period], some.getValue()[2 * period + 1]))
        .filter(some -> some.in() + some.out() > 0)
        .toList();
  }

  GroupSums plus(GroupSums more) {
    Map<Integer, long[]> both = new HashMap<>(transfers);
    more.transfers.forEach((changed, moves) -> both.merge(changed, moves, GroupSums::add));
    return new GroupSums(group, add(sums, more.sums), both, kept);
  }

  /** As a total sees it that keeps so many leading values. */
  GroupSums keeping(int values) {
    return new GroupSums(group, sums, transfers, (1 << values) - 1);
  }

  private static long[] add(long[] some, long[] more) {
    long[] sum = Arrays.copyOf(some, Math.max(OWN, Math.max(some.length, more.length)));
    Arrays.setAll(sum, at -> Math.addExact(sum[at], at < more.length ? more[at] : 0));
    return sum;
  }

  /** Adds up the shared places that the counter does not. */
  public static Aggregator measure(CountRules rules, TaskReport report) {
    // Rows are wanted only as votes, on values that several groups share.
    Aggregator rows = rules.breakdown().per().isEmpty() ? Aggregator.NONE : new Rows();
    return rows.and(WorkingTime.ifAsked(rules, report));
  }

  static GroupSums with(int place, String group, long sum) {
    long[] sums = new long[OWN];
    sums[place] = sum;
    return of(group, sums);
  }

  private static final class Rows implements Aggregator {
    private long rows;

    @Override
    public void add(
        EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
      rows += fate == Fate.FILTERED ? 0 : 1;
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs out) {
      name.ifPresent(group -> out.output(TAG, with(ROWS, group, rows)));
      rows = 0;
    }
  }
}
