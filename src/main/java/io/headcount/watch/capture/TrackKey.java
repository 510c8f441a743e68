package io.headcount.watch.capture;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.Role;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Mark;
import io.headcount.watch.Place;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.person.Fact;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.api.java.tuple.Tuple4;
import org.apache.flink.streaming.api.functions.co.KeyedBroadcastProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Remembers whom each Kafka key has brought, so that a tombstone, a record with another id or the
 * clearing of a table reaches them. Within a partition, the log's order decides what replaces what,
 * as in compaction.
 */
public final class TrackKey
    extends KeyedBroadcastProcessFunction<String, Tuple2<String, Arrival>, Mark, Fact> {

  /** By table, the mark before which no row stands, as {@link ClearTables} has found it. */
  public static final MapStateDescriptor<Integer, Mark> CLEARINGS =
      new MapStateDescriptor<>("clearings", Types.INT, Mark.TYPE);

  private static final ValueStateDescriptor<Tuple4<Long, String, Long, Boolean>> NEWEST =
      new ValueStateDescriptor<>(
          "newest", Types.TUPLE(Types.LONG, Types.STRING, Types.LONG, Types.BOOLEAN));

  private final WatchSettings settings;

  /** The newest record's time, partition and offset, and whether any record has replaced. */
  private transient ValueState<Tuple4<Long, String, Long, Boolean>> newest;

  /** The newest record's table, connector time and group, if it is a captured row. */
  private transient ValueState<Tuple3<Integer, Long, String>> captured;

  private transient MapState<String, Boolean> people;
  private transient KeylessRows keyless;

  public TrackKey(WatchSettings settings) {
    this.settings = settings;
  }

  @Override
  public void open(OpenContext context) {
    RuntimeContext runtime = getRuntimeContext();
    newest = runtime.getState(NEWEST);
    TypeInformation<Tuple3<Integer, Long, String>> row =
        Types.TUPLE(Types.INT, Types.LONG, Types.STRING);
    captured = runtime.getState(new ValueStateDescriptor<>("captured", row));
    people = runtime.getMapState(new MapStateDescriptor<>("people", Types.STRING, Types.BOOLEAN));
    keyless = new KeylessRows(runtime);
  }

  @Override
  public void processElement(
      Tuple2<String, Arrival> keyed, ReadOnlyContext context, Collector<Fact> out)
      throws Exception {
    Arrival arrival = keyed.f1;
    // A partition that lags brings rows that have been cleared already.
    boolean isCleared = false;
    for (Map.Entry<Integer, Mark> table : context.getBroadcastState(CLEARINGS).immutableEntries()) {
      Mark clearing = table.getValue();
      isCleared |= clears(clearing, arrival.place(), p -> context.output(WatchProblem.TAG, p));
    }
    if (arrival.entry().hasRecordKey()) {
      track(isCleared ? arrival.with(removal(arrival.entry())) : arrival, context, out);
    } else if (!isCleared) {
      keyless.add(settings.personOf(arrival.entry()), arrival, out);
    }
  }

  @Override
  public void processBroadcastElement(Mark clearing, Context context, Collector<Fact> out)
      throws Exception {
    context.getBroadcastState(CLEARINGS).put(clearing.place().table(), clearing);
    Consumer<ProblemLine> problems = problem -> context.output(WatchProblem.TAG, problem);
    context.applyToKeyedState(
        KeylessRows.STORED,
        (shard, rows) -> keyless.clear(row -> clears(clearing, row, problems), out));
    context.applyToKeyedState(
        NEWEST,
        (key, state) -> {
          Tuple4<Long, String, Long, Boolean> last = state.value();
          Stamp stamp = new Stamp(last.f0, last.f1, last.f2);
          Tuple3<Integer, Long, String> row = captured.value();
          Place place = row == null ? Place.of(stamp) : new Place(row.f0, row.f1, stamp);
          if (!people.isEmpty() && clears(clearing, place, problems)) {
            removeFromOthers(Entry.ending(key, stamp), "", true, out);
            state.update(Tuple4.of(last.f0, last.f1, last.f2, true));
            captured.clear();
          }
        });
    if (getRuntimeContext().getTaskInfo().getIndexOfThisSubtask() == 0) {
      // This has TrackPerson warn if the state began in format 1, whose rows have no keys.
      Entry deletion = Entry.deletion(Role.RETIRED, "", clearing.place().stamp());
      out.collect(Fact.of("", deletion, FeedClue.DELETION_BY_KEY));
    }
  }

  private static boolean clears(Mark clearing, Place row, Consumer<ProblemLine> problems) {
    if (clearing.clears(row)) {
      return true;
    }
    if (clearing.kind() == Mark.Kind.TRUNCATED
        && row.mayShareTable(clearing.place())
        && !clearing.place().isBefore(row)) {
      String why =
          " has the same time as this truncation, and still counts. A topic with one partition leaves no doubt";
      Stamp where = clearing.place().stamp();
      problems.accept(WatchProblem.DELETION_MAY_FALL_SHORT.at(where, row.stamp() + why));
    }
    return false;
  }

  private void track(Arrival arrival, ReadOnlyContext context, Collector<Fact> out)
      throws Exception {
    Entry entry = arrival.entry();
    Stamp stamp = entry.stamp();
    FeedClue clue = arrival.clue();
    Tuple4<Long, String, Long, Boolean> known = newest.value();
    if (clue == FeedClue.FORMER_KEY && known == null) {
      return;
    }
    if (clue == FeedClue.DELETION_BY_KEY || clue == FeedClue.FORMER_KEY) {
      context.output(
          UnmatchedDeletions.OUTCOMES, Tuple3.of(stamp.name(), stamp.line(), known != null));
    }
    Tuple4<Long, String, Long, Boolean> last =
        Objects.requireNonNullElse(known, Tuple4.of(Long.MIN_VALUE, "", -1L, false));
    boolean replaces = entry.replaces() || settings.allReplace();
    boolean samePartition = last.f1.equals(stamp.name());
    boolean isOvertaken = !samePartition && stamp.time() < last.f0;
    if (isOvertaken && last.f3) {
      context.output(UnmatchedDeletions.OUTCOMES, Tuple3.of(last.f1, last.f2, true));
      return;
    }
    if (clue == FeedClue.UNCHANGED_GROUP && entry.kind() == Entry.Kind.ROW) {
      entry = withEarlierGroup(entry, context);
      if (entry == null) {
        return;
      }
    }
    if (!isOvertaken) {
      long time = Math.max(stamp.time(), samePartition ? last.f0 : last.f0 + 1);
      newest.update(Tuple4.of(time, stamp.name(), stamp.line(), replaces || last.f3));
      entry = replaces || last.f3 ? entry.with(new Stamp(time, stamp.name(), stamp.line())) : entry;
      Place place = arrival.captured();
      if (place != null && entry.kind() != Entry.Kind.NOTHING) {
        captured.update(Tuple3.of(place.table(), place.nanos(), entry.row().group()));
      } else if (last.f3) {
        captured.clear();
      }
    }

    String person = settings.personOf(entry);
    // One record can bring several rows, by a rehire date or a user's flat-map.
    boolean followsAnother = known != null && (!samePartition || last.f2 != stamp.line());
    if (followsAnother && replaces) {
      removeFromOthers(entry, person, !isOvertaken, out);
    } else if (followsAnother
        && clue == FeedClue.NONE
        && !people.isEmpty()
        && !people.contains(person)) {
      clue = FeedClue.KEY_OF_SEVERAL_PEOPLE;
    }
    if (!person.isEmpty()) {
      people.put(person, true);
    }
    if (!person.isEmpty() || clue == FeedClue.DELETION_BY_KEY) {
      out.collect(Fact.of(person, entry, clue));
    }
    if (clue == FeedClue.FORMER_KEY && !isOvertaken) {
      newest.clear();
    }
  }

  /** Fills in unchanged values. Reports a problem and returns null if there is no earlier row. */
  private @Nullable Entry withEarlierGroup(Entry entry, ReadOnlyContext context) throws Exception {
    Tuple3<Integer, Long, String> earlier = captured.value();
    if (earlier == null) {
      String why = UnchangedValues.fault("a value to count by");
      context.output(WatchProblem.TAG, WatchProblem.RECORD_NOT_READ.at(entry.stamp(), why));
      return null;
    }
    Row row = entry.row();
    return entry.with(
        row.with(UnchangedValues.filledIn(row.group(), earlier.f2), row.wanted(), row.details()));
  }

  private static Entry removal(Entry entry) {
    return entry.as(Entry.Kind.NOTHING).replacing().with(Entry.bare("", Days.ALWAYS));
  }

  private void removeFromOthers(Entry entry, String person, boolean forget, Collector<Fact> out)
      throws Exception {
    for (String other : people.keys()) {
      if (!other.equals(person)) {
        out.collect(Fact.of(other, removal(entry), FeedClue.NONE));
      }
    }
    if (forget) {
      people.clear();
    }
  }
}
