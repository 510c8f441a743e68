package io.headcount.watch.snapshot;

import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.person.Fact;
import io.headcount.watch.person.PersonFormat;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Holds the rows of files with dates in their names. When {@link HoldShortSnapshots} lets snapshots
 * take effect, it sends each person in its shard what they now say, even if the person is missing.
 *
 * <p>While no option has said whether the files are snapshots, it holds the rows and also passes
 * them on, so that the state suits either answer.
 */
public final class TakeSnapshots
    extends KeyedProcessFunction<String, Tuple2<String, Arrival>, Fact> {

  /** Follows a batch of file ends and withdrawals, so that they take effect together. */
  static final Arrival TAKE_EFFECT = Arrival.of(Entry.endOf(""));

  private static final long LOOK_AGAIN_MILLIS = 1000;

  private final WatchSettings settings;
  private final Set<String> reported = new HashSet<>();
  private transient DatedFiles files;
  private transient DatedFiles.Selection inEffect;

  public TakeSnapshots(WatchSettings settings) {
    this.settings = settings;
  }

  /** Takes a file out of effect. It is encoded as the file's end with no day. */
  static Arrival withdrawalOf(String file) {
    return Arrival.of(Entry.endOf(file));
  }

  /** Timers are set on round times, so that two of them merge into one. */
  static void lookAgain(TimerService timers) {
    timers.registerProcessingTimeTimer(
        (timers.currentProcessingTime() / LOOK_AGAIN_MILLIS + 1) * LOOK_AGAIN_MILLIS);
  }

  @Override
  public void open(OpenContext context) {
    files = new DatedFiles(getRuntimeContext());
    inEffect = new DatedFiles.Selection(getRuntimeContext(), "whole");
  }

  @Override
  public void processElement(Tuple2<String, Arrival> keyed, Context context, Collector<Fact> out)
      throws Exception {
    Arrival arrival = keyed.f1;
    Entry entry = arrival.entry();
    String file = entry.stamp().name();
    if (entry.kind() != Entry.Kind.END_OF_FILE) {
      String person = settings.personOf(entry);
      if (!settings.isSnapshots()) {
        boolean isInTwo = files.isInAnother(person, file);
        FeedClue clue = isInTwo ? FeedClue.IN_TWO_DATED_FILES : FeedClue.IN_DATED_FILE;
        out.collect(Fact.of(person, entry, clue));
      }
      files.add(person, arrival);
    } else if (file.isEmpty()) {
      tellEverybody(context, out);
    } else if (arrival.day() == Days.ALWAYS) {
      inEffect.remove(file);
    } else {
      inEffect.put(files.fileOf(arrival));
    }
  }

  /** State in formats 2 and 3 has this timer, which waits for a run that chooses a reading. */
  @Override
  public void onTimer(long timestamp, OnTimerContext context, Collector<Fact> out)
      throws Exception {
    if (settings.isSnapshots()) {
      tellEverybody(context, out);
    } else if (!settings.hasChosen()) {
      lookAgain(context.timerService());
    }
  }

  private void tellEverybody(Context context, Collector<Fact> out) throws Exception {
    List<List<SnapshotRows.DatedFile>> byDay = List.copyOf(inEffect.byDay().values());
    int today = settings.rulesAt(context.timerService().currentProcessingTime()).knownOn();
    for (Map.Entry<String, List<Tuple2<byte[], byte[]>>> person : files.people()) {
      SnapshotRows rows = new SnapshotRows(person.getValue());
      reportOverlap(byDay.get(byDay.size() - 1), rows, context);
      byte[] news = PersonFormat.write(rows.inSnapshots(byDay, today));
      out.collect(new Fact(person.getKey(), news, FeedClue.NONE));
    }
  }

  /** Files of one day are parts of one list, as for a count. Parts do not share ids. */
  private void reportOverlap(
      List<SnapshotRows.DatedFile> parts, SnapshotRows rows, Context context) {
    int partsWithId = 0;
    for (SnapshotRows.DatedFile part : parts) {
      if (!rows.in(part.number()).isEmpty() && ++partsWithId > 1 && reported.add(part.name())) {
        String why =
            "it shares ids with another file of its day, and whoever is in either counts. To replace a snapshot, overwrite its file.";
        context.output(WatchProblem.TAG, WatchProblem.FILE_OVERLAPS.inFile(part.name(), why));
      }
    }
  }
}
