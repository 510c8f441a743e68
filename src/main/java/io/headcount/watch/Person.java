package io.headcount.watch;

import io.headcount.rules.Days;
import io.headcount.rules.Replacement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that is known of one id. Adding the same entries in any order, any number of times, gives the
 * same person.
 *
 * @param entries those that can still decide something, by stamp
 * @param snapshots the days of the lists that the rows are from, if they are from snapshots
 * @param counted what the counters were last told of the person
 * @param wakeOn the day of the timer that will look again, or {@link Days#FOREVER}
 */
record Person(List<Entry> entries, List<Integer> snapshots, List<Share> counted, int wakeOn) {

  static final Person UNKNOWN = of(List.of(), List.of());

  private static final Comparator<Entry> BY_STAMP = Comparator.comparing(Entry::stamp, Stamp.ORDER);

  /** What a person adds to a group, by its spelling. A second job adds only working time. */
  record Share(String group, int people, long workingTime) {}

  static Person of(List<Entry> entries, List<Integer> snapshots) {
    return new Person(entries, snapshots, List.of(), Days.FOREVER);
  }

  /** A line that may be cut short can be taken back, so nothing is forgotten because of it. */
  Person and(Entry news, boolean allReplace) {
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
    return new Person(kept, snapshots, counted, wakeOn);
  }

  /** With these rows in place of all that the roster said before. */
  Person asListed(Person inSnapshots) {
    return new Person(
        Stream.concat(
                entries.stream().filter(entry -> !entry.isOfRoster()), inSnapshots.entries.stream())
            .toList(),
        inSnapshots.snapshots,
        counted,
        wakeOn);
  }

  Person placed(Placement placement) {
    return new Person(entries, snapshots, placement.shares(), placement.nextChange());
  }

  /** The entries that no other removes. */
  List<Entry> standing(boolean allReplace) {
    return entries.size() < 2
        ? entries
        : entries.stream().filter(entry -> !isRemoved(entry, allReplace)).toList();
  }

  boolean isRemoved(Entry entry, boolean allReplace) {
    boolean replaces = Replacement.applies(allReplace, !snapshots.isEmpty() && entry.isOfRoster());
    return entries.stream().anyMatch(other -> other.removes(entry, replaces));
  }

  boolean isUnmatchedRetireId() {
    return has(Entry.Kind.RETIREMENT) && !has(Entry.Kind.ROW);
  }

  private boolean has(Entry.Kind kind) {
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
