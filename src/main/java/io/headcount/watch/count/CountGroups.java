package io.headcount.watch.count;

import io.headcount.question.GroupCount;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.watch.state.SavedSettings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.state.KeyedStateStore;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each group's count, and announces those that changed ten times a second.
 *
 * <p>What was announced after the last checkpoint may never be replayed in the same way, so after
 * every start it announces all counts again. That is why its key is a counter of many groups: a
 * counter can afford a timer that never stops, and Flink offers no other way to revisit every key.
 */
public final class CountGroups extends KeyedProcessFunction<Integer, CountChange, CountUpdate>
    implements CheckpointedFunction {

  private static final long TICK_MILLIS = 100;

  private final Map<String, String> stateSettings;
  private final Breakdown breakdown;
  private transient SavedSettings saved;
  private transient MapState<String, Long> people;
  private transient MapState<String, Long> workingTime;
  private transient Spellings spellings;
  private transient ValueState<Long> unmatched;

  /** What this run has announced so far, by counter. */
  private transient Map<Integer, Announced> announced;

  private boolean followsAnotherRun;
  private volatile long peopleGauge;
  private volatile long unmatchedGauge;

  private static final class Announced {
    final Set<String> changed = new HashSet<>();
    final Map<String, GroupCount> latest = new HashMap<>();
    final Set<String> withdrawn = new HashSet<>();
    boolean allChanged = true;
    long unmatched;
  }

  public CountGroups(Map<String, String> stateSettings, Breakdown breakdown) {
    this.stateSettings = stateSettings;
    this.breakdown = breakdown;
  }

  @Override
  public void initializeState(FunctionInitializationContext context) throws Exception {
    saved = new SavedSettings(stateSettings, context);
    KeyedStateStore store = context.getKeyedStateStore();
    people = store.getMapState(new MapStateDescriptor<>("people", Types.STRING, Types.LONG));
    workingTime =
        store.getMapState(new MapStateDescriptor<>("working-time", Types.STRING, Types.LONG));
    spellings = new Spellings(store);
    unmatched = store.getState(new ValueStateDescriptor<>("unmatched-retire-ids", Types.LONG));
    announced = new HashMap<>();
    followsAnotherRun =
        context.isRestored() || getRuntimeContext().getTaskInfo().getAttemptNumber() > 0;
    getRuntimeContext().getMetricGroup().gauge("peopleCounted", () -> peopleGauge);
    getRuntimeContext().getMetricGroup().gauge("unmatchedRetireIds", () -> unmatchedGauge);
  }

  @Override
  public void snapshotState(FunctionSnapshotContext context) throws Exception {
    saved.save();
  }

  @Override
  public void processElement(CountChange change, Context context, Collector<CountUpdate> out)
      throws Exception {
    Announced counter = counter(context);
    if (change.group().isEmpty()) {
      unmatched.update(orZero(unmatched.value()) + change.unmatched());
      return;
    }
    String group = Groups.key(change.group());
    Long known = people.get(group);
    people.put(group, orZero(known) + change.people());
    if (change.workingTime() != 0) {
      workingTime.put(group, orZero(workingTime.get(group)) + change.workingTime());
    }
    if (change.rows() != 0 || known == null) {
      counter.allChanged |= spellings.add(group, change.group(), change.rows());
    }
    counter.changed.add(group);
  }

  @Override
  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the task's thread writes.
  public void onTimer(long timestamp, OnTimerContext context, Collector<CountUpdate> out)
      throws Exception {
    Announced counter = counter(context);
    if (counter.allChanged) {
      people.keys().forEach(counter.changed::add);
      counter.allChanged = false;
    }
    for (String group : counter.changed) {
      announce(group, counter, out);
    }
    counter.changed.clear();
    unmatchedGauge += orZero(unmatched.value()) - counter.unmatched;
    counter.unmatched = orZero(unmatched.value());
    tickAgain(context);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the task's thread writes.
  private void announce(String group, Announced counter, Collector<CountUpdate> out)
      throws Exception {
    String name = spellings.nameOf(group);
    GroupCount now = count(name, people.get(group), orZero(workingTime.get(group)));
    GroupCount before = counter.latest.put(group, now);
    counter.withdrawn.remove(name);
    boolean isNews = !now.equals(before);
    for (String other : spellings.allOf(group)) {
      boolean mayBeShowing =
          followsAnotherRun || (before != null && Groups.of(before.group()).equals(other));
      if (mayBeShowing && !other.equals(name) && counter.withdrawn.add(other)) {
        out.collect(new CountUpdate(count(other, 0, 0), true));
        // The group's last line must be its count.
        isNews = true;
      }
    }
    if (isNews) {
      peopleGauge += now.count() - (before == null ? 0 : before.count());
      out.collect(new CountUpdate(now, false));
    }
  }

  private GroupCount count(String name, long heads, long time) {
    List<Measured> fte = new ArrayList<>();
    for (Measure measure : breakdown.measures()) {
      BigDecimal amount = BigDecimal.valueOf(time, measure.places());
      fte.add(new Measured(measure.name(), measure.kind(), amount, measure.unit()));
    }
    return new GroupCount(Groups.values(name), heads, fte, Planned.NONE);
  }

  private Announced counter(Context context) {
    Announced counter = announced.get(context.getCurrentKey());
    if (counter == null) {
      counter = new Announced();
      announced.put(context.getCurrentKey(), counter);
      tickAgain(context);
    }
    return counter;
  }

  /** Timers are set on round times, so that two timers of one counter merge into one. */
  private static void tickAgain(Context context) {
    long tick = context.timerService().currentProcessingTime() / TICK_MILLIS + 1;
    context.timerService().registerProcessingTimeTimer(tick * TICK_MILLIS);
  }

  private static long orZero(@Nullable Long value) {
    return value == null ? 0 : value;
  }
}
