package io.headcount.diagnostics;

import io.headcount.rules.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem as the user reads it. */
public record ProblemLine(
    String kind, String file, long line, String id, String dept, String detail) {

  public List<@Nullable String> cells() {
    return List.of(kind, file, Long.toString(line), id, dept, detail);
  }

  /** What is wrong, without the kind and the place. */
  public String what() {
    return (id.isEmpty() ? "" : "id " + Text.quote(id) + ": ") + detail;
  }
}
