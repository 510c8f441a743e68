package io.headcount.watch.snapshot;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.feed.Route;
import io.headcount.watch.person.Person;
import io.headcount.watch.person.PersonFormat;
import io.headcount.watch.person.PersonOnDay;
import io.headcount.watch.snapshot.SnapshotRows.DatedFile;
import io.headcount.watch.state.StateFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Passes the rows of dated files on to {@link TakeSnapshots}, but holds back the ends of a day's
 * files while their {@link SnapshotCoverage} suggests a failed export. Judging that needs whole
 * snapshots, so all rows and retire ids come here under one key.
 */
public final class HoldShortSnapshots
    extends KeyedProcessFunction<String, Tuple2<String, Arrival>, Tuple2<String, Arrival>> {

  /** The files of a snapshot, and of the last one before it that is in effect. */
  private record Pair(List<DatedFile> before, List<DatedFile> after) {}

  private static final Logger LOG = LoggerFactory.getLogger(HoldShortSnapshots.class);

  private final WatchSettings settings;
  private final Set<Pair> knownShort = new HashSet<>();
  private final Set<Pair> reported = new HashSet<>();
  private transient DatedFiles files;

  /** Of each file, the last version that was read to its end. */
  private transient DatedFiles.Selection whole;

  private transient DatedFiles.Selection inEffect;

  /** What the retired list says of each person, in {@link PersonFormat}. */
  private transient MapState<String, byte[]> retired;

  /** A reporter's thread reads this. After a restore, the timer of a held snapshot sets it. */
  private transient volatile long heldDays;

  public HoldShortSnapshots(WatchSettings settings) {
    this.settings = settings;
  }

  @Override
  public void open(OpenContext context) {
    RuntimeContext runtime = getRuntimeContext();
    runtime.getMetricGroup().gauge("heldSnapshots", () -> heldDays);
    files = new DatedFiles(runtime);
    whole = new DatedFiles.Selection(runtime, "whole");
    inEffect = new DatedFiles.Selection(runtime, "in-effect");
    retired = DatedFiles.map(runtime, "retired", Types.STRING, StateFormat.BYTES);
  }

  /** A roster entry comes keyed by its shard, and a retired list's entry by its person. */
  @Override
  public void processElement(
      Tuple2<String, Arrival> keyed, Context context, Collector<Tuple2<String, Arrival>> out)
      throws Exception {
    Entry entry = keyed.f1.entry();
    if (entry.kind() == Entry.Kind.END_OF_FILE) {
      whole.put(files.fileOf(keyed.f1));
      decide(context, out);
    } else if (entry.isOfRoster()) {
      files.add(settings.personOf(entry), keyed.f1);
      out.collect(keyed);
    } else {
      retired.put(
          keyed.f0, PersonFormat.write(retiredAs(keyed.f0).and(entry, settings.allReplace())));
      knownShort.clear();
    }
  }

  @Override
  public void onTimer(
      long timestamp, OnTimerContext context, Collector<Tuple2<String, Arrival>> out)
      throws Exception {
    decide(context, out);
  }

  /** While a file's end is held back, a timer judges it again by later retire ids and options. */
  private void decide(Context context, Collector<Tuple2<String, Arrival>> out) throws Exception {
    if (settings.isSnapshots()) {
      for (Arrival news : changes(context)) {
        for (int shard = 0; shard < Route.SHARDS; shard++) {
          out.collect(Tuple2.of(Integer.toString(shard), news));
        }
      }
    }
    Set<Map.Entry<Integer, List<DatedFile>>> held = new HashSet<>(whole.byDay().entrySet());
    held.removeAll(inEffect.byDay().entrySet());
    heldDays = settings.isSnapshots() ? held.size() : 0;
    if ((settings.isSnapshots() || !settings.hasChosen()) && !held.isEmpty()) {
      TakeSnapshots.lookAgain(context.timerService());
    }
  }

  /**
   * The files that may now take effect. If a day's new files lack many people, its earlier files
   * stay in effect, unless those lack many too.
   */
  private List<Arrival> changes(Context context) throws Exception {
    List<Arrival> changes = new ArrayList<>();
    NavigableMap<Integer, List<DatedFile>> soFar = inEffect.byDay();
    List<DatedFile> before = List.of();
    List<DatedFile> beforeSoFar = List.of();
    for (Map.Entry<Integer, List<DatedFile>> day : whole.byDay().entrySet()) {
      List<DatedFile> old = soFar.getOrDefault(day.getKey(), List.of());
      Pair passed = new Pair(beforeSoFar, old);
      if (passes(new Pair(before, day.getValue()), passed, context)) {
        before = day.getValue();
        for (DatedFile file : before) {
          if (!old.contains(file)) {
            LOG.info("Snapshot {} takes effect", file.name());
            inEffect.put(file);
            changes.add(files.endOf(file));
          }
        }
      } else if (!old.isEmpty() && passes(new Pair(before, old), passed, context)) {
        before = old;
      } else {
        for (DatedFile file : old) {
          LOG.info("Snapshot {} is no longer in effect", file.name());
          inEffect.remove(file.name());
          changes.add(TakeSnapshots.withdrawalOf(file.name()));
        }
      }
      beforeSoFar = old.isEmpty() ? beforeSoFar : old;
    }
    if (!changes.isEmpty()) {
      changes.add(TakeSnapshots.TAKE_EFFECT);
    }
    return changes;
  }

  /** A pair that has passed is not judged again, so --allow-empty-snapshots is needed only once. */
  private boolean passes(Pair pair, Pair passed, Context context) throws Exception {
    if (pair.before().isEmpty() || pair.equals(passed) || settings.rules().allowEmptySnapshots()) {
      return true;
    }
    if (knownShort.contains(pair)) {
      return false;
    }
    SnapshotCoverage coverage = coverage(pair);
    if (!coverage.suggestsFailedExport()) {
      return true;
    }
    knownShort.add(pair);
    if (reported.add(pair)) {
      String names = pair.after().stream().map(DatedFile::name).collect(joining(", "));
      String why =
          "it lacks %s of the %s people of %s, with no exit date for them. %s"
              .formatted(
                  Text.number(coverage.missing()),
                  Text.number(coverage.people()),
                  Days.toDate(coverage.day()),
                  ProblemKind.EMPTY_SNAPSHOT.advice());
      LOG.warn("Snapshot {} is held back: {}", names, why);
      context.output(WatchProblem.TAG, WatchProblem.SNAPSHOT_HELD.inFile(names, why));
    }
    return false;
  }

  private SnapshotCoverage coverage(Pair pair) throws Exception {
    CountRules rules = settings.rules();
    int day = pair.before().get(0).day();
    SnapshotCoverage sum = new SnapshotCoverage(day, 0, 0, 0);
    for (Map.Entry<String, List<Tuple2<byte[], byte[]>>> person : files.people()) {
      SnapshotRows rows = new SnapshotRows(person.getValue());
      Person listed = rows.inSnapshots(List.of(pair.before(), pair.after()), day);
      Retirement retirement =
          PersonOnDay.retirementIn(retiredAs(person.getKey()).standing(settings.allReplace()));
      List<SnapshotCoverage> shares = new ArrayList<>(1);
      PersonOnDay.settle(
          listed.entries(),
          listed.snapshots(),
          rules,
          (row, settled) ->
              SnapshotCoverage.of(settled, row.details().snapshot(), 0, retirement, rules)
                  .filter(share -> share.day() == day)
                  .ifPresent(shares::add));
      sum = shares.stream().reduce(sum, SnapshotCoverage::and);
    }
    return sum;
  }

  private Person retiredAs(String person) throws Exception {
    byte[] stored = retired.get(person);
    return stored == null ? Person.UNKNOWN : PersonFormat.read(stored);
  }
}
