package io.headcount.rules.history;

import io.headcount.rules.Status;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.List;

/** Cancels the hire of a person who never started, whatever their earlier rows said. */
public final class NoShows {
  private NoShows() {}

  /** The stint of a no-show's own row. After a long time at work it is an ordinary leaving. */
  public static Stint stint(int start, int end) {
    return start != Days.ALWAYS && end != Days.FOREVER && end - start > Versions.LONGEST_DELAY
        ? Stint.of(start, end, Status.GONE)
        : Stint.neverFrom(start);
  }

  /**
   * Passes a no-show on to the rows with its start date, and to the events of a hire that it
   * follows closely. With none before it, it calls off a hire that was about to come.
   *
   * @param rows in order of time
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
        boolean callsOff =
            row.details().isEvent()
                && first == at
                && at + 1 < rows.size()
                && rows.get(at + 1).start() - hired <= Versions.LONGEST_DELAY;
        int through = rows.get(callsOff ? at + 1 : at).start();
        if (row.start() - hired > Versions.LONGEST_DELAY) {
          voided.set(at, row.holding(row.stint().with(Status.GONE)));
        } else {
          for (int i = 0; i < voided.size(); i++) {
            Row other = voided.get(i);
            if (other.start() >= hired && other.start() <= through && !workedOnList(other, row)) {
              voided.set(i, other.holding(Stint.neverFrom(other.start())));
            }
          }
        }
      }
    }
    return voided;
  }

  /** True if another day's snapshot shows the person at work, which a no-show cannot undo. */
  private static boolean workedOnList(Row row, Row noShow) {
    return History.lookLikeSnapshots(row, noShow) && row.start() <= row.details().snapshot();
  }
}
