package io.headcount.rules.history;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.Status;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** In an event log, what a row leaves empty stays as it was. */
final class Events {

  private Events() {}

  /** Fills in one person's events, sorted by date. Events of one day fill each other in. */
  static List<Row> filledIn(List<Row> rows, EndDateRule rule) {
    List<Row> filled = new ArrayList<>(rows);
    for (int at = filled.size() - 2; at >= 0; at--) {
      if (filled.get(at).start() == filled.get(at + 1).start()) {
        filled.set(at, filledFrom(filled.get(at + 1), filled.get(at)));
      }
    }
    for (int at = 1; at < filled.size(); at++) {
      filled.set(at, filledFrom(filled.get(at - 1), filled.get(at)));
    }
    keepLeaversGone(filled);
    dateSameDayExits(filled, rule);
    int first = rows.get(0).start();
    boolean beginsLate =
        rows.stream()
            .filter(row -> row.start() == first)
            .allMatch(row -> row.details().followsHire());
    return filled.stream().map(row -> settled(row, beginsLate && row.start() == first)).toList();
  }

  /** Makes each leaving event's date the last day of the row before it. Takes rows by date. */
  static List<Row> leavingOnLastDay(List<Row> holding, Consumer<Row> superseded) {
    List<Row> rows = new ArrayList<>(holding);
    for (int at = rows.size() - 1; at > 0; at--) {
      Row leaver = rows.get(at);
      Row before = rows.get(at - 1);
      int last = leaver.start();
      if (leaver.details().isEvent()
          && leaver.stint().lacksItsEnd()
          && !before.status().isOut()
          && before.end() >= last - 1) {
        rows.set(at - 1, before.with(before.id(), before.group(), before.stint().endingOn(last)));
        if (at + 1 < rows.size() && rows.get(at + 1).start() == last + 1) {
          superseded.accept(rows.remove(at));
        } else {
          rows.set(at, leaver.holding(leaver.stint().startingOn(last + 1)));
        }
      }
    }
    return rows;
  }

  /** A last payment or a corrected address on or after the day of leaving is no rehire. */
  private static void keepLeaversGone(List<Row> rows) {
    Row leaver = null;
    for (int from = 0, to = 0; from < rows.size(); from = to) {
      while (to < rows.size() && rows.get(to).start() == rows.get(from).start()) {
        to++;
      }
      for (Row row : rows.subList(from, to)) {
        if (!isBookkeeping(row)) {
          leaver = row.status().isOut() ? row : null;
        }
      }
      for (int at = from; leaver != null && at < to; at++) {
        Row row = rows.get(at);
        if (isBookkeeping(row)) {
          Row gone = row.with(row.id(), row.group(), row.stint().with(Status.GONE));
          rows.set(at, gone.with(row.details().leavingAs(leaver.details())));
        }
      }
    }
  }

  /** A leaving on the day of the hire replaces that row, and so must say by itself when it was. */
  private static void dateSameDayExits(List<Row> rows, EndDateRule rule) {
    int hired = Days.FOREVER;
    for (int at = 0; at < rows.size(); at++) {
      Row row = rows.get(at);
      boolean wasOut = at == 0 || rows.get(at - 1).status().isOut();
      if (wasOut && !row.status().isOut() && !row.details().followsHire()) {
        hired = row.start();
      } else if (row.start() == hired && hired != Days.ALWAYS && row.stint().lacksItsEnd()) {
        int end = rule == EndDateRule.LAST_DAY ? hired : hired - 1;
        rows.set(at, row.holding(Stint.of(hired, end, Status.UNSTATED)));
      }
    }
  }

  private static boolean isBookkeeping(Row row) {
    Event event = row.details().event();
    return event != null && event.isBookkeeping() && !row.status().isOut();
  }

  private static Row settled(Row row, boolean followsHire) {
    RowDetails own = row.details();
    return own.isEvent() ? row.with(own.with(Event.SETTLED.followingHire(followsHire))) : row;
  }

  private static Row filledFrom(Row known, Row row) {
    RowDetails own = row.details();
    Event event = own.event();
    if (event == null) {
      return row;
    }
    List<String> before = Groups.values(known.group());
    String[] values = Groups.values(row.group()).toArray(new String[0]);
    for (int at = 0; at < values.length; at++) {
      values[at] = values[at].isEmpty() ? before.get(at) : values[at];
    }
    Event plain = known.wanted() ? Event.SETTLED : Event.SETTLED.dropped();
    Event filled = event.filledFrom(Objects.requireNonNullElse(known.details().event(), plain));
    boolean wanted = event.unstated() == 0 ? row.wanted() : filled.failed() == 0;
    RowDetails details = own.with(own.amounts().filledFrom(known.details().amounts())).with(filled);
    return row.with(Groups.of(Arrays.asList(values)), wanted, details);
  }
}
