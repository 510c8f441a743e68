package io.headcount.watch.person;

import io.headcount.rules.row.Replacement;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * All that is known of one id. Adding the same entries in any order, any number of times, gives the
 * same person.
 *
 * @param entries the entries that can still decide something, in the order of their stamps
 * @param snapshots the days of the snapshots that the rows are from, if any
 * @param counted what the counters were last told of the person
 * @param wakeOn the day of the timer that will look again, or {@link Days#FOREVER}
 * @param reported the hashes of the open doubts and conflicts that have been reported
 */
public record Person(
    List<Entry> entries,
    List<Integer> snapshots,
    List<Share> counted,
    int wakeOn,
    List<Integer> reported) {

  public static final Person UNKNOWN = of(List.of(), List.of());

  static final Comparator<Entry> BY_STAMP = Comparator.comparing(Entry::stamp, Stamp.ORDER);

  /** What a person adds to a group, by its spelling. A second job adds only working time. */
  record Share(String group, int people, long workingTime) {}

  public static Person of(List<Entry> entries, List<Integer> snapshots) {
    return new Person(entries, snapshots, List.of(), Days.FOREVER, List.of());
  }

  /**
   * Adds an entry. The last line of a file that is still being written may be taken back, so it
   * drops no other entry yet.
   */
  public Person and(Entry news, boolean allReplace) {
    List<Entry> kept = new ArrayList<>(entries.size() + 1);
    for (Entry known : entries) {
      if (news.kind() != Entry.Kind.UNDO && makesNeedless(known, news, allReplace)) {
        return this;
      }
      if (!makesNeedless(news, known, allReplace)) {
        kept.add(known);
      }
    }
    if (news.kind() != Entry.Kind.UNDO) {
      kept.add(news);
      kept.sort(BY_STAMP);
    }
    return with(kept);
  }

  Person with(List<Entry> others) {
    return new Person(others, snapshots, counted, wakeOn, reported);
  }

  /** Updates the doubts of a line that is read again, since later rows may have changed them. */
  Person withDoubtsOf(Entry again) {
    for (int at = 0; at < entries.size(); at++) {
      Entry known = entries.get(at);
      if (known.stamp().equals(again.stamp())
          && known.with(known.row().with(again.row().doubts())).equals(again)) {
        List<Entry> all = new ArrayList<>(entries);
        all.set(at, again);
        return with(all);
      }
    }
    return this;
  }

  /** Puts the snapshots' rows in place of all that the roster said before. */
  Person asListed(Person inSnapshots) {
    Stream<Entry> retired = entries.stream().filter(entry -> !entry.isOfRoster());
    List<Entry> all = Stream.concat(retired, inSnapshots.entries.stream()).toList();
    return new Person(all, inSnapshots.snapshots, counted, wakeOn, reported);
  }

  Person placed(PersonOnDay today, List<Integer> nowReported) {
    return new Person(entries, snapshots, today.shares(), today.nextChange(), nowReported);
  }

  /** The entries that no other removes. Only each key's last replacing entry need be asked. */
  public List<Entry> standing(boolean allReplace) {
    if (entries.size() < 2) {
      return entries;
    }
    Map<String, Entry> lastByKey = new HashMap<>();
    Set<Integer> lengths = new HashSet<>();
    for (Entry entry : entries) {
      if (allReplace || entry.replaces()) {
        lastByKey.merge(entry.key(), entry, BinaryOperator.maxBy(BY_STAMP));
        lengths.add(entry.key().length());
      }
    }
    List<Entry> standing = new ArrayList<>(entries.size());
    for (Entry entry : entries) {
      boolean stands = true;
      for (int length : lengths) {
        Entry last =
            lastByKey.get(entry.key().substring(0, Math.min(length, entry.key().length())));
        stands &= last == null || !removes(last, entry, allReplace);
      }
      if (stands) {
        standing.add(entry);
      }
    }
    return standing;
  }

  boolean isRemoved(Entry entry, boolean allReplace) {
    return entries.stream().anyMatch(other -> removes(other, entry, allReplace));
  }

  private boolean removes(Entry later, Entry entry, boolean allReplace) {
    return later.removes(
        entry, Replacement.applies(allReplace, !snapshots.isEmpty() && entry.isOfRoster()));
  }

  boolean isUnmatchedRetireId() {
    return has(Entry.Kind.RETIREMENT) && !has(Entry.Kind.ROW);
  }

  boolean has(Entry.Kind kind) {
    for (Entry entry : entries) {
      if (entry.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  private static boolean makesNeedless(Entry entry, Entry other, boolean allReplace) {
    return entry.mayBeCutShort()
        ? entry.equals(other)
        : entry.removes(other, allReplace) || entry.hides(other);
  }
}
