package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * Reports a retired list that matches nobody. It stores nothing, so each run judges the ids that it
 * reads, by the first verdict of any subtask.
 */
final class UnmatchedList implements FlatMapFunction<Boolean, ProblemLine> {

  /** Whether a retire id has met a roster row. */
  static final OutputTag<Boolean> VERDICTS = new OutputTag<>("verdicts", Types.BOOLEAN);

  /** The roster may be just behind. */
  private static final long GRACE_MILLIS = 10_000;

  private boolean isJudged;

  /** Gives the verdicts of one subtask that tracks people. */
  static final class Lookout {
    private boolean hasMatched;
    private long due = Long.MAX_VALUE;

    void see(Person person, KeyedProcessFunction<?, ?, ?>.Context context) {
      if (hasMatched || !person.has(Entry.Kind.RETIREMENT)) {
        return;
      }
      if (person.has(Entry.Kind.ROW)) {
        hasMatched = true;
        context.output(VERDICTS, true);
      } else if (due == Long.MAX_VALUE) {
        due = context.timerService().currentProcessingTime() + GRACE_MILLIS;
        context.timerService().registerProcessingTimeTimer(due);
      }
    }

    void wake(long time, KeyedProcessFunction<?, ?, ?>.Context context) {
      if (time == due && !hasMatched) {
        context.output(VERDICTS, false);
      }
    }
  }

  @Override
  public void flatMap(Boolean hasMatched, Collector<ProblemLine> out) {
    if (!isJudged && !hasMatched) {
      out.collect(
          WatchProblem.MATCHES_NOBODY.inFile(
              Setting.RETIRED.toString(),
              "so far, no retire id that this run has read has a row. "
                  + ProblemKind.MATCHES_NOBODY.prompt()));
    }
    isJudged = true;
  }
}
