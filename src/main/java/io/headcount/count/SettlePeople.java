package io.headcount.count;

import io.headcount.flow.Findings;
import io.headcount.flow.FlinkInternals;
import io.headcount.flow.Operators;
import io.headcount.pack.DepartmentBlock;
import io.headcount.pack.ShardBlock;
import io.headcount.pack.ShardSettler;
import io.headcount.result.Briefing;
import io.headcount.result.Ledger;
import io.headcount.result.Problem;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Gathers one shard of ids at a time, in which every person is whole, and sends its rows on by
 * department. The key is a lane of many shards and the timestamp is the shard. So a department's
 * block can fill up across shards, and the end of the key says when to send what is left.
 */
final class SettlePeople extends KeyedProcessFunction<Integer, ShardBlock, DepartmentBlock> {

  private final Briefing briefing;

  /** Not in Flink's state: a BATCH task finishes one key before the next, and never checkpoints. */
  private transient List<ShardBlock> shard;

  private transient ShardSettler settler;
  private transient Ledger ledger;

  private SettlePeople(Briefing briefing) {
    this.briefing = briefing;
  }

  static DataStream<DepartmentBlock> of(DataStream<ShardBlock> roster, Findings findings) {
    int parallelism = Math.max(1, roster.getExecutionEnvironment().getParallelism());
    int[] lanes = FlinkInternals.oneKeyPerSubtask(parallelism);
    return findings.from(
        Operators.orderedBy(roster, ShardBlock::shard, "Order by shard")
            .keyBy(block -> lanes[block.shard() % lanes.length], Types.INT)
            .process(new SettlePeople(findings.briefing()))
            .returns(DepartmentBlock.TYPE)
            .setParallelism(parallelism)
            .setMaxParallelism(parallelism),
        "Settle each person");
  }

  @Override
  public void open(OpenContext context) {
    shard = new ArrayList<>();
    settler = new ShardSettler(briefing.rules().duplicates(), briefing.running());
    ledger = briefing.newLedger();
  }

  @Override
  public void processElement(ShardBlock block, Context context, Collector<DepartmentBlock> out) {
    int current = shard.isEmpty() ? block.shard() : shard.get(0).shard();
    if (block.shard() < current) {
      throw BatchOrder.broken();
    }
    if (block.shard() > current) {
      settleShard(context, out);
    }
    shard.add(block);
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<DepartmentBlock> out) {
    settleShard(context, out);
    settler.flush(out::collect);
    ledger.flush(finding -> context.output(Findings.TAG, finding));
  }

  private void settleShard(Context context, Collector<DepartmentBlock> out) {
    settler.settle(
        shard.stream().map(ShardBlock::rows).toList(),
        (row, other) -> {
          ledger.report(Problem.conflict(row, other, briefing.rules().duplicates()));
          ledger.sendWaiting(finding -> context.output(Findings.TAG, finding));
        },
        out::collect);
    shard.clear();
  }
}
