package io.headcount.diagnostics;

import io.headcount.rules.Status;
import io.headcount.rules.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How the statuses of a whole roster were read, before any filter.
 *
 * @param roster which one of a comparison; else empty
 * @param counts the commonest first
 * @param arePeople whether it is sure that each row is another person
 */
public record Statuses(String roster, List<Count> counts, boolean arePeople) {
  /** Of the summary's line. */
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

  /** A cell with its reading. */
  public record Value(String cell, Meaning meaning) {}

  /** The rows that have it. */
  public record Count(Value value, long rows) {
    String asText() {
      return "%s is %s (%s)"
          .formatted(
              value.cell.isEmpty() ? "empty" : Text.quote(value.cell),
              value.meaning.name().toLowerCase(Locale.ROOT).replace('_', ' '),
              Text.count(rows, "row", "rows"));
    }
  }

  static Statuses of(Map<Value, Long> rows, long people) {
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
