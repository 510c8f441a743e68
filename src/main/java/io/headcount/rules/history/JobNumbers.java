package io.headcount.rules.history;

import io.headcount.rules.row.Event;
import io.headcount.rules.row.Row;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Tells which of a person's job numbers stand for one job. */
final class JobNumbers {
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
    for (Row row : inTime) {
      if (!row.job().isEmpty() && !first.containsKey(row.job())) {
        String job =
            jobs.entrySet().stream()
                .filter(earlier -> continues(row, earlier.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(row.job());
        first.put(row.job(), job);
        jobs.put(job, lastRows.getOrDefault(row.job(), row));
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

  private static boolean continues(Row row, Row last) {
    Event event = row.details().event();
    return event != null
        && event.isTransfer()
        && last.start() < row.start()
        && !last.status().isOut();
  }
}
