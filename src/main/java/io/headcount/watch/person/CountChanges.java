package io.headcount.watch.person;

import io.headcount.rules.row.Groups;
import io.headcount.watch.Entry;
import io.headcount.watch.count.CountChange;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.util.Collector;

/** Gathers what one fact does to the counts, so that each group hears of it once. */
final class CountChanges {

  private final List<CountChange> all = new ArrayList<>(2);

  /** Adds votes for the spelling of the row's group, and makes the group show even at 0. */
  void list(Entry entry, int rows) {
    if (entry.kind() == Entry.Kind.ROW && entry.row().statesDepartment()) {
      add(Groups.spelling(entry.row().group()), 0, 0, rows);
    }
  }

  void count(Person.Share share, int sign) {
    add(share.group(), sign * share.people(), sign * share.workingTime(), 0);
  }

  void sendTo(Collector<CountChange> out) {
    all.forEach(out::collect);
  }

  private void add(String group, int people, long workingTime, int rows) {
    for (int at = 0; at < all.size(); at++) {
      if (all.get(at).group().equals(group)) {
        all.set(at, all.get(at).plus(people, workingTime, rows));
        return;
      }
    }
    all.add(CountChange.in(group).plus(people, workingTime, rows));
  }
}
