package io.headcount.question;

import io.headcount.analysis.Column;
import io.headcount.analysis.GroupRows;
import io.headcount.analysis.GroupSums;
import io.headcount.model.EmployeeLeft;
import io.headcount.rules.group.Breakdown;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many people are left in a group.
 *
 * @param group the department and any further values; in a total, {@code (all)} for the rest
 * @param exactFte null unless working time was asked for
 */
public record GroupCount(
    List<String> group, long count, @Nullable BigDecimal exactFte, Planned plan)
    implements ResultRow {
  public GroupCount(List<String> group, long count, @Nullable BigDecimal exactFte) {
    this(group, count, exactFte, Planned.NONE);
  }

  public static GroupCount of(GroupRows.Group group, LocalDate day, Breakdown breakdown) {
    return new GroupCount(
        group.values(),
        group.sums().at(GroupSums.COUNT),
        breakdown.inFullTimes(group.sums().at(GroupSums.WORKING_TIME)),
        group.planOn(day));
  }

  /** Full-time equivalents to two places. */
  public @Nullable BigDecimal fte() {
    return Breakdown.rounded(exactFte);
  }

  public EmployeeLeft asEmployeeLeft() {
    return new EmployeeLeft(String.join(",", group), count);
  }

  public static List<Column> columns(Breakdown breakdown) {
    List<Column> columns = new ArrayList<>(GroupRows.columns(breakdown));
    columns.add(Column.number("count"));
    if (breakdown.fte() != null) {
      columns.add(Column.hundredths("fte"));
    }
    columns.addAll(Planned.columns(breakdown.plan()));
    return columns;
  }

  @Override
  public List<@Nullable String> cells() {
    List<@Nullable String> cells = new ArrayList<>(group);
    cells.add(Long.toString(count));
    Optional.ofNullable(fte()).ifPresent(fte -> cells.add(fte.toPlainString()));
    plan.addCells(count, exactFte, cells);
    return cells;
  }

  @Override
  public String asRecord() {
    return asRecord("EmployeeLeft");
  }
}
