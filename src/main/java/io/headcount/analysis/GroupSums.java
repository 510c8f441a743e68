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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.util.OutputTag;

/**
 * Partial sums of a group. The parts of one group are added index by index.
 *
 * @param group see {@link Groups}
 * @param transfers the moves in and out for each period, keyed by {@link Transfers#changed}
 * @param partners the same moves by the group at their other end. They are kept only where groups
 *     are pooled, since it is known only at the end what such a move changes.
 * @param kept a bit for each of the group's values, which is clear if a total adds over that value
 */
public record GroupSums(
    String group,
    long[] sums,
    MeasureSums measures,
    Map<Integer, long[]> transfers,
    Map<String, long[]> partners,
    int kept) {

  public GroupSums(
      String group, long[] sums, MeasureSums measures, Map<Integer, long[]> transfers) {
    this(group, sums, measures, transfers, Map.of(), -1);
  }

  /** The side output on which an aggregator sends them. */
  public static final OutputTag<GroupSums> TAG =
      new OutputTag<>("sums", Types.POJO(GroupSums.class));

  /** The index of the group's head count, in every analysis. */
  public static final int COUNT = 0;

  /** The index of the number of rows that passed the filters, in every analysis. */
  public static final int ROWS = 1;

  /** The first index that an analysis may use for sums of its own. */
  public static final int OWN = 2;

  static final GroupSums NOBODY = of("", new long[0]);

  public static GroupSums of(String group, long[] sums) {
    return new GroupSums(group, sums, MeasureSums.NONE, Map.of());
  }

  /** Each group's count, together with what the aggregator sent. */
  public static DataStream<GroupSums> of(SingleOutputStreamOperator<EmployeeLeft> left) {
    SingleOutputStreamOperator<GroupSums> counts =
        left.map(count -> of(count.dept(), new long[] {count.count()}), TAG.getTypeInfo());
    return Operators.named(counts, "take-counts", "Take counts").union(left.getSideOutput(TAG));
  }

  public long at(int place) {
    return place < sums.length ? sums[place] : 0;
  }

  /** Adds up the moves that stay inside a total, as they change none of its {@code kept} values. */
  public static Transfers within(List<Transfers> all, int kept) {
    List<Transfers> inside = all.stream().filter(some -> (some.changed() & kept) == 0).toList();
    long in = inside.stream().mapToLong(Transfers::in).sum();
    return new Transfers(0, in, inside.stream().mapToLong(Transfers::out).sum());
  }

  public Transfers within(int period) {
    return within(transfersIn(period), kept);
  }

  /** The period's moves that enter or leave this group or total. */
  public List<Transfers> across(int period) {
    return transfersIn(period).stream().filter(some -> (some.changed() & kept) != 0).toList();
  }

  private List<Transfers> transfersIn(int period) {
    List<Transfers> all = new ArrayList<>();
    transfers.forEach(
        (changed, moves) ->
            all.add(new Transfers(changed, moves[2 * period], moves[2 * period + 1])));
    all.removeIf(some -> some.in() + some.out() == 0);
    all.sort(Comparator.comparingInt(Transfers::changed));
    return all;
  }

  GroupSums plus(GroupSums more) {
    Map<Integer, long[]> both = new HashMap<>(transfers);
    more.transfers.forEach((changed, moves) -> both.merge(changed, moves, GroupSums::add));
    Map<String, long[]> ends = partners.isEmpty() ? more.partners : partners;
    if (!partners.isEmpty() && !more.partners.isEmpty()) {
      Map<String, long[]> all = new HashMap<>(partners);
      more.partners.forEach((other, moves) -> all.merge(other, moves, GroupSums::add));
      ends = all;
    }
    return new GroupSums(
        group, add(sums, more.sums), measures.plus(more.measures), both, ends, kept);
  }

  /** These sums as part of the group that {@code pooled} makes of theirs. */
  GroupSums pooledBy(String own, UnaryOperator<String> pooled) {
    String name = pooled.apply(own);
    Map<Integer, long[]> moves = new HashMap<>();
    partners.forEach(
        (other, some) ->
            moves.merge(Groups.differences(name, pooled.apply(other)), some, GroupSums::add));
    return new GroupSums(name, sums, measures, moves);
  }

  /** These sums as part of a total that keeps only the group's first {@code values} values. */
  GroupSums keeping(int values) {
    return new GroupSums(group, sums, measures, transfers, Map.of(), (1 << values) - 1);
  }

  static long[] add(long[] some, long[] more) {
    long[] sum = Arrays.copyOf(some, Math.max(some.length, more.length));
    Arrays.setAll(sum, at -> Math.addExact(sum[at], at < more.length ? more[at] : 0));
    return sum;
  }

  /** Adds up what every analysis needs beside the count: the rows, and the day's measures. */
  public static Aggregator aggregator(CountRules rules) {
    // The number of rows serves only to choose the spelling of a value that groups share.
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
