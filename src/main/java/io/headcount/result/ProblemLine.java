package io.headcount.result;

import io.headcount.rules.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem as the user reads it. */
public record ProblemLine(
    String kind, String file, long line, String id, String dept, String detail) implements Outcome {

  public static final List<Column> COLUMNS =
      List.of(
          Column.text("problem"),
          Column.text("file"),
          Column.number("line"),
          Column.text("id"),
          Column.text("dept"),
          Column.text("detail"));

  public List<@Nullable String> cells() {
    return List.of(kind, file, Long.toString(line), id, dept, detail);
  }

  /** What is wrong, without the kind and the place. */
  public String what() {
    return (id.isEmpty() ? "" : "id " + Text.quote(id) + ": ") + detail;
  }
}
