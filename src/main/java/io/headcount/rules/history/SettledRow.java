package io.headcount.rules.history;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.BookLeavers;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Returns;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A row as its person's history has settled it. With the id's {@link Retirement} it is all that is
 * needed to judge the row on any day, so the rows of one person can go to different subtasks.
 *
 * @param before the person's previous row
 * @param after the person's next row
 * @param mainJobs for a second job, the stints during which its working time counts
 */
public record SettledRow(
    Stint stint,
    boolean wanted,
    Kind kind,
    @Nullable Neighbour before,
    @Nullable Neighbour after,
    List<Stint> mainJobs) {

  /** A row's place among the rows of its id. */
  public enum Kind {
    /** It is part of the person's history. */
    HOLDS,
    /** An earlier row says the same. */
    REPEAT,
    /** It lost to another row with the same start. */
    SUPERSEDED,
    /** It stands beside the person's history, and adds no head. */
    SECOND_JOB
  }

  /**
   * The previous or next row of the same person.
   *
   * @param changed see {@link Groups#differences}
   * @param group the row's group if that differs, and else empty
   */
  public record Neighbour(Stint stint, boolean wanted, int changed, String group) {
    public static Neighbour of(Row own, Row other, Stint stint) {
      int changed = Groups.differences(own.group(), other.group());
      return new Neighbour(stint, other.wanted(), changed, changed == 0 ? "" : other.group());
    }

    private boolean isTheSamePlace() {
      return wanted && changed == 0;
    }
  }

  /** A row that is its person's only one. */
  public static SettledRow alone(Row row) {
    return alone(row, row.stint());
  }

  static SettledRow alone(Row row, Stint stint) {
    return row.secondJob()
        ? new SettledRow(stint, row.wanted(), Kind.SECOND_JOB, null, null, List.of(stint))
        : new SettledRow(stint, row.wanted(), Kind.HOLDS, null, null, List.of());
  }

  public SettledRow on(Stint days) {
    return new SettledRow(days, wanted, kind, before, after, mainJobs);
  }

  public Fate fateOn(int day, Retirement retirement, EndDateRule rule) {
    if (kind == Kind.REPEAT) {
      return Fate.REPEAT;
    }
    if (!wanted) {
      return Fate.FILTERED;
    }
    if (kind == Kind.SECOND_JOB) {
      return Fate.SECOND_JOB;
    }
    if (kind == Kind.SUPERSEDED || (after != null && day >= after.stint().start())) {
      return Fate.EARLIER;
    }
    if (stint.status() == Status.NEVER) {
      return Fate.NEVER_STARTED;
    }
    if (day < stint.start()) {
      return Fate.NOT_STARTED;
    }
    return day <= stint.lastDay(retirement, rule) ? Fate.COUNTED : Fate.LEFT;
  }

  /** True of one row of each person: the last to have started by the day, or else the first. */
  public boolean speaksForPersonOn(int day) {
    return kind == Kind.HOLDS
        && (before == null || day >= stint.start())
        && (after == null || day < after.stint().start());
  }

  /** Whether the row's working time counts on a day. */
  public boolean worksOn(int day, Retirement retirement, EndDateRule rule) {
    return workdays(retirement, rule).stream().anyMatch(days -> !days.within(day, day).isEmpty());
  }

  /** The runs of days on which the row's working time counts. */
  public List<Span> workdays(Retirement retirement, EndDateRule rule) {
    if (!wanted) {
      return List.of();
    }
    Span own = new Span(stint.start(), stint.lastDay(retirement, rule));
    return kind == Kind.HOLDS
        ? List.of(own)
        : withinMainJobs(own, main -> main.lastDay(retirement, rule));
  }

  private List<Span> withinMainJobs(Span own, ToIntFunction<Stint> lastDay) {
    List<Span> spans = new ArrayList<>(mainJobs.size());
    for (Stint main : mainJobs) {
      spans.add(own.within(main.start(), lastDay.applyAsInt(main)));
    }
    return spans;
  }

  /** Whether the person leaves from this row, on a stated date up to a day, filtered or not. */
  public boolean leavesBy(int day, Retirement retirement, EndDateRule rule) {
    return kind == Kind.HOLDS
        && stint.endDate(retirement) <= day
        && stint.lastDay(retirement, rule) >= stint.start()
        && leaves(retirement, rule);
  }

  /**
   * Tells how the row's person comes into its group and goes out of it. A neighbour that holds on
   * the adjoining day makes that a move, or nothing at all if it is in the same group and passes
   * the same filter.
   *
   * @param followsHire whether the person was employed before the row, where the input does not
   *     reach
   */
  public void moves(
      Retirement retirement, Booking booking, boolean followsHire, ObjIntConsumer<Move> listener) {
    EndDateRule rule = booking.endDate();
    boolean allowsAbsence = booking.returns() == Returns.ABSENCE;
    int start = stint.start();
    if (!wanted || kind != Kind.HOLDS || stint.lastDay(retirement, rule) < start) {
      return;
    }
    if (before == null || !before.stint().countsOn(start - 1, retirement, rule)) {
      boolean wasEmployed = followsHire || (allowsAbsence && comesBack(retirement, rule));
      listener.accept(wasEmployed ? Move.MOVED_IN : Move.HIRED, start);
    } else if (!before.isTheSamePlace()) {
      listener.accept(Move.MOVED_IN, start);
    }
    if (leaves(retirement, rule)) {
      boolean isAway =
          allowsAbsence && after != null && isAbsence(stint, after.stint(), retirement, rule);
      listener.accept(isAway ? Move.MOVED_OUT : Move.LEFT, leavingDay(retirement, booking));
    } else if (after != null && !after.isTheSamePlace()) {
      listener.accept(Move.MOVED_OUT, stint.next());
    }
  }

  /** Whether the person was missing from the snapshots before this row, with no sign of leaving. */
  public boolean comesBack(Retirement retirement, EndDateRule rule) {
    return before != null && isAbsence(before.stint(), stint, retirement, rule);
  }

  /** The later row's hire date reaches back over the earlier row, and no exit date lies between. */
  private static boolean isAbsence(
      Stint earlier, Stint later, Retirement retirement, EndDateRule rule) {
    return earlier.next() < later.start()
        && later.since() <= earlier.start()
        && earlier.end() >= later.start()
        && earlier.countsOn(earlier.next() - 1, retirement, rule)
        && later.countsOn(later.start(), retirement, rule);
  }

  /**
   * A bit for each group value that a move changes. It is 0 unless both its rows pass the filter,
   * and the one starts as the other ends.
   */
  public int changedBy(Move move) {
    if (move == Move.MOVED_IN && before != null && before.stint().next() == stint.start()) {
      return before.wanted() ? before.changed() : 0;
    }
    boolean movesOn =
        move == Move.MOVED_OUT && after != null && after.stint().start() == stint.next();
    return movesOn && after != null && after.wanted() ? after.changed() : 0;
  }

  /** The group at the other end of a move. It is known where {@link #changedBy} is not 0. */
  public String otherEnd(Move move) {
    return Groups.spelling(requireNonNull(move == Move.MOVED_IN ? before : after).group());
  }

  /**
   * The days at whose close the row's working time counts: up to the day that books its leaving.
   */
  public List<Span> closings(Retirement retirement, Booking booking) {
    EndDateRule rule = booking.endDate();
    if (booking.leavers() == BookLeavers.NEXT_DAY) {
      return workdays(retirement, rule);
    }
    if (!wanted || stint.lastDay(retirement, rule) < stint.start()) {
      return List.of();
    }
    int firstDayOut = leaves(retirement, rule) ? stint.endDate(retirement) : stint.next();
    Span own = new Span(stint.start(), firstDayOut - 1);
    return kind == Kind.HOLDS
        ? List.of(own)
        : withinMainJobs(own, main -> lastClosing(main, retirement, rule));
  }

  private static int lastClosing(Stint main, Retirement retirement, EndDateRule rule) {
    int last = main.lastDay(retirement, rule);
    boolean goesOn = main.meetsNext() || (main.gap() > 0 && last + 1 == main.next());
    return goesOn ? last : Math.min(last, main.endDate(retirement) - 1);
  }

  private int leavingDay(Retirement retirement, Booking booking) {
    return booking.leavers() == BookLeavers.NEXT_DAY
        ? stint.lastDay(retirement, booking.endDate()) + 1
        : stint.endDate(retirement);
  }

  /** Whether the retire id that goes with this row's leaving says that it was voluntary. */
  public boolean retiredVoluntarily(Retirement retirement) {
    int day = retirement.firstOnOrAfter(stint.since());
    return (after == null || after.stint().status() == Status.GONE || day < after.stint().start())
        && retirement.isVoluntaryOn(day);
  }

  /** False if neither the row nor a retire id of its person has a date. */
  public boolean isDated(Retirement retirement) {
    return stint.start() != Days.ALWAYS || hasEndDate(retirement);
  }

  public boolean hasEndDate(Retirement retirement) {
    return stint.end() != Days.FOREVER
        || retirement.firstOnOrAfter(Days.ALWAYS + 1) != Days.FOREVER;
  }

  /** True if the person has left on an unknown day that may lie in the span. */
  public boolean isUndatedLeaver(Retirement retirement, Span span) {
    if (!wanted
        || kind != Kind.HOLDS
        || span.within(stint.start(), retirement.isUndated() ? Days.FOREVER : stint.next() - 1)
            .isEmpty()) {
      return false;
    }
    return retirement.isUndated()
        ? before == null
        : stint.lacksItsEnd()
            && before == null
            && stint.since() == stint.start()
            && retirement.firstOnOrAfter(stint.start()) >= stint.next();
  }

  private boolean leaves(Retirement retirement, EndDateRule rule) {
    return after == null
        || !after.stint().countsOn(stint.lastDay(retirement, rule) + 1, retirement, rule);
  }
}
