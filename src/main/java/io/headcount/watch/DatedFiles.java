package io.headcount.watch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.headcount.watch.Listings.DatedFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;

/** Keyed state that holds the rows of every version of the files with dates in their names. */
final class DatedFiles {

  private final MapState<String, List<Tuple2<byte[], byte[]>>> people;

  /** By name and version. */
  private final MapState<Tuple2<String, Long>, Integer> numbers;

  DatedFiles(RuntimeContext runtime) {
    people = runtime.getMapState(new MapStateDescriptor<>("people", Types.STRING, Listings.TYPE));
    numbers =
        runtime.getMapState(
            new MapStateDescriptor<>("numbers", Types.TUPLE(Types.STRING, Types.LONG), Types.INT));
  }

  /** Keyed state that holds one version each of some of the files. */
  static final class Selection {

    /** By name, the number and the day. */
    private final MapState<String, Tuple2<Integer, Integer>> files;

    Selection(RuntimeContext runtime, String name) {
      files =
          runtime.getMapState(
              new MapStateDescriptor<>(name, Types.STRING, Types.TUPLE(Types.INT, Types.INT)));
    }

    void put(DatedFile file) throws Exception {
      files.put(file.name(), Tuple2.of(file.number(), file.day()));
    }

    void remove(String name) throws Exception {
      files.remove(name);
    }

    NavigableMap<Integer, List<DatedFile>> byDay() throws Exception {
      return stream(files.entries())
          .map(file -> new DatedFile(file.getValue().f0, file.getKey(), file.getValue().f1))
          .sorted(Comparator.comparing(DatedFile::name))
          .collect(groupingBy(DatedFile::day, TreeMap::new, toList()));
    }
  }

  DatedFile fileOf(Arrival arrival) throws Exception {
    Tuple2<String, Long> version = Tuple2.of(arrival.entry().stamp().name(), arrival.version());
    if (!numbers.contains(version)) {
      numbers.put(version, (int) stream(numbers.keys()).count());
    }
    return new DatedFile(numbers.get(version), version.f0, arrival.day());
  }

  /** The end that {@link #fileOf} takes for this file. */
  Arrival endOf(DatedFile file) throws Exception {
    return stream(numbers.entries())
        .filter(version -> version.getValue() == file.number())
        .map(version -> Arrival.of(Entry.endOf(file.name())).from(file.day(), version.getKey().f1))
        .findAny()
        .orElseThrow();
  }

  void add(String person, Arrival arrival) throws Exception {
    if (arrival.entry().kind() == Entry.Kind.ROW) {
      Listings listings = new Listings(people.get(person));
      listings.add(arrival.entry(), fileOf(arrival).number());
      people.put(person, listings.stored());
    }
  }

  boolean isInAnother(String person, String file) throws Exception {
    if (!people.contains(person)) {
      return false;
    }
    Listings listings = new Listings(people.get(person));
    return stream(numbers.entries())
        .anyMatch(
            other -> !other.getKey().f0.equals(file) && !listings.in(other.getValue()).isEmpty());
  }

  /** Each person, with their {@link Listings} as stored. */
  Iterable<Map.Entry<String, List<Tuple2<byte[], byte[]>>>> people() throws Exception {
    return people.entries();
  }

  private static <T> Stream<T> stream(Iterable<T> some) {
    return StreamSupport.stream(some.spliterator(), false);
  }
}
