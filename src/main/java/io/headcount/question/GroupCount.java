package io.headcount.question;

import io.headcount.model.EmployeeLeft;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many people are left in a group.
 *
 * @param group the department and any further values; in a total, {@code (all)} for the rest
 * @param measures those that were asked for, such as FTE
 */
public record GroupCount(List<String> group, long count, List<Measured> measures, Planned plan)
    implements ResultRow {

  /** Full-time equivalents to two places, or null unless they were asked for. */
  public @Nullable BigDecimal fte() {
    return Measured.fte(measures, Measured::rounded);
  }

  public @Nullable BigDecimal exactFte() {
    return Measured.fte(measures, Measured::exact);
  }

  public EmployeeLeft asEmployeeLeft() {
    return new EmployeeLeft(String.join(",", group), count);
  }

  @Override
  public List<@Nullable String> cells() {
    List<@Nullable String> cells = new ArrayList<>(group);
    cells.add(Long.toString(count));
    cells.addAll(Measured.cells(measures, true));
    plan.addCells(count, measures, cells);
    cells.addAll(Measured.cells(measures, false));
    return cells;
  }

  @Override
  public String asRecord() {
    return asRecord("EmployeeLeft");
  }
}
