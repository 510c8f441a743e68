package io.headcount.watch;

import io.headcount.rules.Days;
import java.util.Objects;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.tuple.Tuple4;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/**
 * Remembers whom each Kafka key has brought, so that a tombstone, or a record with another id,
 * reaches them. Within a partition, the log's order decides what replaces what, as in compaction.
 */
final class TrackKey extends KeyedProcessFunction<String, Tuple2<String, Arrival>, Fact> {

  private final WatchSettings settings;

  /** The newest record's time, partition and offset, and whether any record has replaced. */
  private transient ValueState<Tuple4<Long, String, Long, Boolean>> newest;

  private transient MapState<String, Boolean> people;

  TrackKey(WatchSettings settings) {
    this.settings = settings;
  }

  @Override
  public void open(OpenContext context) {
    newest =
        getRuntimeContext()
            .getState(
                new ValueStateDescriptor<>(
                    "newest", Types.TUPLE(Types.LONG, Types.STRING, Types.LONG, Types.BOOLEAN)));
    people =
        getRuntimeContext()
            .getMapState(new MapStateDescriptor<>("people", Types.STRING, Types.BOOLEAN));
  }

  @Override
  public void processElement(Tuple2<String, Arrival> keyed, Context context, Collector<Fact> out)
      throws Exception {
    Entry entry = keyed.f1.entry();
    Stamp stamp = entry.stamp();
    Tuple4<Long, String, Long, Boolean> last =
        Objects.requireNonNullElse(newest.value(), Tuple4.of(Long.MIN_VALUE, "", -1L, false));
    boolean replaces = entry.replaces() || settings.allReplace();
    boolean samePartition = last.f1.equals(stamp.name());
    boolean isOvertaken = !samePartition && stamp.time() < last.f0;
    if (isOvertaken && last.f3) {
      return;
    }
    if (!isOvertaken) {
      long time = Math.max(stamp.time(), samePartition ? last.f0 : last.f0 + 1);
      newest.update(Tuple4.of(time, stamp.name(), stamp.line(), replaces || last.f3));
      entry = replaces || last.f3 ? entry.with(new Stamp(time, stamp.name(), stamp.line())) : entry;
    }

    String person = settings.personOf(entry);
    FeedClue clue = keyed.f1.clue();
    // One record can bring several rows, by a rehire date or a user's flat-map.
    boolean isNewRecord = !samePartition || last.f2 != stamp.line();
    if (isNewRecord && replaces) {
      removeFromOthers(entry, person, !isOvertaken, out);
    } else if (isNewRecord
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
  }

  private void removeFromOthers(Entry entry, String person, boolean forget, Collector<Fact> out)
      throws Exception {
    Entry removal = entry.as(Entry.Kind.NOTHING).replacing().with(Entry.bare("", Days.ALWAYS));
    for (String other : people.keys()) {
      if (!other.equals(person)) {
        out.collect(Fact.of(other, removal, FeedClue.NONE));
      }
    }
    if (forget) {
      people.clear();
    }
  }
}
