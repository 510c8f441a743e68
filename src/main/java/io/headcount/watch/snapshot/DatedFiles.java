package io.headcount.watch.snapshot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.headcount.watch.Entry;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.snapshot.SnapshotRows.DatedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;

/** Keyed state that holds the rows of every version of the files with dates in their names. */
final class DatedFiles {

  /** Beyond this, a person's rows in a file are stored one by one, to avoid rewriting them all. */
  private static final int MOST_TOGETHER = 16;

  private final MapState<String, List<Tuple2<byte[], byte[]>>> people;

  /** The rows beyond {@link #MOST_TOGETHER}, by person and index. */
  private final MapState<Tuple2<String, Integer>, Tuple2<byte[], byte[]>> further;

  private final MapState<String, Integer> furtherCounts;

  /** The number that stands for each file version, by name and version. */
  private final MapState<Tuple2<String, Long>, Integer> numbers;

  DatedFiles(RuntimeContext runtime) {
    people = map(runtime, "people", Types.STRING, SnapshotRows.TYPE);
    further = map(runtime, "further-rows", Types.TUPLE(Types.STRING, Types.INT), SnapshotRows.ONE);
    furtherCounts = map(runtime, "further-row-counts", Types.STRING, Types.INT);
    numbers = map(runtime, "numbers", Types.TUPLE(Types.STRING, Types.LONG), Types.INT);
  }

  static <K, V> MapState<K, V> map(
      RuntimeContext runtime, String name, TypeInformation<K> key, TypeInformation<V> value) {
    return runtime.getMapState(new MapStateDescriptor<>(name, key, value));
  }

  /** Keyed state that holds one version each of some of the files. */
  static final class Selection {

    /** By file name, the number of the version and the day of the snapshot. */
    private final MapState<String, Tuple2<Integer, Integer>> files;

    Selection(RuntimeContext runtime, String name) {
      files = map(runtime, name, Types.STRING, Types.TUPLE(Types.INT, Types.INT));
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

  /** Makes the file's end-of-file arrival again, such that {@link #fileOf} gives this file. */
  Arrival endOf(DatedFile file) throws Exception {
    return stream(numbers.entries())
        .filter(version -> version.getValue() == file.number())
        .map(version -> Arrival.of(Entry.endOf(file.name())).from(file.day(), version.getKey().f1))
        .findAny()
        .orElseThrow();
  }

  void add(String person, Arrival arrival) throws Exception {
    if (arrival.entry().kind() == Entry.Kind.ROW) {
      SnapshotRows rows = new SnapshotRows(people.get(person));
      int file = fileOf(arrival).number();
      if (rows.in(file).size() < MOST_TOGETHER) {
        rows.add(arrival.entry(), file);
        people.put(person, rows.stored());
      } else {
        int count = Objects.requireNonNullElse(furtherCounts.get(person), 0);
        further.put(Tuple2.of(person, count), SnapshotRows.further(arrival.entry(), file));
        furtherCounts.put(person, count + 1);
      }
    }
  }

  boolean isInAnother(String person, String file) throws Exception {
    if (!people.contains(person)) {
      return false;
    }
    SnapshotRows rows = new SnapshotRows(people.get(person));
    return stream(numbers.entries())
        .anyMatch(other -> !other.getKey().f0.equals(file) && !rows.in(other.getValue()).isEmpty());
  }

  /** Each person, with their {@link SnapshotRows} as stored. */
  Iterable<Map.Entry<String, List<Tuple2<byte[], byte[]>>>> people() throws Exception {
    Map<String, List<Tuple2<byte[], byte[]>>> large = new HashMap<>();
    for (Map.Entry<String, Integer> count : furtherCounts.entries()) {
      List<Tuple2<byte[], byte[]>> all = new ArrayList<>(people.get(count.getKey()));
      for (int at = 0; at < count.getValue(); at++) {
        all.add(further.get(Tuple2.of(count.getKey(), at)));
      }
      large.put(count.getKey(), all);
    }
    Iterable<Map.Entry<String, List<Tuple2<byte[], byte[]>>>> stored = people.entries();
    return () ->
        stream(stored)
            .map(one -> Map.entry(one.getKey(), large.getOrDefault(one.getKey(), one.getValue())))
            .iterator();
  }

  private static <T> Stream<T> stream(Iterable<T> some) {
    return StreamSupport.stream(some.spliterator(), false);
  }
}
