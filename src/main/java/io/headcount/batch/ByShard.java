package io.headcount.batch;

import io.headcount.runtime.BatchOrder;
import io.headcount.runtime.FlinkInternals;
import io.headcount.runtime.Operators;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Gathers one shard of ids at a time, in which every person is whole. The key is a lane, which is
 * all shards of one subtask, and the timestamp is the shard. So output batches can fill up across
 * shards, and the end of the key says when to send what is left.
 *
 * @param <B> a batch of rows
 */
public abstract class ByShard<B extends ByShard.Batch, O>
    extends KeyedProcessFunction<Integer, B, O> {
  /** Not in Flink's state: a BATCH task finishes one key before the next, and never checkpoints. */
  private transient List<B> shard;

  /** Rows of one shard. Negative shards come first, and -1 to -n go to one each of n lanes. */
  public interface Batch {
    int shard();
  }

  /** Runs this with one lane for each subtask. */
  public final SingleOutputStreamOperator<O> over(
      List<DataStream<B>> inputs, TypeInformation<O> type) {
    int parallelism = lanes(inputs.get(0));
    int[] lanes = FlinkInternals.oneKeyPerSubtask(parallelism);
    return inputs.stream()
        .map(input -> Operators.orderedBy(input, Batch::shard, "Order by shard"))
        .reduce((some, more) -> some.union(more))
        .orElseThrow()
        .keyBy(batch -> lanes[Math.floorMod(batch.shard(), lanes.length)], Types.INT)
        .process(this)
        .returns(type)
        .setParallelism(parallelism)
        .setMaxParallelism(parallelism);
  }

  static int lanes(DataStream<?> input) {
    return Math.max(1, input.getExecutionEnvironment().getParallelism());
  }

  protected abstract void take(List<B> wholeShard, Context context, Collector<O> out);

  protected abstract void finish(Context context, Collector<O> out);

  @Override
  public void open(OpenContext context) {
    BatchOrder.require(getRuntimeContext());
    shard = new ArrayList<>();
  }

  @Override
  public final void processElement(B batch, Context context, Collector<O> out) {
    int current = shard.isEmpty() ? batch.shard() : shard.get(0).shard();
    if (batch.shard() < current) {
      throw BatchOrder.broken();
    }
    if (batch.shard() > current) {
      take(shard, context, out);
      shard.clear();
    }
    shard.add(batch);
    context.timerService().registerEventTimeTimer(BatchOrder.END_OF_KEY);
  }

  @Override
  public final void onTimer(long timestamp, OnTimerContext context, Collector<O> out) {
    take(shard, context, out);
    shard.clear();
    finish(context, out);
  }
}
