package io.headcount.watch.count;

import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.row.Groups;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.flink.api.common.state.KeyedStateStore;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;

/** Keeps the {@link SpellingVote} on the names of one counter's groups, in keyed state. */
final class Spellings {

  /** By group, every name that it may have been shown under, and the rows that use that name. */
  private final MapState<String, Map<String, Long>> ofGroups;

  /** For groups of several values: by column and value, the rows that use each spelling. */
  private final MapState<String, Map<String, Long>> ofValues;

  Spellings(KeyedStateStore store) {
    ofGroups = store.getMapState(descriptor("rows-by-spelling"));
    ofValues = store.getMapState(descriptor("rows-by-spelling-of-value"));
  }

  /** Counts rows for a spelling. Returns true if that may change the names of other groups. */
  boolean add(String group, String spelling, long rows) throws Exception {
    add(ofGroups, group, spelling, rows);
    boolean renames = false;
    List<String> values = Groups.hasSeveralValues(group) ? Groups.values(spelling) : List.of();
    for (int at = 0; at < values.size(); at++) {
      String key = SpellingVote.ballot(at, values.get(at));
      String before = ofValues.contains(key) ? commonest(ofValues, key) : null;
      add(ofValues, key, values.get(at), rows);
      renames |= before != null && !before.equals(commonest(ofValues, key));
    }
    return renames;
  }

  /** The group's name, with each of its values in the commonest spelling. */
  String nameOf(String group) throws Exception {
    if (!Groups.hasSeveralValues(group)) {
      return commonest(ofGroups, group);
    }
    List<String> values = new ArrayList<>(Groups.values(commonest(ofGroups, group)));
    for (int at = 0; at < values.size(); at++) {
      values.set(at, commonest(ofValues, SpellingVote.ballot(at, values.get(at))));
    }
    add(ofGroups, group, Groups.of(values), 0);
    return Groups.of(values);
  }

  Set<String> allOf(String group) throws Exception {
    return ofGroups.get(group).keySet();
  }

  private static String commonest(MapState<String, Map<String, Long>> state, String key)
      throws Exception {
    return SpellingVote.winner(state.get(key)).orElseThrow();
  }

  private static void add(
      MapState<String, Map<String, Long>> state, String key, String spelling, long rows)
      throws Exception {
    Map<String, Long> spellings = Objects.requireNonNullElseGet(state.get(key), HashMap::new);
    spellings.merge(spelling, rows, Long::sum);
    state.put(key, spellings);
  }

  private static MapStateDescriptor<String, Map<String, Long>> descriptor(String name) {
    return new MapStateDescriptor<>(name, Types.STRING, Types.MAP(Types.STRING, Types.LONG));
  }
}
