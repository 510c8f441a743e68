package io.headcount.rules.judge;

import io.headcount.rules.Duplicates;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.Optional;

/**
 * How many of the people whom a snapshot counts are missing from the next, with nothing to say that
 * they have left by then. Partial figures from any subtasks add up to the whole.
 *
 * @param position of the snapshot's first row
 */
public record SnapshotCoverage(int day, long position, long people, long missing) {

  private static final int FEWEST_ASKED_ABOUT = 5;

  /** One row's share. There is none outside snapshots, or where rows have no ids to compare. */
  public static Optional<SnapshotCoverage> of(
      SettledRow row, int day, long position, Retirement retirement, CountRules rules) {
    Stint own = row.stint();
    if (day == Days.ALWAYS || !own.isOnSnapshot() || rules.duplicates() == Duplicates.EACH) {
      return Optional.empty();
    }
    boolean counts =
        row.kind() == SettledRow.Kind.HOLDS && own.countsOn(day, retirement, rules.endDate());
    boolean isMissing =
        counts
            && own.next() != Days.FOREVER
            && (row.after() == null || row.after().stint().start() > own.next())
            && Math.min(own.end(), retirement.firstOnOrAfter(own.since())) > own.next();
    return Optional.of(new SnapshotCoverage(day, position, counts ? 1 : 0, isMissing ? 1 : 0));
  }

  public SnapshotCoverage and(SnapshotCoverage more) {
    return new SnapshotCoverage(
        day, Math.min(position, more.position), people + more.people, missing + more.missing);
  }

  public boolean missesOverAThird() {
    return 3 * missing > people;
  }

  /** In a small team, a few leavers are a third. */
  public boolean suggestsFailedExport() {
    return missesOverAThird() && missing >= FEWEST_ASKED_ABOUT;
  }
}
