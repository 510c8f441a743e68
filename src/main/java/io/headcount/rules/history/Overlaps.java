package io.headcount.rules.history;

import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Replacement;
import io.headcount.rules.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.BiConsumer;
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
      List<List<Row>> jobs = new ArrayList<>();
      rows.forEach(row -> jobFor(row, jobs, conflicts).add(row));
      if (jobs.size() > 1) {
        NavigableSet<Integer> starts = new TreeSet<>(rows.stream().map(Row::start).toList());
        jobs.forEach(job -> job.replaceAll(row -> cutOff(row, starts.higher(row.start()), rule)));
      }
      all.addAll(jobs);
    }
    return all;
  }

  /**
   * Prefers a job that is in the row's group already. Rows that only chance could order conflict.
   */
  private static List<Row> jobFor(Row row, List<List<Row>> jobs, BiConsumer<Row, Row> conflicts) {
    List<Row> chosen = null;
    for (List<Row> job : jobs) {
      Row last = job.get(job.size() - 1);
      boolean isOver =
          last.start() < row.start() && !(statesItsEnd(last) && last.end() > row.start());
      if (isOver && (chosen == null || Groups.areSame(last.group(), row.group()))) {
        chosen = job;
      } else if (Jobs.BY_WEIGHT.compare(last, row) == 0
          && Replacement.isByChance(last.position(), row.position())) {
        conflicts.accept(row, last);
      }
    }
    if (chosen == null) {
      chosen = new ArrayList<>();
      jobs.add(chosen);
    }
    return chosen;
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
