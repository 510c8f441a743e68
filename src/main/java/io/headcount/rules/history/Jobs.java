package io.headcount.rules.history;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.Status;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
  private record Open(Row row, Stint stint, int last) {}

  /** A stretch of a row, starting on {@code from}, in which it is the main job or a second one. */
  private record Part(Open open, int from, boolean isMain) {}

  final List<Row> main = new ArrayList<>();
  final List<Row> second = new ArrayList<>();
  final List<Row> superseded = new ArrayList<>();

  private final Set<Open> begun = new HashSet<>();

  /** Takes the rows that hold in each job, in order of time. */
  Jobs(Collection<List<Row>> byJob, EndDateRule rule, Timeline timeline) {
    SortedMap<Integer, List<Open>> byChange = new TreeMap<>();
    for (List<Row> job : byJob) {
      List<Row> rows = new ArrayList<>(job);
      List<Stint> stints = timeline.stints(rows);
      for (int at = 0; at < rows.size(); at++) {
        Stint stint = stints.get(at);
        Open open = new Open(rows.get(at), stint, stint.lastDay(Retirement.NONE, rule));
        byChange.computeIfAbsent(stint.start(), none -> new ArrayList<>()).add(open);
        if (open.last() >= stint.start() && open.last() + 1 < Days.FOREVER) {
          byChange.putIfAbsent(open.last() + 1, new ArrayList<>());
        }
      }
    }
    List<Part> parts = new ArrayList<>();
    byChange.forEach((day, starting) -> change(day, starting, parts));
    parts.forEach(part -> close(part, Days.FOREVER));
    main.sort(Comparator.comparingInt(Row::start));
  }

  private void change(int day, List<Open> starting, List<Part> parts) {
    List<Open> open =
        Stream.concat(parts.stream().map(Part::open), starting.stream())
            .filter(one -> one.last() >= day)
            .sorted(Comparator.comparing(Open::row, MAIN_FIRST))
            .toList();
    List<Part> now = new ArrayList<>();
    for (Open one : open) {
      boolean isMain = now.isEmpty();
      now.add(
          parts.stream()
              .filter(part -> part.open().equals(one) && part.isMain() == isMain)
              .findFirst()
              .orElse(new Part(one, day, isMain)));
    }
    parts.stream().filter(part -> !now.contains(part)).forEach(part -> close(part, day));
    parts.clear();
    parts.addAll(now);
    // A job's leaving is the person's only if no other job goes on.
    boolean endsThePerson = open.isEmpty();
    for (Open one : starting) {
      if (one.last() < day && endsThePerson) {
        main.add(one.row().asMainJob(true));
        endsThePerson = false;
      } else if (one.last() < day) {
        superseded.add(one.row());
      }
    }
  }

  private void close(Part part, int next) {
    Stint own = part.open().stint();
    boolean endsItself = next > part.open().last() && part.open().last() + 1 < own.next();
    int end = endsItself ? own.end() : Days.FOREVER;
    int followedOn = part.isMain() ? Days.FOREVER : next;
    // The row's status is dropped, since it is about this job and the person may have another.
    Stint stint = new Stint(part.from(), end, Status.UNSTATED, followedOn, own.since());
    Row row = part.open().row().holding(stint).asMainJob(part.isMain());
    (part.isMain() ? main : second).add(begun.add(part.open()) ? row : row.asAdded());
  }
}
