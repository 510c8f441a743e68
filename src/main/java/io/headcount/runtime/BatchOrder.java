package io.headcount.runtime;

import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.util.Optional;
import org.apache.flink.api.common.BatchShuffleMode;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * The count is exact because of what BATCH mode guarantees: an operator gets all of its broadcast
 * input first, and then its keyed input one key at a time, in timestamp order.
 */
public final class BatchOrder {

  /** A timer at this time fires when its key's last record has been processed. */
  public static final long END_OF_KEY = Long.MAX_VALUE;

  private static final String REASON =
      "An exact count needs Flink's BATCH runtime mode, in which every retire id arrives before the first employee. ";

  private BatchOrder() {}

  /**
   * Checks a job as it is being built.
   *
   * @throws Refusal if it would run without those guarantees
   */
  public static void require(DataStream<?> roster, DataStream<?> retired) {
    Optional<String> endless =
        FlinkInternals.unboundedSource(roster).or(() -> FlinkInternals.unboundedSource(retired));
    if (endless.isPresent()) {
      throw new Refusal(
          "The source "
              + Text.quote(endless.get())
              + " is unbounded, so no count of it is ever final. Bound it, or use the watch command.");
    }
    require(FlinkInternals.configuration(roster.getExecutionEnvironment()));
  }

  /** Checks again as a task starts, since a job's settings can change after it was built. */
  public static void require(RuntimeContext task) {
    Failures.refusingForGood(() -> require(FlinkInternals.configuration(task)));
  }

  private static void require(ReadableConfig settings) {
    if (settings.get(ExecutionOptions.RUNTIME_MODE) == RuntimeExecutionMode.STREAMING) {
      throw new Refusal(REASON + "Set execution.runtime-mode to BATCH, not STREAMING.");
    }
    if (!settings.get(ExecutionOptions.SORT_INPUTS)) {
      throw new Refusal(REASON + "Leave " + ExecutionOptions.SORT_INPUTS.key() + " on.");
    }
    if (settings.get(ExecutionOptions.BATCH_SHUFFLE_MODE)
        == BatchShuffleMode.ALL_EXCHANGES_PIPELINED) {
      throw new Refusal(
          REASON
              + "With ALL_EXCHANGES_PIPELINED the job can hang: leave "
              + ExecutionOptions.BATCH_SHUFFLE_MODE.key()
              + " at its default.");
    }
  }

  /** The failure to throw when an operator sees records out of order despite these checks. */
  public static RuntimeException broken() {
    return Failures.withoutRestart(
        new Refusal(REASON + "In this job, records came out of that order."));
  }
}
