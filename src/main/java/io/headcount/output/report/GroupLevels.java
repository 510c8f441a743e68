package io.headcount.output.report;

import io.headcount.question.Planned;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Totals;
import io.headcount.rules.row.Groups;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/**
 * Tells a result's groups from its totals. A report adds up for itself, so it needs a total only
 * for a plan that goes no further down.
 *
 * @param width how many values a group has
 * @param planDepth how many of them the plan has
 */
public record GroupLevels(Totals totals, boolean hasDepartments, int width, int planDepth) {
  private static final Planned NOTHING = new Planned(BigDecimal.ZERO, BigDecimal.ZERO, true, true);

  public static GroupLevels of(List<? extends ResultRow> rows, Totals totals, int width) {
    return new GroupLevels(
        totals,
        rows.stream()
            .map(row -> row.group().get(0))
            .anyMatch(dept -> !dept.equals(Groups.ALL) && !dept.equals(totals.mark())),
        width,
        width);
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

  /** A row's values, up to those that it adds up. With no departments, the first is no total. */
  public List<String> own(ResultRow row) {
    int size = width;
    while (totals != Totals.NONE
        && size > top()
        && row.group().get(size - 1).equals(totals.mark())) {
      size--;
    }
    return row.group().subList(0, size);
  }

  /** How many values the total of everybody has of its own. */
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

  /** What a row adds to a choice that has it, so that neither people nor plan count twice. */
  Sums share(ResultRow row, Sums people, Planned plan) {
    return (isGroup(row) ? people : Sums.NOBODY)
        .with(own(row).size() == planDepth ? plan : NOTHING);
  }
}
