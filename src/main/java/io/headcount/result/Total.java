package io.headcount.result;

import io.headcount.model.EmployeeLeft;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A department's final count. */
public record Total(EmployeeLeft left) implements Finding, ResultRow {

  @Override
  public List<@Nullable String> cells() {
    return List.of(left.dept(), Long.toString(left.count()));
  }

  @Override
  public String asRecord() {
    return left.toString();
  }
}
