package io.headcount.output.report;

import io.headcount.question.Planned;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Totals;
import io.headcount.rules.row.Groups;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tells a result's groups from its totals. A report computes its own totals, so it needs a total's
 * row only where the plan is set at that level.
 *
 * @param width how many values a group has
 * @param planDepth by how many of a group's leading values the plan is set
 */
public record GroupLevels(Totals totals, boolean hasDepartments, int width, int planDepth) {
  private static final Planned NO_PLAN = new Planned(BigDecimal.ZERO, BigDecimal.ZERO, true, true);

  public static GroupLevels of(List<? extends ResultRow> rows, Totals totals, int width) {
    Stream<String> departments = rows.stream().map(row -> row.group().get(0));
    boolean any =
        departments.anyMatch(dept -> !dept.equals(Groups.ALL) && !dept.equals(totals.mark()));
    return new GroupLevels(totals, any, width, width);
  }

  static <R extends ResultRow> GroupLevels of(
      List<R> rows, Breakdown breakdown, Function<R, Planned> plan) {
    GroupLevels levels = of(rows, breakdown.totals(), breakdown.splits().size() + 1);
    int depth =
        rows.stream()
            .filter(row -> plan.apply(row).heads() != null || plan.apply(row).fte() != null)
            .mapToInt(row -> levels.own(row).size())
            .max()
            .orElse(levels.width);
    return new GroupLevels(levels.totals, levels.hasDepartments, levels.width, depth);
  }

  /** Returns a row's values without a total's trailing marks, but at least {@link #top}. */
  public List<String> own(ResultRow row) {
    int size = width;
    while (totals != Totals.NONE
        && size > top()
        && row.group().get(size - 1).equals(totals.mark())) {
      size--;
    }
    return row.group().subList(0, size);
  }

  /** How many values the grand total keeps: with no departments, the first is a placeholder. */
  public int top() {
    return hasDepartments ? 0 : 1;
  }

  public boolean isGroup(ResultRow row) {
    return own(row).size() == width;
  }

  public boolean isGrandTotal(ResultRow row) {
    return own(row).size() == top();
  }

  boolean isNeeded(ResultRow row) {
    return isGroup(row) || own(row).size() == planDepth;
  }

  /** Takes people only from groups and the plan only from its level, so neither counts twice. */
  Sums share(ResultRow row, Sums people, Planned plan) {
    return (isGroup(row) ? people : Sums.NOBODY)
        .with(own(row).size() == planDepth ? plan : NO_PLAN);
  }
}
