package io.headcount.rules.history;

import io.headcount.rules.row.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Finds the rows of one id that cannot all be right. */
final class Conflicts {

  private Conflicts() {}

  /** Maps each conflicting row to one it conflicts with. Takes distinct rows sorted by start. */
  static Map<Row, Row> among(List<Row> inTime) {
    if (inTime.size() < 2 || inTime.stream().noneMatch(Row::wanted)) {
      return Map.of();
    }
    Map<Row, Row> conflicts = new LinkedHashMap<>();
    Row longest = null;
    Row previous = null;
    for (Row row : inTime) {
      if (previous != null && previous.start() == row.start()) {
        conflicts.put(row, previous);
        conflicts.put(previous, row);
      } else if (previous != null && !previous.id().equals(row.id())) {
        conflicts.put(row, previous);
        conflicts.putIfAbsent(previous, row);
      } else if (longest != null && longest.end() > row.start()) {
        conflicts.put(row, longest);
        conflicts.putIfAbsent(longest, row);
      }
      if (statesItsEnd(row) && (longest == null || row.end() > longest.end())) {
        longest = row;
      }
      previous = row;
    }
    return conflicts;
  }

  /** Reports rows that may be another person's. Checking the first and the previous is enough. */
  static void ofTwoPeople(List<Row> rows, BiConsumer<Row, Row> out) {
    for (int at = 1; at < rows.size(); at++) {
      for (Row other : List.of(rows.get(0), rows.get(at - 1))) {
        if (History.mayBeTwoPeople(rows.get(at), other)) {
          out.accept(rows.get(at), other);
        }
      }
    }
  }

  /** A leaver's row with no end date claims no day, and an event lasts until the next. */
  static boolean statesItsEnd(Row row) {
    return row.hasEndColumn() && !row.stint().lacksItsEnd() && !row.details().isEvent();
  }
}
