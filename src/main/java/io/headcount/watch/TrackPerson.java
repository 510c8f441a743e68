package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Days;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Keeps each id's entries, and says when they move the person. Its state never expires: to forget a
 * retirement would bring the person back.
 */
final class TrackPerson extends KeyedProcessFunction<String, Fact, Change>
    implements CheckpointedFunction {

  private static final long GRACE_MILLIS = 5000;

  private final WatchSettings settings;
  private final Map<String, String> meaning;
  private transient SavedSettings saved;
  private transient ValueState<byte[]> stored;
  private transient HeapGuard heap;

  TrackPerson(WatchSettings settings, Map<String, String> meaning) {
    this.settings = settings;
    this.meaning = meaning;
  }

  @Override
  public void initializeState(FunctionInitializationContext context) throws Exception {
    saved = new SavedSettings(meaning, context);
    stored =
        context
            .getKeyedStateStore()
            .getState(
                new ValueStateDescriptor<>(
                    "person", PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO));
    heap = new HeapGuard(settings.isLocal());
  }

  @Override
  public void snapshotState(FunctionSnapshotContext context) throws Exception {
    saved.save();
  }

  @Override
  public void processElement(Fact fact, Context context, Collector<Change> out) throws IOException {
    heap.check();
    byte[] bytes = stored.value();
    Person before = bytes == null ? Person.UNKNOWN : PersonFormat.read(bytes);
    Person news = PersonFormat.read(fact.news());
    Changes changes = new Changes();
    Person after =
        news.snapshots().isEmpty()
            ? add(news.entries().get(0), fact.clue(), before, changes, context)
            : relist(news, before, changes, context);
    if (before.isUnmatchedRetireId() != after.isUnmatchedRetireId()) {
      out.collect(Change.inUnmatched(fact.key(), after.isUnmatchedRetireId() ? 1 : -1));
    }
    if (!place(after, changes, context, out).contradictions().isEmpty()) {
      // The row that continues this one may be just behind it, so look again shortly.
      TimerService timers = context.timerService();
      timers.registerProcessingTimeTimer(
          (timers.currentProcessingTime() / GRACE_MILLIS + 2) * GRACE_MILLIS);
    }
  }

  /** A day has come on which one of the person's rows starts or ends, or a grace is over. */
  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<Change> out)
      throws IOException {
    report(
        place(PersonFormat.read(stored.value()), new Changes(), context, out).contradictions(),
        context);
  }

  private Person add(Entry entry, FeedClue clue, Person before, Changes changes, Context context) {
    boolean allReplace = settings.allReplace();
    FeedQuestions.ask(clue, entry, saved, allReplace);
    if (clue == FeedClue.DELETION_BY_KEY && saved.beganInFormatOne()) {
      report(
          mayFallShort(
              entry,
              "rows that release 1.0 stored have no keys, and still count. To remove them, start afresh"),
          context);
    }
    if (clue == FeedClue.DELETION_PAST_A_STEP
        && before.entries().stream().noneMatch(Entry::isOfRoster)) {
      report(
          mayFallShort(
              entry,
              "a transform dropped it or failed on it, and no row has its id. If that transform rewrites ids, the person still counts"),
          context);
    }
    if (context.getCurrentKey().isEmpty()) {
      return before;
    }
    Person after = before.and(entry, allReplace);
    FeedQuestions.ruleOut(clue, entry, after, saved);
    if (before.entries().isEmpty()) {
      changes.list(entry, 1);
      return after;
    }
    boolean isNews = !before.entries().contains(entry) && !before.isRemoved(entry, allReplace);
    changes.list(entry, isNews ? 1 : 0);
    List<Entry> others = new ArrayList<>();
    for (Entry known : before.entries()) {
      if (entry.removes(known, allReplace)) {
        changes.list(known, after.entries().contains(known) ? 0 : -1);
      } else {
        others.add(known);
      }
    }
    if (isNews) {
      report(EntryProblems.of(entry, others, saved.hasChosen() && !allReplace), context);
      if (before.entries().stream().noneMatch(known -> known.key().equals(entry.key()))) {
        report(EntryProblems.ofMixedKeys(entry, others, allReplace).stream().toList(), context);
      }
    }
    return after;
  }

  private static Person relist(Person listed, Person before, Changes changes, Context context) {
    before.entries().forEach(entry -> changes.list(entry, -1));
    listed.entries().forEach(entry -> changes.list(entry, 1));
    report(
        EntryProblems.conflicts(
            listed.entries(),
            listed.snapshots(),
            entry -> !before.snapshots().contains(entry.row().details().snapshot())),
        context);
    return before.asListed(listed);
  }

  /** Stores the person, and sends the changes that put them where they are today. */
  private Placement place(Person person, Changes changes, Context context, Collector<Change> out)
      throws IOException {
    TimerService timers = context.timerService();
    Placement now =
        Placement.of(
            person.standing(settings.allReplace()),
            person.snapshots(),
            settings.rulesAt(timers.currentProcessingTime()));
    now.shares().forEach(share -> changes.count(share, 1));
    person.counted().forEach(share -> changes.count(share, -1));
    changes.sendTo(out);
    stored.update(PersonFormat.write(person.placed(now)));
    if (person.wakeOn() != Days.FOREVER) {
      timers.deleteProcessingTimeTimer(settings.startOf(person.wakeOn()));
    }
    if (now.nextChange() != Days.FOREVER) {
      timers.registerProcessingTimeTimer(settings.startOf(now.nextChange()));
    }
    return now;
  }

  private static List<ProblemLine> mayFallShort(Entry deletion, String why) {
    return List.of(WatchProblem.DELETION_MAY_FALL_SHORT.about(deletion, why));
  }

  private static void report(List<ProblemLine> problems, Context context) {
    problems.forEach(problem -> context.output(WatchPipeline.PROBLEMS, problem));
  }
}
