package io.headcount.batch;

import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.Tally;
import io.headcount.diagnostics.TaskReport;
import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.FlinkInternals;
import io.headcount.runtime.Operators;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Gathers one shard of ids at a time, in which every person is whole, and sends its rows on by
 * group. The key is a lane of many shards and the timestamp is the shard. So a group's batch can
 * fill up across shards, and the end of the key says when to send what is left.
 */
public final class SettlePeople extends KeyedProcessFunction<Integer, RosterShard, Employees> {

  private final AuditSettings settings;
  private final boolean inRosterOrder;

  /** Not in Flink's state: a BATCH task finishes one key before the next, and never checkpoints. */
  private transient List<RosterShard> shard;

  private transient ShardSettler settler;
  private transient TaskReport report;

  private SettlePeople(AuditSettings settings, boolean inRosterOrder) {
    this.settings = settings;
    this.inRosterOrder = inRosterOrder;
  }

  /**
   * With {@code inRosterOrder}, each row is a batch of its own, whose timestamp is its position.
   */
  public static DataStream<Employees> of(
      DataStream<RosterShard> roster,
      boolean inRosterOrder,
      boolean isSnapshots,
      Diagnostics diagnostics) {
    int parallelism = Math.max(1, roster.getExecutionEnvironment().getParallelism());
    int[] lanes = FlinkInternals.oneKeyPerSubtask(parallelism);
    DataStream<RosterShard> shards =
        Operators.orderedBy(roster, RosterShard::shard, "Order by shard");
    DataStream<Employees> employees =
        diagnostics.from(
            (isSnapshots ? shards.union(snapshotDays(diagnostics, parallelism)) : shards)
                .keyBy(batch -> lanes[Math.floorMod(batch.shard(), lanes.length)], Types.INT)
                .process(new SettlePeople(diagnostics.settings(), inRosterOrder))
                .returns(Employees.TYPE)
                .setParallelism(parallelism)
                .setMaxParallelism(parallelism),
            "settle-people",
            "Settle each person");
    return inRosterOrder
        ? Operators.orderedBy(
            employees, batch -> batch.iterator().next().position(), "Order by roster line")
        : employees;
  }

  /**
   * Only all readers together know the days. Each lane gets them as shards below 0, and so before
   * any row.
   */
  private static DataStream<RosterShard> snapshotDays(Diagnostics readers, int lanes) {
    FlatMapFunction<Tally, RosterShard> toEachLane =
        (tally, out) ->
            tally
                .remarks()
                .snapshots()
                .forEach(
                    day ->
                        IntStream.rangeClosed(1, lanes)
                            .forEach(
                                lane ->
                                    out.collect(
                                        new RosterShard(
                                            -lane,
                                            ByteBuffer.allocate(Integer.BYTES)
                                                .putInt(day)
                                                .array()))));
    return Operators.orderedBy(
        Operators.named(
            readers.all().flatMap(toEachLane, RosterShard.TYPE),
            "snapshot-days",
            "Share snapshot days"),
        RosterShard::shard,
        "Days first");
  }

  @Override
  public void open(OpenContext context) {
    BatchOrder.require(getRuntimeContext());
    shard = new ArrayList<>();
    settler =
        new ShardSettler(settings.rules().duplicates(), settings.rules().endDate(), inRosterOrder);
    report = settings.newReport();
  }

  @Override
  public void processElement(RosterShard batch, Context context, Collector<Employees> out) {
    if (batch.shard() < 0) {
      settler.addSnapshot(ByteBuffer.wrap(batch.rows()).getInt());
      return;
    }
    int current = shard.isEmpty() ? batch.shard() : shard.get(0).shard();
    if (batch.shard() < current) {
      throw BatchOrder.broken();
    }
    if (batch.shard() > current) {
      settleShard(context, out);
    }
    shard.add(batch);
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<Employees> out) {
    settleShard(context, out);
    settler.flush(out::collect);
    report.count(Figure.LATE_ENTRIES, settler.takeLateEntries());
    report.flush(tally -> context.output(Diagnostics.TAG, tally));
  }

  private void settleShard(Context context, Collector<Employees> out) {
    settler.settle(
        shard.stream().map(RosterShard::rows).toList(),
        (row, other) -> {
          report.report(Problem.conflict(row, other, settings.rules().duplicates()));
          report.sendWaiting(tally -> context.output(Diagnostics.TAG, tally));
        },
        out::collect);
    shard.clear();
  }
}
