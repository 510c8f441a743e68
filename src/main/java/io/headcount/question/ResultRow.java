package io.headcount.question;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One row of a result. */
public interface ResultRow {

  /** The department and any further values, if the row is about a group. */
  default List<String> group() {
    return List.of();
  }

  /** One per column of the result; an empty cell is null. */
  List<@Nullable String> cells();

  /** The row in the {@code records} format. */
  String asRecord();

  /** The row's cells as a record with this name, such as Name(a,b). */
  default String asRecord(String name) {
    return cells().stream()
        .map(cell -> Objects.toString(cell, ""))
        .collect(joining(",", name + "(", ")"));
  }
}
