package io.headcount.watch.feed;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import io.headcount.runtime.HeapGuard;
import io.headcount.watch.Entry;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.person.Fact;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;

/**
 * Looks departments up, and sends each entry straight to its person, unless it must first pass the
 * operator that tracks Kafka keys or the one that takes snapshots.
 */
public final class Route extends ProcessFunction<Arrival, Fact> {

  public static final TypeInformation<Tuple2<String, Arrival>> KEYED =
      Types.TUPLE(Types.STRING, Arrival.TYPE);

  /** The entries that do not go straight to a person, keyed by Kafka key or by shard of the id. */
  public static final OutputTag<Tuple2<String, Arrival>> DETOUR = new OutputTag<>("detour", KEYED);

  /** Savepoints are keyed by shard, so this may not change. */
  public static final int SHARDS = 512;

  private final WatchSettings settings;
  private final @Nullable Map<String, String> departments;
  private final Set<String> reportedUnknown = new HashSet<>();
  private transient HeapGuard heap;

  public Route(WatchSettings settings, @Nullable Map<String, String> departments) {
    this.settings = settings;
    this.departments = departments;
  }

  @Override
  public void open(OpenContext context) {
    heap = HeapGuard.ofState(settings.isLocal());
  }

  @Override
  public void processElement(Arrival arrival, Context context, Collector<Fact> out)
      throws IOException {
    heap.check();
    Entry entry = arrival.entry();
    if (entry.kind() == Entry.Kind.ROW) {
      entry = entry.with(lookedUp(entry, context).at(0));
    }
    String person = settings.personOf(entry);
    if (entry.hasRecordKey() || arrival.captured() != null || arrival.day() != Days.ALWAYS) {
      String key =
          entry.hasRecordKey()
              ? entry.key()
              : Integer.toString(Math.floorMod(person.hashCode(), SHARDS));
      context.output(DETOUR, Tuple2.of(key, arrival.with(entry).showing(Map.of())));
    } else {
      out.collect(Fact.of(person, entry, arrival.clue()));
    }
  }

  private Row lookedUp(Entry entry, Context context) {
    Row row = entry.row();
    if (departments == null) {
      return row;
    }
    String dept = Groups.key(Groups.department(row.group()));
    String found = departments.get(dept);
    if (!Groups.namesDepartment(found) && row.statesDepartment() && reportedUnknown.add(dept)) {
      String label = ProblemKind.UNKNOWN_DEPARTMENT.label();
      context.output(WatchProblem.TAG, entry.problem(label, "it keeps its own name"));
    }
    return row.with(Groups.lookedUp(row.group(), found), row.wanted(), row.details());
  }
}
