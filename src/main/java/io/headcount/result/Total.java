package io.headcount.result;

import io.headcount.model.EmployeeLeft;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A department's final count. */
public record Total(EmployeeLeft left) implements Finding, ResultRow {

  public static final List<Column> COLUMNS = List.of(Column.text("dept"), Column.number("count"));

  @Override
  public List<@Nullable String> cells() {
    return List.of(left.dept(), Long.toString(left.count()));
  }

  @Override
  public String asRecord() {
    return left.toString();
  }
}
