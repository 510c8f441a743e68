package io.headcount.analysis;

import io.headcount.batch.EmployeeRow;
import io.headcount.model.EmployeeLeft;
import io.headcount.question.Transfers;
import io.headcount.rules.group.Breakdown;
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
 * Some of what has been added up for a group. The parts of one group add up place by place.
 *
 * @param group see {@link Groups}
 * @param transfers by what they change, as {@link Transfers} has it: those in and out, for each
 *     period
 * @param kept a bit for each of the group's values that is its own, and not added up
 */
public record GroupSums(
    String group, long[] sums, MeasureSums measures, Map<Integer, long[]> transfers, int kept) {

  public GroupSums(
      String group, long[] sums, MeasureSums measures, Map<Integer, long[]> transfers) {
    this(group, sums, measures, transfers, -1);
  }

  /** The side output on which an aggregator sends them. */
  public static final OutputTag<GroupSums> TAG =
      new OutputTag<>("sums", Types.POJO(GroupSums.class));

  /**
   * The places that all analyses share: the counter's value, and the rows that were not filtered
   * out.
   */
  public static final int COUNT = 0;

  public static final int ROWS = 1;

  /** The first place that is an analysis's own. */
  public static final int OWN = 2;

  static final GroupSums NOBODY = of("", new long[0]);

  public static GroupSums of(String group, long[] sums) {
    return new GroupSums(group, sums, MeasureSums.NONE, Map.of());
  }

  /** Each group's count, together with what the aggregator sent. */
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
    return new GroupSums(group, add(sums, more.sums), measures.plus(more.measures), both, kept);
  }

  /** As a total sees it that keeps so many leading values. */
  GroupSums keeping(int values) {
    return new GroupSums(group, sums, measures, transfers, (1 << values) - 1);
  }

  static long[] add(long[] some, long[] more) {
    long[] sum = Arrays.copyOf(some, Math.max(some.length, more.length));
    Arrays.setAll(sum, at -> Math.addExact(sum[at], at < more.length ? more[at] : 0));
    return sum;
  }

  /**
   * Adds up what every analysis needs of the day beside the counter: the rows, and the measures.
   */
  public static Aggregator aggregator(CountRules rules) {
    // The rows only vote on how to spell a value that several groups share.
    Breakdown breakdown = rules.breakdown();
    return breakdown.splits().isEmpty() && breakdown.measures().isEmpty()
        ? Aggregator.NONE
        : new OfTheDay(rules);
  }

  private static final class OfTheDay implements Aggregator {

    private final CountRules rules;
    private long rows;
    private MeasureSums measures;

    OfTheDay(CountRules rules) {
      this.rules = rules;
      this.measures = MeasureSums.zero(rules.breakdown().measures().size(), 1);
    }

    @Override
    public void add(
        EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
      rows += fate == Fate.FILTERED ? 0 : 1;
      if (rules.works(employee.settled(), retirement, fate)) {
        measures.add(MeasureSums.ON_THE_DAY, employee.amounts());
      }
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs out) {
      name.ifPresent(
          group -> out.output(TAG, new GroupSums(group, new long[] {0, rows}, measures, Map.of())));
      rows = 0;
      measures = MeasureSums.zero(measures.measures(), 1);
    }
  }
}
