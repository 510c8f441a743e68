package io.headcount.watch.person;

import io.headcount.watch.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Indexes a person's many entries, to find those that concern a new one without a scan. */
final class EntryIndex {
  private final boolean allReplace;
  private final Set<Entry> all = new LinkedHashSet<>();
  private final NavigableMap<String, Set<Entry>> byKey = new TreeMap<>();
  private final Map<String, Set<Entry>> replacingByKey = new HashMap<>();
  private final Map<List<?>, Set<Entry>> byPlace = new HashMap<>();
  private final NavigableMap<Integer, Entry> rowByStart = new TreeMap<>();
  private final Map<List<?>, Entry> oneOfEachCategory = new HashMap<>();

  EntryIndex(List<Entry> entries, boolean allReplace) {
    this.allReplace = allReplace;
    entries.forEach(this::add);
  }

  /**
   * All entries that may remove or hide this one, or be removed or hidden by it. The rows next to
   * it in time and one entry of each category are added, to reveal a correction without effect.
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
    Optional.ofNullable(rowByStart.lowerEntry(start)).ifPresent(row -> near.add(row.getValue()));
    Optional.ofNullable(rowByStart.higherEntry(start)).ifPresent(row -> near.add(row.getValue()));
    near.addAll(oneOfEachCategory.values());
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
      oneOfEachCategory.put(categoryOf(entry), entry);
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
    oneOfEachCategory.remove(categoryOf(entry), entry);
    rowByStart.remove(entry.row().start(), entry);
  }

  private static <K> void remove(Map<K, Set<Entry>> from, K key, Entry entry) {
    from.computeIfPresent(key, (same, some) -> some.remove(entry) && some.isEmpty() ? null : some);
  }

  private boolean replaces(Entry entry) {
    return allReplace || entry.replaces();
  }

  /** Entries can hide each other only if they have the same value of this. */
  private static List<?> placeOf(Entry entry) {
    return List.of(entry.key(), entry.row().start(), entry.row().details().ordering().place());
  }

  private static List<?> categoryOf(Entry entry) {
    return List.of(entry.kind(), entry.isOfRoster(), entry.hasRecordKey());
  }
}
