package io.headcount.rules.history;

import io.headcount.rules.row.Event;
import io.headcount.rules.row.Row;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;

/** Tells which of a person's job numbers stand for one job. */
final class JobNumbers {
  /** A job by the number under which it began, and the last row under its latest number. */
  private record Job(int order, String number, Row last) {}

  private JobNumbers() {}

  /**
   * Maps each job number to the one under which its job began. A number that begins with a transfer
   * continues an open job that has no later row. A row with no number belongs to the person's only
   * job, and is a conflict if there are several.
   */
  static Map<String, String> firstOfEach(List<Row> inTime, BiConsumer<Row, Row> conflicts) {
    Map<String, Row> lastRows = new LinkedHashMap<>();
    inTime.stream()
        .filter(row -> !row.job().isEmpty())
        .forEach(row -> lastRows.put(row.job(), row));
    Map<String, String> first = new HashMap<>();
    Map<String, Row> jobs = new LinkedHashMap<>();
    Queue<Job> withRowsToCome =
        new PriorityQueue<>(Comparator.comparingInt(job -> job.last().start()));
    Queue<Job> continuable = new PriorityQueue<>(Comparator.comparingInt(Job::order));
    for (Row row : inTime) {
      while (!withRowsToCome.isEmpty() && withRowsToCome.peek().last().start() < row.start()) {
        continuable.add(withRowsToCome.remove());
      }
      if (!row.job().isEmpty() && !first.containsKey(row.job())) {
        Event event = row.details().event();
        Job job =
            event != null && event.isTransfer() && !continuable.isEmpty()
                ? continuable.remove()
                : new Job(jobs.size(), row.job(), row);
        Row last = lastRows.getOrDefault(row.job(), row);
        first.put(row.job(), job.number());
        jobs.put(job.number(), last);
        if (!last.status().isOut()) {
          withRowsToCome.add(new Job(job.order(), job.number(), last));
        }
      }
    }
    first.put("", jobs.keySet().stream().findFirst().orElse(""));
    if (jobs.size() > 1) {
      Row other = jobs.values().iterator().next();
      inTime.stream()
          .filter(row -> row.job().isEmpty())
          .forEach(row -> conflicts.accept(row, other));
    }
    return first;
  }
}
