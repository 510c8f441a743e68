package io.headcount.read.plan;

import io.headcount.read.format.Cells;
import io.headcount.read.plan.PlanLayout.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the subtotals that have no label: rows that are the sum of the indented rows under them.
 */
final class PlanOutline {

  private final PlanTable table;
  private final PlanNumbers numbers;
  private final Set<Long> subtotals = new HashSet<>();
  private final List<Cells> otherSums = new ArrayList<>();

  private PlanOutline(PlanTable table, PlanNumbers numbers) {
    this.table = table;
    this.numbers = numbers;
  }

  /** Returns their lines. Refuses a row that is such a sum in some months and not in others. */
  static Set<Long> subtotals(
      PlanTable table, Collection<List<Value>> byMonth, PlanNumbers numbers) {
    PlanOutline outline = new PlanOutline(table, numbers);
    byMonth.forEach(month -> outline.check(outline.sumsFirst(month)));
    for (Cells row : outline.otherSums) {
      if (outline.subtotals.contains(row.line())) {
        throw table.refusal(
            row,
            "the row is the sum of the rows under it in only some months. Correct or delete it.");
      }
    }
    return outline.subtotals;
  }

  /** An outline that begins with an indented row has each sum below its parts, as accounts do. */
  private List<Value> sumsFirst(List<Value> month) {
    List<Value> rows = new ArrayList<>(month);
    if (rows.stream().anyMatch(row -> !row.row().isTotal() && indent(row) < indent(rows.get(0)))) {
      Collections.reverse(rows);
    }
    return rows;
  }

  /** Works upwards, so that an inner subtotal is not added to an outer one. */
  private void check(List<Value> month) {
    double[] own = new double[month.size()];
    for (int at = month.size() - 1; at >= 0; at--) {
      Value value = month.get(at);
      own[at] =
          value.row().isTotal()
              ? 0
              : numbers.read(value.row().cells(), value.column()).doubleValue();
      int end = at + 1;
      while (end < month.size() && indent(month.get(end)) > indent(value)) {
        end++;
      }
      // A single space before a single row is more likely a slip.
      if (value.row().isTotal()
          || end == at + 1
          || (end == at + 2 && indent(month.get(at + 1)) == indent(value) + 1)) {
        continue;
      }
      if (Math.abs(Arrays.stream(own, at + 1, end).sum() - own[at]) >= PlanTotals.TOLERANCE) {
        otherSums.add(value.row().cells());
      } else if (own[at] > 0) {
        subtotals.add(value.row().cells().line());
        own[at] = 0;
      }
    }
  }

  private int indent(Value value) {
    return table.indents().getOrDefault(value.row().cells().line(), 0);
  }
}
