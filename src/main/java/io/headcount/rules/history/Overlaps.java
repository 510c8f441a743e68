package io.headcount.rules.history;

import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Replacement;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes concurrent jobs of a person's rows that overlap, for {@link Duplicates#JOBS}. */
final class Overlaps {

  private Overlaps() {}

  /**
   * Takes rows by start, and returns the rows of each job. Rows that follow each other stay in one
   * job, unless only one of them is flagged primary.
   */
  static List<List<Row>> asJobs(
      List<Row> inTime, EndDateRule rule, BiConsumer<Row, Row> conflicts) {
    List<List<Row>> all = new ArrayList<>();
    for (boolean isSecond : List.of(false, true)) {
      List<Row> rows = inTime.stream().filter(row -> row.secondJob() == isSecond).toList();
      List<List<Row>> jobs = inJobs(rows, conflicts);
      if (jobs.size() > 1) {
        NavigableSet<Integer> starts = new TreeSet<>(rows.stream().map(Row::start).toList());
        jobs.forEach(job -> job.replaceAll(row -> cutOff(row, starts.higher(row.start()), rule)));
      }
      all.addAll(jobs);
    }
    return all;
  }

  /**
   * Gives each row a job that is over, and prefers one that was in the row's group. Rows that only
   * chance could order conflict.
   */
  private static List<List<Row>> inJobs(List<Row> rows, BiConsumer<Row, Row> conflicts) {
    List<List<Row>> jobs = new ArrayList<>();
    Function<Integer, Row> last = job -> jobs.get(job).get(jobs.get(job).size() - 1);
    Queue<Integer> running =
        new PriorityQueue<>(Comparator.comparing(last.andThen(Overlaps::overOn)));
    NavigableSet<Integer> over = new TreeSet<>();
    Map<String, NavigableSet<Integer>> overInGroup = new HashMap<>();
    Function<Row, NavigableSet<Integer>> overBeside =
        row -> overInGroup.computeIfAbsent(Groups.key(row.group()), none -> new TreeSet<>());
    Map<Row, Row> byWeight = new TreeMap<>(Jobs.BY_WEIGHT);
    for (Row row : rows) {
      while (!running.isEmpty() && overOn(last.apply(running.peek())) <= row.start()) {
        int job = running.remove();
        over.add(job);
        overBeside.apply(last.apply(job)).add(job);
      }
      int job = jobs.size();
      if (over.isEmpty()) {
        jobs.add(new ArrayList<>());
      } else {
        job = overBeside.apply(row).isEmpty() ? over.first() : overBeside.apply(row).last();
        over.remove(job);
        overBeside.apply(last.apply(job)).remove(job);
      }
      jobs.get(job).add(row);
      running.add(job);
      Row equal = byWeight.put(row, row);
      if (equal != null && Replacement.isByChance(equal.position(), row.position())) {
        conflicts.accept(row, equal);
      }
    }
    return jobs;
  }

  /** The first day on which another row can follow this one in its job. */
  private static int overOn(Row row) {
    return Math.max(row.start() + 1, statesItsEnd(row) ? row.end() : Days.ALWAYS);
  }

  /** A row that states no end lasts until the person's next row starts, in whichever job. */
  private static Row cutOff(Row row, @Nullable Integer next, EndDateRule rule) {
    if (next == null || statesItsEnd(row) || row.status().isOut() || row.end() < next) {
      return row;
    }
    return row.holding(row.stint().endingOn(rule == EndDateRule.FIRST_DAY_GONE ? next : next - 1));
  }

  private static boolean statesItsEnd(Row row) {
    return Conflicts.statesItsEnd(row) && row.details().ordering().version() == null;
  }
}
