package io.headcount.count;

import io.headcount.flow.Findings;
import io.headcount.pack.DepartmentBlock;
import io.headcount.pack.ShardBlock;
import io.headcount.pack.ShardSettler;
import io.headcount.result.Briefing;
import io.headcount.result.Finding;
import io.headcount.result.Ledger;
import io.headcount.result.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Gathers a shard of ids, in which every person is whole, and sends its rows on by department. */
final class SettlePeople extends KeyedProcessFunction<Integer, ShardBlock, DepartmentBlock> {

  private final Briefing briefing;
  private transient ListState<byte[]> blocks;
  private transient ShardSettler settler;

  SettlePeople(Briefing briefing) {
    this.briefing = briefing;
  }

  @Override
  public void open(OpenContext context) {
    blocks =
        getRuntimeContext()
            .getListState(
                new ListStateDescriptor<>(
                    "shard", PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO));
    settler = new ShardSettler(briefing.rules().duplicates(), briefing.running());
  }

  @Override
  public void processElement(ShardBlock block, Context context, Collector<DepartmentBlock> out)
      throws Exception {
    blocks.add(block.rows());
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<DepartmentBlock> out)
      throws Exception {
    List<byte[]> shard = new ArrayList<>();
    blocks.get().forEach(shard::add);
    blocks.clear();
    Ledger ledger = briefing.newLedger();
    Consumer<Finding> findings = finding -> context.output(Findings.TAG, finding);
    settler.settle(
        shard,
        (row, other) -> {
          ledger.report(Problem.conflict(row, other, briefing.rules().duplicates()));
          ledger.sendWaiting(findings);
        },
        out::collect);
    ledger.flush(findings);
  }
}
