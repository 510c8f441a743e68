package io.headcount.watch.person;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.watch.Entry;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.state.SavedSettings;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Reports a retired list that matches nobody, by the first verdict of any subtask. */
public final class UnmatchedList implements FlatMapFunction<Boolean, ProblemLine> {

  /** Whether a retire id has met a roster row. */
  public static final OutputTag<Boolean> VERDICTS = new OutputTag<>("verdicts", Types.BOOLEAN);

  /** The verdict waits this long, since the roster may be read just after the retire ids. */
  private static final long GRACE_MILLIS = 10_000;

  private boolean isJudged;

  /** Gives the verdicts of one subtask that tracks people. */
  static final class Lookout {
    private final SavedSettings saved;
    private long due = Long.MAX_VALUE;

    Lookout(SavedSettings saved) {
      this.saved = saved;
    }

    void see(Person person, KeyedProcessFunction<?, ?, ?>.Context context) {
      if (!person.has(Entry.Kind.RETIREMENT) || !saved.awaitsAMatch()) {
        return;
      }
      if (person.has(Entry.Kind.ROW)) {
        saved.noteMatch();
        context.output(VERDICTS, true);
      } else if (due == Long.MAX_VALUE) {
        due = context.timerService().currentProcessingTime() + GRACE_MILLIS;
        context.timerService().registerProcessingTimeTimer(due);
      }
    }

    void wake(long time, KeyedProcessFunction<?, ?, ?>.Context context) {
      if (time == due && saved.awaitsAMatch()) {
        context.output(VERDICTS, false);
      }
    }
  }

  @Override
  public void flatMap(Boolean hasMatched, Collector<ProblemLine> out) {
    if (!isJudged && !hasMatched) {
      String why = "so far, no retire id has a row. " + ProblemKind.MATCHES_NOBODY.prompt();
      out.collect(WatchProblem.MATCHES_NOBODY.inFile(Setting.RETIRED.toString(), why));
    }
    isJudged = true;
  }
}
