package io.headcount.watch.capture;

import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Place;
import io.headcount.watch.Stamp;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.person.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.util.Collector;

/** Remembers one shard of the captured rows with no Kafka key, so that they can be cleared. */
final class KeylessRows {

  /** By person, the key of each entry and the place of its newest record. */
  static final MapStateDescriptor<String, List<Tuple2<String, Place>>> STORED =
      new MapStateDescriptor<>(
          "keyless", Types.STRING, Types.LIST(Types.TUPLE(Types.STRING, Types.POJO(Place.class))));

  private final MapState<String, List<Tuple2<String, Place>>> people;

  KeylessRows(RuntimeContext context) {
    people = context.getMapState(STORED);
  }

  /**
   * Passes an entry on, with a stamp after its person's others. An entry that arrives after later
   * ones must end the earlier entries that it covers and no later one, whatever their stamps.
   */
  void add(String person, Arrival arrival, Collector<Fact> out) throws Exception {
    Entry entry = arrival.entry();
    Place place = arrival.place();
    List<Tuple2<String, Place>> rows =
        Objects.requireNonNullElseGet(people.get(person), ArrayList::new);
    long time = entry.stamp().time();
    long limit = Long.MAX_VALUE;
    for (Tuple2<String, Place> row : rows) {
      long known = row.f1.stamp().time();
      if (!place.isBefore(row.f1)) {
        time = Math.max(time, row.f1.isBefore(place) ? known + 1 : known);
      } else if (entry.key().startsWith(row.f0)) {
        return;
      } else if (row.f0.startsWith(entry.key())) {
        limit = Math.min(limit, known - 1);
      }
    }
    if (limit < time) {
      for (Tuple2<String, Place> row : rows) {
        if (row.f0.startsWith(entry.key()) && row.f1.isBefore(place)) {
          out.collect(Fact.of(person, Entry.ending(row.f0, row.f1.stamp()), FeedClue.NONE));
        }
      }
    }
    Stamp stamp = new Stamp(Math.min(time, limit), entry.stamp().name(), entry.stamp().line());
    rows.removeIf(row -> row.f0.equals(entry.key()));
    rows.add(Tuple2.of(entry.key(), new Place(place.table(), place.nanos(), stamp)));
    people.put(person, rows);
    out.collect(Fact.of(person, entry.with(stamp), arrival.clue()));
  }

  /** Ends the cleared rows. They stay in state, since later stamps must follow theirs. */
  void clear(Predicate<Place> isCleared, Collector<Fact> out) throws Exception {
    for (Map.Entry<String, List<Tuple2<String, Place>>> person : people.entries()) {
      for (Tuple2<String, Place> row : person.getValue()) {
        if (isCleared.test(row.f1)) {
          Entry ending = Entry.ending(row.f0, row.f1.stamp());
          out.collect(Fact.of(person.getKey(), ending, FeedClue.NONE));
        }
      }
    }
  }
}
