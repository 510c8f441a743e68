package io.headcount.watch.capture;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchProblem;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * Reports a deletion whose key is unknown. It waits a little, since the row may be in a partition
 * that lags, or be stored under a former spelling of the key.
 */
public final class UnmatchedDeletions
    extends KeyedProcessFunction<String, Tuple3<String, Long, Boolean>, ProblemLine> {

  /** A deletion's partition and offset, and whether any row has come with its key. */
  public static final OutputTag<Tuple3<String, Long, Boolean>> OUTCOMES =
      new OutputTag<>("outcomes", Types.TUPLE(Types.STRING, Types.LONG, Types.BOOLEAN));

  private static final long GRACE_MILLIS = 2500;

  private transient ValueState<Tuple3<String, Long, Boolean>> best;

  /** Sets a timer for when lagging partitions have caught up. Round times make timers merge. */
  static void awaitOtherPartitions(TimerService timers) {
    timers.registerProcessingTimeTimer(
        (timers.currentProcessingTime() / GRACE_MILLIS + 2) * GRACE_MILLIS);
  }

  @Override
  public void open(OpenContext context) {
    best = getRuntimeContext().getState(new ValueStateDescriptor<>("best", OUTCOMES.getTypeInfo()));
  }

  @Override
  public void processElement(
      Tuple3<String, Long, Boolean> outcome, Context context, Collector<ProblemLine> out)
      throws Exception {
    boolean isFirst = best.value() == null;
    if (isFirst) {
      awaitOtherPartitions(context.timerService());
    }
    if (isFirst || outcome.f2) {
      best.update(outcome.copy());
    }
  }

  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<ProblemLine> out)
      throws Exception {
    Tuple3<String, Long, Boolean> outcome = best.value();
    best.clear();
    if (!outcome.f2) {
      out.collect(
          WatchProblem.DELETION_REMOVES_NOTHING.at(
              new Stamp(0, outcome.f0, outcome.f1),
              "no row has come with its key. If one came with another key, it still counts"));
    }
  }
}
