package io.headcount.rules.judge;

import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which second readings of a row would change the answer, and so must be asked about. */
public final class Doubts {

  private Doubts() {}

  /** Keeps those of a row's doubts and contradictions that would change the answer. */
  public static List<Doubt> thatMatter(
      SettledRow row, List<Doubt> doubts, Retirement retirement, CountRules rules) {
    Doubt contradiction = contradiction(row, rules.knownOn());
    if (row.kind() == SettledRow.Kind.SECOND_JOB || (doubts.isEmpty() && contradiction == null)) {
      return List.of();
    }
    return Stream.concat(doubts.stream(), Stream.ofNullable(contradiction))
        .filter(doubt -> matters(doubt, row, retirement, rules))
        .toList();
  }

  /** Those of a row's own doubts that would matter if it were its person's only row. */
  public static List<Doubt> aboutLoneRow(Row row, CountRules rules) {
    return row.secondJob()
        ? List.of()
        : row.doubts().stream()
            .filter(doubt -> !doubt.isOfTheFilter())
            .filter(doubt -> matters(doubt, SettledRow.alone(row), Retirement.NONE, rules))
            .toList();
  }

  /**
   * Whether a count that cannot ask should leave the person out, because the doubt's other reading
   * would not count them. An unknown status is too weak a reason, and if the other reading only
   * starts later, the person's previous row holds instead.
   */
  public static boolean leavesOut(
      Doubt doubt, SettledRow row, Retirement retirement, CountRules rules) {
    Stint other = doubt.other();
    return doubt.kind() != ProblemKind.POSSIBLE_STATUS
        && rules.fateOf(row, retirement) == Fate.COUNTED
        && rules.daysOf(other, retirement).isEmpty()
        && (row.before() == null || other.start() <= rules.day() || other.start() == Days.FOREVER);
  }

  /**
   * The next day on which the row starts or stops counting, or on which {@link #thatMatter} may
   * answer otherwise. Returns {@link Days#FOREVER} if there is no such day.
   */
  public static int nextChange(
      SettledRow row, List<Doubt> doubts, Retirement retirement, CountRules rules) {
    Stint own = row.stint();
    int today = rules.knownOn();
    int next = nextChange(own, retirement, rules);
    if (own.status() == Status.PRESENT && row.after() == null) {
      next = sooner(next, own.end() + 1, today);
    }
    for (Doubt doubt : doubts) {
      next =
          Math.min(
              next, nextChange(doubt.other().followedOn(own.next(), own.gap()), retirement, rules));
      next = sooner(next, Math.min(own.start(), doubt.other().start()), today);
      next = doubt.isOfTheFilter() ? sooner(next, own.endDate(retirement), today) : next;
    }
    return next;
  }

  private static int nextChange(Stint stint, Retirement retirement, CountRules rules) {
    int lastDay = stint.lastDay(retirement, rules.endDate());
    return lastDay < stint.start()
        ? Days.FOREVER
        : sooner(
            sooner(Days.FOREVER, lastDay + 1, rules.knownOn()), stint.start(), rules.knownOn());
  }

  /** A day after the end of time never comes, and neither does one that has passed. */
  private static int sooner(int next, int day, int today) {
    return day > today && day < Days.FOREVER - 1 ? Math.min(next, day) : next;
  }

  /** Doubts an end date that contradicts the status. The other reading trusts the status. */
  private static @Nullable Doubt contradiction(SettledRow row, int today) {
    Stint stint = row.stint();
    if (row.kind() != SettledRow.Kind.HOLDS || stint.end() == Days.FOREVER) {
      return null;
    }
    boolean ended = stint.status() == Status.PRESENT && stint.end() < today && row.after() == null;
    if (!ended && !(stint.status() == Status.GONE && stint.end() > today)) {
      return null;
    }
    ProblemKind kind = ended ? ProblemKind.ENDED_BUT_PRESENT : ProblemKind.GONE_BUT_NOT_ENDED;
    String clash = ended ? "present, but the row ended on " : "gone, but the row ends on ";
    String detail = "the status says " + clash + Days.toDate(stint.end());
    return new Doubt(kind, detail, "", stint.endingOn(Days.FOREVER));
  }

  private static boolean matters(
      Doubt doubt, SettledRow row, Retirement retirement, CountRules rules) {
    Stint own = row.stint();
    if (doubt.isOfTheFilter()) {
      return row.leavesBy(Math.max(rules.knownOn(), rules.day()), retirement, rules.endDate())
          && !rules.daysOf(own, retirement).isEmpty();
    }

    SettledRow.Neighbour before = row.before();
    boolean isWanted = row.wanted() || (before != null && before.wanted());
    if (isWanted && !rules.span().within(doubt.reach().first(), doubt.reach().last()).isEmpty()) {
      return true;
    }
    Stint other = doubt.other().followedOn(own.next(), own.gap());
    boolean archived = doubt.kind() == ProblemKind.ARCHIVED;
    if (row.kind() == SettledRow.Kind.SUPERSEDED) {
      return archived
          ? rules.duplicates() == Duplicates.REFUSE
          : rules.duplicates() != Duplicates.REPLACE
              && other.start() != own.start()
              && other.start() != Days.FOREVER;
    }
    if (row.kind() == SettledRow.Kind.REPEAT && archived) {
      return false;
    }
    boolean ordersRows = doubt.kind() == ProblemKind.POSSIBLE_ROW_START;
    if (ordersRows && before == null && row.after() == null) {
      return false;
    }
    if ((ordersRows || doubt.kind() == ProblemKind.POSSIBLE_START)
        && before != null
        && other.start() <= before.stint().start()) {
      // A date that the earlier row has too, such as the hire date, cannot start this row.
      return false;
    }
    return (row.wanted() && !rules.daysOf(own, retirement).equals(rules.daysOf(other, retirement)))
        || (other.start() != own.start() && disturbsNeighbours(doubt, row, rules.span()));
  }

  /** Another start may reorder the person's rows, or end the earlier one on another day. */
  private static boolean disturbsNeighbours(Doubt doubt, SettledRow row, Span span) {
    Stint own = row.stint();
    int start = doubt.other().start();
    if (doubt.kind() == ProblemKind.AMBIGUOUS_DATE) {
      return row.before() != null || row.after() != null;
    }
    if (start >= own.next() && start != Days.FOREVER) {
      return true;
    }
    int lastAffected = Math.min(Math.max(start, own.start()), own.next()) - 1;
    return row.before() != null
        && row.before().wanted()
        && (doubt.kind() == ProblemKind.ARCHIVED || start != Days.FOREVER)
        && !span.within(Math.min(start, own.start()), lastAffected).isEmpty();
  }
}
