package io.headcount.diagnostics;

import io.headcount.rules.Status;
import io.headcount.rules.text.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How the statuses of the rows that pass the filters were read.
 *
 * @param roster the roster's name in a comparison, and otherwise empty
 * @param counts the commonest first
 * @param arePeople whether it is sure that each row is another person
 */
public record Statuses(String roster, List<Count> counts, boolean arePeople) {
  /** The label of the summary's line that lists the statuses. */
  public static final String LABEL = "Statuses";

  /** What a status was taken for. */
  public enum Meaning {
    PRESENT,
    PRESENT_FROM_THE_START_DATE,
    GONE,
    NEVER_STARTED,
    UNCLEAR;

    public static Meaning of(Status status) {
      return status == Status.NEVER ? NEVER_STARTED : status == Status.GONE ? GONE : PRESENT;
    }
  }

  /** A status as the roster writes it, and what it was taken to mean. */
  public record Value(String cell, Meaning meaning) {}

  /** How many rows have a status. */
  public record Count(Value value, long rows) {
    /** Such as: "Active" is present (12 rows). */
    public String asText() {
      String cell = value.cell.isEmpty() ? "empty" : Text.quote(value.cell);
      String meaning = value.meaning.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      return "%s is %s (%s)".formatted(cell, meaning, Text.count(rows, "row", "rows"));
    }
  }

  static Statuses of(Map<FileStatus, Long> byFile, long people) {
    Map<Value, Long> rows = new HashMap<>();
    byFile.forEach((status, some) -> rows.merge(status.status(), some, Long::sum));
    List<Count> counts =
        rows.entrySet().stream()
            .map(status -> new Count(status.getKey(), status.getValue()))
            .sorted(Comparator.comparingLong(Count::rows).reversed().thenComparing(Count::asText))
            .toList();
    return new Statuses("", counts, counts.stream().mapToLong(Count::rows).sum() == people);
  }

  Statuses about(String name) {
    return new Statuses(name, counts, arePeople);
  }
}
