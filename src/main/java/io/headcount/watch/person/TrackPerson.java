package io.headcount.watch.person;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.time.Days;
import io.headcount.runtime.HeapGuard;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.count.CountChange;
import io.headcount.watch.state.SavedSettings;
import io.headcount.watch.state.StateFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.flink.api.common.state.KeyedStateStore;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Keeps each id's entries, and sends the changes that they make to the counts. Its state never
 * expires: to forget a retirement would bring the person back.
 */
public final class TrackPerson extends KeyedProcessFunction<String, Fact, CountChange>
    implements CheckpointedFunction {

  /** A contradiction is reported only after this, since a retire id or row may yet resolve it. */
  private static final long GRACE_MILLIS = 5000;

  /** A row in doubt may be left out at once, so its report waits less. */
  private static final long SHORT_GRACE_MILLIS = 1000;

  /** A person above this size takes facts in bursts, with a wait that grows with the size. */
  private static final int LARGE_BYTES = 2048;

  private static final int BYTES_PER_MILLI = 2048;
  private static final long LEAST_WAIT_MILLIS = 50;

  /** Is stored in place of a person who has been moved to the head of {@link #waiting}. */
  private static final byte[] MOVED = {};

  /** A problem that is reported only if it outlasts its grace. Savepoints hold its hash. */
  private record Question(int hash, long graceMillis, ProblemLine line) {}

  private final WatchSettings settings;
  private final Map<String, String> stateSettings;
  private transient SavedSettings saved;
  private transient ValueState<byte[]> stored;

  /** A large person, and then the facts that wait, each with the name of its clue. */
  private transient ListState<Tuple2<String, byte[]>> waiting;

  private transient HeapGuard heap;
  private transient UnmatchedList.Lookout lookout;

  public TrackPerson(WatchSettings settings, Map<String, String> stateSettings) {
    this.settings = settings;
    this.stateSettings = stateSettings;
  }

  @Override
  public void initializeState(FunctionInitializationContext context) throws Exception {
    saved = new SavedSettings(stateSettings, context);
    KeyedStateStore store = context.getKeyedStateStore();
    stored = store.getState(new ValueStateDescriptor<>("person", StateFormat.BYTES));
    waiting =
        store.getListState(
            new ListStateDescriptor<>("waiting", Types.TUPLE(Types.STRING, StateFormat.BYTES)));
    heap = HeapGuard.ofState(settings.isLocal());
    lookout = new UnmatchedList.Lookout(saved);
  }

  @Override
  public void snapshotState(FunctionSnapshotContext context) throws Exception {
    saved.save();
  }

  @Override
  public void processElement(Fact fact, Context context, Collector<CountChange> out)
      throws Exception {
    heap.check();
    byte[] bytes = stored.value();
    Person news = PersonFormat.read(fact.news());
    boolean isFromSnapshots = !news.snapshots().isEmpty();
    if (!isFromSnapshots) {
      FeedQuestions.ask(fact.clue(), news.entries().get(0), saved, settings.allReplace());
    }
    if (!isFromSnapshots && bytes != null && (bytes.length == 0 || bytes.length > LARGE_BYTES)) {
      FeedQuestions.ruleOut(fact.clue(), news.entries().get(0), news, saved);
      putOff(fact, bytes, context.timerService());
      return;
    }
    Person before =
        bytes == null
            ? Person.UNKNOWN
            : bytes.length == 0 ? takeBurst(context, out) : PersonFormat.read(bytes);
    CountChanges changes = new CountChanges();
    Person after;
    if (isFromSnapshots) {
      after = relist(news, before, changes, context);
    } else {
      after = add(news.entries().get(0), fact.clue(), before, changes, context);
      compare(news.entries(), before, after, context);
    }
    tellIfMatched(before, after, context, out);
    place(after, changes, false, context, out);
  }

  /** Fires on a day on which the person may change, or after a grace period or a burst. */
  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<CountChange> out)
      throws Exception {
    byte[] bytes = stored.value();
    boolean isBurst = bytes.length == 0;
    Person person = isBurst ? takeBurst(context, out) : PersonFormat.read(bytes);
    place(person, new CountChanges(), !isBurst, context, out);
    lookout.wake(timestamp, context);
  }

  private void putOff(Fact fact, byte[] person, TimerService timers) throws Exception {
    if (person.length > 0) {
      waiting.add(Tuple2.of("", person));
      stored.update(MOVED);
      timers.registerProcessingTimeTimer(
          timers.currentProcessingTime() + LEAST_WAIT_MILLIS + person.length / BYTES_PER_MILLI);
    }
    waiting.add(Tuple2.of(fact.clue().name(), fact.news()));
  }

  /** Returns the person with all waiting facts added, each compared only with related entries. */
  private Person takeBurst(Context context, Collector<CountChange> out) throws Exception {
    Iterator<Tuple2<String, byte[]>> facts = waiting.get().iterator();
    Person before = PersonFormat.read(facts.next().f1);
    EntryIndex index = new EntryIndex(before.entries(), settings.allReplace());
    List<Entry> news = new ArrayList<>();
    while (facts.hasNext()) {
      Tuple2<String, byte[]> fact = facts.next();
      Entry entry = PersonFormat.read(fact.f1).entries().get(0);
      Person near = before.with(index.near(entry));
      CountChanges changes = new CountChanges();
      index.replace(
          near.entries(), add(entry, FeedClue.valueOf(fact.f0), near, changes, context).entries());
      changes.sendTo(out);
      news.add(entry);
    }
    waiting.clear();
    Person after = before.with(index.byStamp());
    compare(news, before, after, context);
    tellIfMatched(before, after, context, out);
    return after;
  }

  private void tellIfMatched(
      Person before, Person after, Context context, Collector<CountChange> out) {
    lookout.see(after, context);
    if (before.isUnmatchedRetireId() != after.isUnmatchedRetireId()) {
      out.collect(
          CountChange.inUnmatched(context.getCurrentKey(), after.isUnmatchedRetireId() ? 1 : -1));
    }
  }

  /**
   * Reports the conflicts of new rows, but for those that {@link #questionsOf} finds. A row that a
   * later one with its start hides is not stored, so this is the only look at it, and at its
   * doubts.
   */
  private void compare(List<Entry> news, Person before, Person after, Context context) {
    if (before.entries().isEmpty() || news.stream().noneMatch(Entry::isOfRoster)) {
      return;
    }
    Set<Entry> kept = new HashSet<>(after.entries());
    Set<Entry> all = new LinkedHashSet<>(before.entries());
    Set<Entry> fresh = new HashSet<>();
    for (Entry entry : news) {
      if (entry.kind() != Entry.Kind.UNDO && all.add(entry) && entry.kind() == Entry.Kind.ROW) {
        fresh.add(entry);
      }
    }
    all.removeIf(entry -> entry.mayBeCutShort() && !kept.contains(entry));
    List<Entry> standing = after.with(List.copyOf(all)).standing(settings.allReplace());
    if (fresh.isEmpty() || standing.size() < 2) {
      return;
    }
    Predicate<Entry> isDue = entry -> fresh.contains(entry) && !isCapturedRow(entry);
    report(EntryProblems.conflicts(standing, List.of(), settings.latestWins(), isDue), context);
    if (standing.stream().anyMatch(one -> !one.row().doubts().isEmpty() && !kept.contains(one))) {
      Set<Integer> told = new HashSet<>(before.reported());
      List<PersonOnDay.OpenDoubt> questions =
          PersonOnDay.of(standing, List.of(), rulesOf(context)).questions();
      questions.stream()
          .filter(question -> kept.contains(question.entry()))
          .forEach(question -> told.add(question.hash()));
      for (PersonOnDay.OpenDoubt question : questions) {
        if (!question.isContradiction() && told.add(question.hash())) {
          context.output(WatchProblem.TAG, question.line());
        }
      }
    }
  }

  private Person add(
      Entry entry, FeedClue clue, Person asStored, CountChanges changes, Context context) {
    boolean allReplace = settings.allReplace();
    Person before = asStored.withDoubtsOf(entry);
    if (clue == FeedClue.DELETION_BY_KEY && saved.beganInFormatOne()) {
      String why =
          "rows that release 1.0 stored have no keys, and still count. To remove them, start afresh";
      context.output(WatchProblem.TAG, WatchProblem.DELETION_MAY_FALL_SHORT.about(entry, why));
    }
    if (clue == FeedClue.DELETION_PAST_A_STEP
        && before.entries().stream().noneMatch(Entry::isOfRoster)) {
      String why =
          "a transform dropped it or failed on it, and no row has its id. If that transform rewrites ids, the person still counts";
      context.output(WatchProblem.TAG, WatchProblem.DELETION_MAY_FALL_SHORT.about(entry, why));
    }
    if (context.getCurrentKey().isEmpty()) {
      return before;
    }
    if (entry.deletesRowsOfAnId()
        && clue == FeedClue.NONE
        && before.entries().stream().noneMatch(Entry::isOfRoster)) {
      String why = "no row has come with its id so far";
      context.output(WatchProblem.TAG, WatchProblem.DELETION_REMOVES_NOTHING.about(entry, why));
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
      boolean addUp = saved.hasChosen() && !allReplace;
      report(EntryProblems.of(entry, others, addUp).stream().toList(), context);
      if (before.entries().stream().noneMatch(known -> known.key().equals(entry.key()))) {
        report(EntryProblems.ofMixedKeys(entry, others, allReplace).stream().toList(), context);
      }
    }
    return after;
  }

  private Person relist(Person listed, Person before, CountChanges changes, Context context) {
    before.entries().forEach(entry -> changes.list(entry, -1));
    listed.entries().forEach(entry -> changes.list(entry, 1));
    Predicate<Entry> isNew =
        entry -> !before.snapshots().contains(entry.row().details().snapshot());
    report(
        EntryProblems.conflicts(listed.entries(), listed.snapshots(), settings.latestWins(), isNew),
        context);
    return before.asListed(listed);
  }

  /**
   * Stores the person, and sends the changes that put them where they are today. A question is
   * reported once for as long as it stays open.
   *
   * @param graceIsOver whether to report now, and not when a timer fires
   */
  private void place(
      Person person,
      CountChanges changes,
      boolean graceIsOver,
      Context context,
      Collector<CountChange> out)
      throws IOException {
    TimerService timers = context.timerService();
    List<Entry> standing = person.standing(settings.allReplace());
    PersonOnDay now = PersonOnDay.of(standing, person.snapshots(), rulesOf(context));
    now.shares().forEach(share -> changes.count(share, 1));
    person.counted().forEach(share -> changes.count(share, -1));
    changes.sendTo(out);
    if (person.wakeOn() != Days.FOREVER) {
      timers.deleteProcessingTimeTimer(settings.startOf(person.wakeOn()));
    }
    if (now.nextChange() != Days.FOREVER) {
      timers.registerProcessingTimeTimer(settings.startOf(now.nextChange()));
    }
    List<Question> questions = questionsOf(now, standing);
    List<Integer> reported =
        questions.isEmpty() ? List.of() : ask(questions, person, graceIsOver, context);
    stored.update(PersonFormat.write(person.placed(now, reported)));
  }

  /**
   * The open doubts, and the conflicts of captured rows. An update can reach a person as a new row
   * and then a deletion, so only a conflict that lasts is a real one.
   */
  private List<Question> questionsOf(PersonOnDay now, List<Entry> standing) {
    List<Question> questions = new ArrayList<>(0);
    for (PersonOnDay.OpenDoubt doubt : now.questions()) {
      long grace = doubt.isContradiction() ? GRACE_MILLIS : SHORT_GRACE_MILLIS;
      questions.add(new Question(doubt.hash(), grace, doubt.line()));
    }
    if (standing.size() > 1 && standing.stream().anyMatch(TrackPerson::isCapturedRow)) {
      EntryProblems.conflicts(
              standing, List.of(), settings.latestWins(), TrackPerson::isCapturedRow)
          .forEach(
              line -> questions.add(new Question(line.cells().hashCode(), GRACE_MILLIS, line)));
    }
    return questions;
  }

  private static boolean isCapturedRow(Entry entry) {
    return entry.kind() == Entry.Kind.ROW && entry.replaces();
  }

  /** Reports the questions, now or by a timer. Returns the hashes of those reported so far. */
  private static List<Integer> ask(
      List<Question> questions, Person person, boolean graceIsOver, Context context) {
    Set<Integer> earlier = new HashSet<>(person.reported());
    Set<Integer> reported = new LinkedHashSet<>();
    TimerService timers = context.timerService();
    for (Question question : questions) {
      if (earlier.contains(question.hash())) {
        reported.add(question.hash());
      } else if (!graceIsOver) {
        long grace = question.graceMillis();
        timers.registerProcessingTimeTimer((timers.currentProcessingTime() / grace + 2) * grace);
      } else if (reported.add(question.hash())) {
        context.output(WatchProblem.TAG, question.line());
      }
    }
    return List.copyOf(reported);
  }

  private CountRules rulesOf(Context context) {
    return settings.rulesAt(context.timerService().currentProcessingTime());
  }

  private static void report(List<ProblemLine> problems, Context context) {
    problems.forEach(problem -> context.output(WatchProblem.TAG, problem));
  }
}
