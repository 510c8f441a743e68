package io.headcount.rules;

import java.util.ArrayList;
import java.util.List;

/** Whoever never came was never hired, whatever the rows before that said. */
final class NoShows {
  private NoShows() {}

  /**
   * Passes a no-show on to the rows with its start date, and to the events of a hire that it
   * follows closely. After a longer time at work, it is a leaving like any other.
   *
   * @param rows in time
   */
  static List<Row> voiding(List<Row> rows) {
    List<Row> voided = new ArrayList<>(rows);
    for (int at = 0; at < rows.size(); at++) {
      Row row = rows.get(at);
      if (row.status() == Status.NEVER && row.start() != Days.ALWAYS) {
        int first = at;
        while (row.details().isEvent() && first > 0 && !rows.get(first - 1).status().isOut()) {
          first--;
        }
        int hired = rows.get(first).start();
        if (row.start() - hired > Versions.LONGEST_DELAY) {
          voided.set(at, row.holding(row.stint().with(Status.GONE)));
        } else {
          voided.replaceAll(
              other ->
                  other.start() >= hired && other.start() <= row.start()
                      ? other.holding(Stint.neverFrom(other.start()))
                      : other);
        }
      }
    }
    return voided;
  }
}
