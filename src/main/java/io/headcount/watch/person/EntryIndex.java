package io.headcount.watch.person;

import io.headcount.watch.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One person's many entries, among which those that concern a new one are found with no scan. */
final class EntryIndex {
  private final boolean allReplace;
  private final Set<Entry> all = new LinkedHashSet<>();
  private final NavigableMap<String, Set<Entry>> byKey = new TreeMap<>();
  private final Map<String, Set<Entry>> replacingByKey = new HashMap<>();
  private final Map<List<?>, Set<Entry>> byPlace = new HashMap<>();
  private final NavigableMap<Integer, Entry> rowByStart = new TreeMap<>();
  private final Map<List<?>, Entry> oneOfEachSort = new HashMap<>();

  EntryIndex(List<Entry> entries, boolean allReplace) {
    this.allReplace = allReplace;
    entries.forEach(this::add);
  }

  /**
   * All entries that may remove or hide this one, or be removed or hidden by it. Beside them, to
   * show a correction that does not hold: the rows next to it in time, and one entry of each sort.
   */
  List<Entry> near(Entry news) {
    String key = news.key();
    Set<Entry> near = new LinkedHashSet<>(byPlace.getOrDefault(placeOf(news), Set.of()));
    for (int length = 1; length <= key.length(); length++) {
      near.addAll(replacingByKey.getOrDefault(key.substring(0, length), Set.of()));
    }
    if (replaces(news) || news.kind() == Entry.Kind.UNDO) {
      byKey.subMap(key, key + Character.MAX_VALUE).values().forEach(near::addAll);
    }
    byKey.getOrDefault(key, Set.of()).stream().findFirst().ifPresent(near::add);
    int start = news.row().start();
    Stream.concat(
            Stream.concat(
                    Stream.ofNullable(rowByStart.lowerEntry(start)),
                    Stream.ofNullable(rowByStart.higherEntry(start)))
                .map(Map.Entry::getValue),
            oneOfEachSort.values().stream())
        .forEach(near::add);
    return new ArrayList<>(near);
  }

  void replace(List<Entry> some, List<Entry> others) {
    Set<Entry> staying = Set.copyOf(others);
    some.stream().filter(entry -> !staying.contains(entry)).forEach(this::remove);
    others.forEach(this::add);
  }

  List<Entry> byStamp() {
    return all.stream().sorted(Person.BY_STAMP).toList();
  }

  private void add(Entry entry) {
    if (all.add(entry)) {
      byKey.computeIfAbsent(entry.key(), none -> new LinkedHashSet<>()).add(entry);
      byPlace.computeIfAbsent(placeOf(entry), none -> new LinkedHashSet<>()).add(entry);
      oneOfEachSort.put(sortOf(entry), entry);
      if (replaces(entry)) {
        replacingByKey.computeIfAbsent(entry.key(), none -> new LinkedHashSet<>()).add(entry);
      }
      if (entry.kind() == Entry.Kind.ROW) {
        rowByStart.put(entry.row().start(), entry);
      }
    }
  }

  private void remove(Entry entry) {
    all.remove(entry);
    remove(byKey, entry.key(), entry);
    remove(replacingByKey, entry.key(), entry);
    remove(byPlace, placeOf(entry), entry);
    oneOfEachSort.remove(sortOf(entry), entry);
    rowByStart.remove(entry.row().start(), entry);
  }

  private static <K> void remove(Map<K, Set<Entry>> from, K key, Entry entry) {
    from.computeIfPresent(key, (same, some) -> some.remove(entry) && some.isEmpty() ? null : some);
  }

  private boolean replaces(Entry entry) {
    return allReplace || entry.replaces();
  }

  /** Entries that hide each other agree in this. */
  private static List<?> placeOf(Entry entry) {
    return List.of(entry.key(), entry.row().start(), entry.row().details().ordering().place());
  }

  private static List<?> sortOf(Entry entry) {
    return List.of(entry.kind(), entry.isOfRoster(), entry.hasRecordKey());
  }
}
