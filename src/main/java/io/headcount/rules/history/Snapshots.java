package io.headcount.rules.history;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The days on which complete lists of the staff were taken, and what a row on one of them claims.
 * Each list keeps its own count, whatever a later one says.
 */
public final class Snapshots {

  public static final Snapshots NONE = new Snapshots(List.of(), EndDateRule.USUAL);

  private final int[] days;
  private final EndDateRule endDate;

  public Snapshots(Collection<Integer> days, EndDateRule endDate) {
    this.days = days.stream().mapToInt(Integer::intValue).sorted().distinct().toArray();
    this.endDate = endDate;
  }

  public boolean isEmpty() {
    return days.length == 0;
  }

  /** The last snapshot's day before this one, or {@link Days#ALWAYS}. */
  private int before(int day) {
    int found = Arrays.binarySearch(days, day);
    int at = found < 0 ? -found - 2 : found - 1;
    return at < 0 ? Days.ALWAYS : days[at];
  }

  /** The first snapshot's day after this one, or {@link Days#FOREVER}. */
  private int after(int day) {
    int found = Arrays.binarySearch(days, day);
    int at = found < 0 ? -found - 1 : found + 1;
    return at == days.length ? Days.FOREVER : days[at];
  }

  /**
   * A row holds from its snapshot until the next, unless a newcomer's start date or an end date is
   * more precise. An end date also applies to the person's earlier rows that agree with it.
   *
   * @param listed one person's rows, one a snapshot and in their order
   */
  List<Stint> stints(List<Row> listed) {
    List<Row> rows = new ArrayList<>(listed);
    for (int at = rows.size() - 2; at >= 0; at--) {
      rows.set(at, withPlansRevised(rows.get(at), rows.get(at + 1)));
    }
    int[] ends = ends(rows);
    List<Stint> stints = new ArrayList<>();
    for (int at = 0; at < rows.size(); at++) {
      stints.add(stint(rows.get(at), ends[at], at == 0 ? null : stints.get(at - 1)));
      if (at > 0 && stints.get(at).start() < stints.get(at - 1).next()) {
        stints.set(at - 1, stints.get(at - 1).followedOn(stints.get(at).start()));
      }
    }
    return stints;
  }

  /**
   * Whether a row's dates contradict an earlier list, so that its person joins or leaves on the
   * row's own list instead.
   */
  public boolean isLateEntry(Row row, SettledRow settled) {
    int day = row.details().snapshot();
    int previous = before(day);
    if (previous == Days.ALWAYS || !settled.wanted() || settled.kind() != SettledRow.Kind.HOLDS) {
      return false;
    }
    Stint before = settled.before() == null ? Stint.NONE : settled.before().stint();
    if (settled.before() != null && row.end() < Math.min(day, before.end())) {
      return true;
    }
    return counts(before, previous)
        ? row.status() == Status.NEVER
        : row.start() != Days.ALWAYS && counts(row.stint(), previous);
  }

  /** Cuts a row's doubts to its days, and tells each which days before those it could change. */
  Row withDoubtsPlaced(Row row, SettledRow settled) {
    Stint own = settled.stint();
    Stint earlier = settled.before() == null ? null : settled.before().stint();
    Function<Stint, Span> reach =
        other -> {
          if (other.end() != row.end() && earlier != null) {
            return Span.ANY_DAY.within(
                endDate.lastDay(Math.min(other.end(), row.end())) + 1, own.start() - 1);
          }
          boolean startsOtherwise = other.start() != row.start() && other.start() != Days.FOREVER;
          Row read = row.with(row.id(), row.group(), other);
          return startsOtherwise ? Span.between(own.start(), startOf(read, earlier)) : Span.NO_DAY;
        };
    return row.withDoubtsReaching(reach).withDoubtsCutTo(own);
  }

  /** Copies each past end date back to the earlier rows, up to one whose count it would alter. */
  private int[] ends(List<Row> rows) {
    int[] ends = new int[rows.size()];
    Arrays.setAll(ends, at -> rows.get(at).end());
    for (int told = 1; told < ends.length; told++) {
      int end = ends[told];
      boolean hasPassed = end < rows.get(told).details().snapshot();
      for (int at = told - 1; hasPassed && at >= 0 && end < ends[at]; at--) {
        Stint own = rows.get(at).stint();
        int day = rows.get(at).details().snapshot();
        if (counts(own.endingOn(end), day) != counts(own, day)) {
          break;
        }
        // A leaver's row with no end date keeps none, so that a retire id can still date it.
        ends[at] = own.lacksItsEnd() ? ends[at] : end;
      }
    }
    return ends;
  }

  private boolean counts(Stint stint, int day) {
    return stint.countsOn(day, Retirement.NONE, endDate);
  }

  /**
   * A date still to come is a plan. The next list may put it off, as when a contract is extended,
   * and the person has then not left and come back.
   */
  private Row withPlansRevised(Row row, Row next) {
    int day = row.details().snapshot();
    if (after(day) != next.details().snapshot()
        || row.status() == Status.GONE
        || endDate.lastDay(row.end()) < day
        || next.start() > row.end()) {
      return row;
    }
    Stint plan = row.stint();
    if (row.start() > day && next.start() > day) {
      plan = plan.startingOn(next.start());
    }
    if (next.end() > row.end() && !next.stint().lacksItsEnd()) {
      plan = plan.endingOn(next.end());
    }
    return row.with(row.id(), row.group(), plan);
  }

  /** A row starts on its snapshot's day, unless its person starts later, or came since the last. */
  private int startOf(Row row, @Nullable Stint earlier) {
    int day = row.details().snapshot();
    int previous = before(day);
    boolean isNew =
        earlier == null
            || earlier.next() != day
            || earlier.lacksItsEnd()
            || earlier.end() < row.start();
    boolean joinedSincePrevious = isNew && previous != Days.ALWAYS && row.start() > previous;
    return row.start() > day || joinedSincePrevious ? row.start() : day;
  }

  private Stint stint(Row row, int end, @Nullable Stint earlier) {
    int day = row.details().snapshot();
    boolean wasListed = earlier != null && earlier.next() == day;
    int start = startOf(row, earlier);
    // A retire id also ends later rows of the same employment: being listed again is no rehire.
    int since = row.start();
    if (since == Days.ALWAYS) {
      since = wasListed ? requireNonNull(earlier).since() : before(day) + 1;
    }
    // The status is as of the snapshot, so it cannot contradict an end that came or was told later.
    boolean isOutdated = row.status() == Status.PRESENT && (end != row.end() || end >= day);
    Status status = isOutdated ? Status.UNSTATED : row.status();
    return new Stint(start, end, status, after(day), Math.min(since, start - 1));
  }
}
