package io.headcount.rules.history;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.history.SettledRow.Kind;
import io.headcount.rules.history.SettledRow.Neighbour;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Gives each of a person's rows its days, once {@link History} has chosen the rows that hold. */
final class Timeline {

  private final Snapshots snapshots;
  private final EndDateRule endDate;
  private final MaxGap maxGap;
  private final Span days;
  private final BiConsumer<Row, SettledRow> out;

  Timeline(
      Snapshots snapshots,
      EndDateRule endDate,
      MaxGap maxGap,
      Span days,
      BiConsumer<Row, SettledRow> out) {
    this.days = days;
    this.snapshots = snapshots;
    this.endDate = endDate;
    this.maxGap = maxGap;
    this.out = out;
  }

  /** Settles a row that counts as a person by itself. */
  void alone(Row row) {
    out.accept(row, SettledRow.alone(row, stintAlone(row)));
  }

  void setAside(Row row, Kind kind) {
    out.accept(row, new SettledRow(stintAlone(row), row.wanted(), kind, null, null, List.of()));
  }

  /** {@code holding} is in the order of time, and each of its rows is cut off by the next. */
  void inTurn(List<Row> holding, List<Row> secondJobs) {
    List<Row> rows = new ArrayList<>(holding);
    List<Stint> stints = snapshots.isEmpty() ? stints(rows) : bridged(snapshots.stints(rows));
    settleHolding(rows, stints);
    if (!secondJobs.isEmpty()) {
      List<Stint> mainJobs =
          stints.stream()
              .filter(main -> main.start() <= days.last() && main.next() > days.first())
              .toList();
      secondJobs.forEach(job -> settleSecondJob(job, mainJobs));
    }
  }

  /**
   * Gives each row its stint. A row that says gone for a gap that is no leaving, such as a
   * termination on Saturday before a rehire on Monday, is set aside and removed from {@code rows}.
   */
  List<Stint> stints(List<Row> rows) {
    List<Stint> stints = unbridged(rows);
    for (int at = 0; at + 2 < rows.size(); at++) {
      int next = at + 1;
      while (next + 1 < rows.size()
          && stints.get(next).status() == Status.GONE
          && !counts(stints.get(next))) {
        next++;
      }
      int start = stints.get(next).start();
      if (next > at + 1
          && counts(stints.get(at))
          && counts(stints.get(next))
          && start - 1 - lastDay(stints.get(at)) <= maxGap.before(start)) {
        rows.subList(at + 1, next).forEach(row -> setAside(row, Kind.SUPERSEDED));
        rows.subList(at + 1, next).clear();
        stints.subList(at + 1, next).clear();
        stints.set(at, stints.get(at).followedOn(start));
      }
    }
    return bridged(stints);
  }

  /** Lets each row last until the next starts, where the gap between them is no leaving. */
  private List<Stint> bridged(List<Stint> stints) {
    for (int at = 0; at + 1 < stints.size(); at++) {
      Stint own = stints.get(at);
      Stint next = stints.get(at + 1);
      int gap = own.next() == next.start() ? maxGap.before(next.start()) : 0;
      if (gap == 0 || !counts(own) || !counts(next)) {
        continue;
      }
      Stint bridged = own.followedOn(next.start(), gap);
      if (endDate.lastDay(next.since()) >= next.start() - 1) {
        stints.set(at, bridged);
      } else if (lastDay(bridged) > lastDay(own)) {
        // A retire id in the gap would end the next row too, so only the end date is bridged.
        stints.set(at, own.endingOn(Days.FOREVER).with(Status.UNSTATED));
      }
    }
    return stints;
  }

  private int lastDay(Stint stint) {
    return stint.lastDay(Retirement.NONE, endDate);
  }

  private boolean counts(Stint stint) {
    return lastDay(stint) >= stint.start();
  }

  /** Gone rows that fill the time between two present rows are the gap before a rehire. */
  private static List<Stint> unbridged(List<Row> rows) {
    List<Stint> stints = new ArrayList<>();
    int lastPresent = -1;
    for (int i = 0; i < rows.size(); i++) {
      int next = i + 1 < rows.size() ? rows.get(i + 1).start() : Days.FOREVER;
      Stint stint = rows.get(i).stint().followedOn(next);
      if (!stint.status().isOut()) {
        for (int gap = lastPresent + 1; lastPresent >= 0 && gap < i; gap++) {
          stints.set(gap, stints.get(gap).endingOn(stints.get(gap).start() - 1));
        }
        lastPresent = i;
      }
      lastPresent = stint.meetsNext() ? lastPresent : -1;
      stints.add(stint);
    }
    return stints;
  }

  /** Works backwards, since the row that says why a person left may follow their last stint. */
  private void settleHolding(List<Row> holding, List<Stint> stints) {
    RowDetails leaver = null;
    for (int i = holding.size() - 1; i >= 0; i--) {
      Row row = holding.get(i);
      Stint stint = stints.get(i);
      row = leaver == null ? row : row.with(leavingAs(leaver, row));
      // An end on a snapshot's own day may be the first day gone.
      int firstEnd = stint.start() + (snapshots.isEmpty() ? 0 : 1);
      leaver = stint.lacksItsEnd() || stint.end() < firstEnd ? row.details() : null;
      Neighbour before = neighbour(holding, stints, i, i - 1);
      Neighbour after = neighbour(holding, stints, i, i + 1);
      SettledRow settled =
          new SettledRow(stint, row.wanted(), Kind.HOLDS, before, after, List.of());
      out.accept(snapshots.isEmpty() ? row : snapshots.withDoubtsPlaced(row, settled), settled);
    }
  }

  /** Takes the reason for leaving from a later row, unless a plain row states its own leaving. */
  private RowDetails leavingAs(RowDetails leaver, Row row) {
    if (!snapshots.isEmpty()
        || row.details().isEvent()
        || (row.end() == Days.FOREVER && row.status() != Status.GONE)) {
      return row.details().leavingAs(leaver);
    }
    return leaver.voluntary() ? row.details().asVoluntary() : row.details();
  }

  private void settleSecondJob(Row job, List<Stint> mainJobs) {
    Stint own = stintAlone(job);
    List<Stint> beside =
        mainJobs.stream()
            .filter(main -> main.start() < own.next() && main.next() > own.start())
            .toList();
    out.accept(job, new SettledRow(own, job.wanted(), Kind.SECOND_JOB, null, null, beside));
  }

  private Stint stintAlone(Row row) {
    if (snapshots.isEmpty()) {
      return row.stint();
    }
    Stint listed = snapshots.stints(List.of(row)).get(0);
    // With no earlier row to cut off, it must not reach back into the previous snapshot.
    int start = Math.max(listed.start(), row.details().snapshot());
    return new Stint(start, listed.end(), listed.status(), listed.next(), listed.since());
  }

  private static @Nullable Neighbour neighbour(
      List<Row> holding, List<Stint> stints, int own, int other) {
    if (other < 0 || other == holding.size()) {
      return null;
    }
    return Neighbour.of(holding.get(own), holding.get(other), stints.get(other));
  }
}
