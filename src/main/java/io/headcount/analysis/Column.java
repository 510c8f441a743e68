package io.headcount.analysis;

import io.headcount.rules.MeasureKind;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of the result.
 *
 * @param name what programs call it, as in CSV and JSON
 * @param heading what people read above it, as in a report
 */
public record Column(String name, Kind kind, String heading) implements Serializable {
  public static final Column DEPARTMENT = text("dept").headed("Department");

  public Column(String name, Kind kind) {
    this(name, kind, name);
  }

  public Column headed(String words) {
    return new Column(name, kind, words);
  }

  /** A column that the product defines, whose heading is derived from its name. */
  public static Column own(String name, Kind kind) {
    String words =
        switch (name) {
          case "count" -> "People";
          case "opening" -> "At start";
          case "hired" -> "Joined";
          case "closing" -> "At end";
          case "last_day_count" -> "On last day";
          case "turnover_12m" -> "12-month turnover";
          case "voluntary" -> "Left by choice";
          case "first", "second" -> "In " + name;
          default -> name.replace("only_", "only_in_").replace("fte", "FTE").replace('_', ' ');
        };
    return new Column(name, kind, Text.capitalized(words));
  }

  /** What its cells hold. */
  public enum Kind {
    TEXT,
    /** A day, such as 2024-03-31. */
    DATE,
    /** A cell of the roster as it was read, which may be a text, a number or a date. */
    AS_READ,
    WHOLE_NUMBER,
    DECIMAL,
    /** A share, such as 0.1250. */
    RATE,
    /** An exact number with two places. */
    HUNDREDTHS
  }

  public static Column text(String name) {
    return new Column(name, Kind.TEXT);
  }

  public static Column number(String name) {
    return own(name, Kind.WHOLE_NUMBER);
  }

  public static Column rate(String name) {
    return own(name, Kind.RATE);
  }

  public static Column hundredths(String name) {
    return own(name, Kind.HUNDREDTHS);
  }

  /** A column for each measure. */
  public static List<Column> of(List<Measure> measures, Basis basis) {
    return measures.stream()
        .map(
            one ->
                new Column(
                    basis.columnName(one.name()),
                    one.kind() == MeasureKind.SHARE ? Kind.RATE : Kind.HUNDREDTHS,
                    basis.heading(one)))
        .toList();
  }

  public boolean numeric() {
    return kind.compareTo(Kind.WHOLE_NUMBER) >= 0;
  }

  /** Whether the cell is a finite number. A query can also produce NaN and Infinity. */
  public boolean holdsNumber(@Nullable String cell) {
    return numeric() && cell != null && Character.isDigit(cell.charAt(cell.length() - 1));
  }
}
