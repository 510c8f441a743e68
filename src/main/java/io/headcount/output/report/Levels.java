package io.headcount.output.report;

import io.headcount.question.Planned;
import io.headcount.question.ResultRow;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Groups;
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
record Levels(boolean hasTotals, boolean hasDepartments, int width, int planDepth) {
  private static final Planned NOTHING = new Planned(BigDecimal.ZERO, BigDecimal.ZERO, true, true);

  static <R extends ResultRow> Levels of(
      List<R> rows, Breakdown breakdown, Function<R, Planned> plan) {
    int width = breakdown.splits().size() + 1;
    boolean hasDepartments = rows.stream().anyMatch(row -> !row.group().get(0).equals(Groups.ALL));
    Levels levels = new Levels(breakdown.totals(), hasDepartments, width, width);
    int depth =
        rows.stream()
            .filter(row -> plan.apply(row).heads() != null || plan.apply(row).fte() != null)
            .mapToInt(row -> levels.own(row).size())
            .max()
            .orElse(width);
    return new Levels(breakdown.totals(), hasDepartments, width, depth);
  }

  /** A row's values, up to those that it adds up. With no departments, the first is no total. */
  List<String> own(ResultRow row) {
    int size = width;
    while (hasTotals
        && size > (hasDepartments ? 0 : 1)
        && row.group().get(size - 1).equals(Groups.ALL)) {
      size--;
    }
    return row.group().subList(0, size);
  }

  boolean isGroup(ResultRow row) {
    return own(row).size() == width;
  }

  boolean isGrandTotal(ResultRow row) {
    return hasTotals && row.group().stream().allMatch(Groups.ALL::equals);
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
