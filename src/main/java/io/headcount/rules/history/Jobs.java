package io.headcount.rules.history;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.Status;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Makes one history of a person's concurrent jobs. On each day they count in their primary job, or
 * else in the first that is open, and the others are second jobs. A row is cut where that changes.
 */
final class Jobs {
  /**
   * Puts the primary job first. Then come the lowest job number, with 2 before 10, the largest FTE,
   * the earliest start and the earliest end.
   */
  static final Comparator<Row> BY_WEIGHT =
      Comparator.comparing(Row::secondJob)
          .thenComparingInt(row -> row.job().length())
          .thenComparing(Row::job)
          .thenComparingLong(row -> -row.details().workingTime())
          .thenComparingInt(Row::start)
          .thenComparingInt(Row::end);

  static final Comparator<Row> MAIN_FIRST = BY_WEIGHT.thenComparingLong(Row::position);

  /** A row with its days in its own job, which are none if {@code last} is before its start. */
  private record Open(Row row, Stint stint, int last, int number) {}

  /** A stretch of a row, starting on {@code from}, in which it is the main job or a second one. */
  private record Part(int from, boolean isMain, boolean isFirst) {}

  final List<Row> main = new ArrayList<>();
  final List<Row> second = new ArrayList<>();
  final List<Row> superseded = new ArrayList<>();

  /** The rows that hold on the day that has been reached, the main job first. */
  private final NavigableMap<Open, Part> parts =
      new TreeMap<>(Comparator.comparing(Open::row, MAIN_FIRST).thenComparingInt(Open::number));

  /** Takes the rows that hold in each job, in order of time. */
  Jobs(Collection<List<Row>> byJob, EndDateRule rule, Timeline timeline) {
    SortedMap<Integer, List<Open>> byChange = new TreeMap<>();
    int number = 0;
    for (List<Row> job : byJob) {
      List<Row> rows = new ArrayList<>(job);
      List<Stint> stints = timeline.stints(rows);
      for (int at = 0; at < rows.size(); at++) {
        Stint stint = stints.get(at);
        Open open = new Open(rows.get(at), stint, stint.lastDay(Retirement.NONE, rule), number++);
        byChange.computeIfAbsent(stint.start(), none -> new ArrayList<>()).add(open);
        if (open.last() >= stint.start() && open.last() + 1 < Days.FOREVER) {
          byChange.computeIfAbsent(open.last() + 1, none -> new ArrayList<>()).add(open);
        }
      }
    }
    byChange.forEach(this::change);
    parts.forEach((open, part) -> close(open, part, Days.FOREVER));
    main.sort(Comparator.comparingInt(Row::start));
  }

  /** Takes the rows that start on a day, and those whose last day was the day before. */
  private void change(int day, List<Open> changing) {
    Open mainBefore = parts.isEmpty() ? null : parts.firstKey();
    List<Open> withNoDays = new ArrayList<>();
    for (Open one : changing) {
      if (one.last() >= day) {
        parts.put(one, new Part(day, false, true));
      } else if (one.stint().start() == day) {
        withNoDays.add(one);
      } else {
        close(one, requireNonNull(parts.remove(one)), day);
      }
    }
    if (!parts.isEmpty()) {
      Stream.of(mainBefore, parts.firstKey())
          .filter(Objects::nonNull)
          .forEach(one -> turn(one, day));
    }
    // A job's leaving is the person's only if no other job goes on.
    boolean endsThePerson = parts.isEmpty();
    for (Open one : withNoDays) {
      if (endsThePerson) {
        main.add(one.row().asMainJob(true));
      } else {
        superseded.add(one.row());
      }
      endsThePerson = false;
    }
  }

  /** Begins a new part of a row that has become the main job on this day, or has ceased to be. */
  private void turn(Open open, int day) {
    Part part = parts.get(open);
    boolean isMain = parts.firstKey().number() == open.number();
    if (part != null && part.isMain() != isMain) {
      if (part.from() < day) {
        close(open, part, day);
      }
      parts.put(open, new Part(day, isMain, part.from() == day));
    }
  }

  private void close(Open open, Part part, int next) {
    Stint own = open.stint();
    boolean endsItself = next > open.last() && open.last() + 1 < own.next();
    int end = endsItself ? own.end() : Days.FOREVER;
    int followedOn = part.isMain() ? Days.FOREVER : next;
    // The row's status is dropped, since it is about this job and the person may have another.
    Stint stint = new Stint(part.from(), end, Status.UNSTATED, followedOn, own.since());
    Row row = open.row().holding(stint).asMainJob(part.isMain());
    (part.isMain() ? main : second).add(part.isFirst() ? row : row.asAdded());
  }
}
