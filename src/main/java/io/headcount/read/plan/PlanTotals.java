package io.headcount.read.plan;

import io.headcount.read.plan.PlanLayout.DataRow;
import io.headcount.read.rows.TotalLabel;
import io.headcount.rules.words.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Checks the totals among the rows of one measure and month, given the number in each row. */
record PlanTotals(List<DataRow> rows, List<BigDecimal> numbers) {
  /** A total may differ from the sum of its rows, which may have been rounded one by one. */
  static final double TOLERANCE = 0.49;

  /** Whether a total is the sum of a block of rows above it (step -1) or below it (step 1). */
  boolean addsUp(int total, int step) {
    double left = numbers.get(total).doubleValue();
    for (int at = total + step; at >= 0 && at < rows.size() && left > -TOLERANCE; at += step) {
      if (!rows.get(at).isTotal() && covers(rows.get(total).keys(), rows.get(at).keys())) {
        left -= numbers.get(at).doubleValue();
        if (Math.abs(left) < TOLERANCE && endsBlock(rows.get(at), at + step)) {
          return true;
        }
      }
    }
    return Math.abs(left) < TOLERANCE;
  }

  /** Whether a grand total has rows below it, which may be actuals or variances. */
  boolean leavesOutLaterRows(int total) {
    return total > 0
        && total < rows.size() - 1
        && rows.stream().skip(total + 1L).noneMatch(DataRow::isTotal)
        && rows.get(total).keys().stream().allMatch(key -> key.isEmpty() || Words.TOTAL.lists(key))
        && addsUp(total, -1);
  }

  private static boolean covers(List<String> total, List<String> row) {
    return IntStream.range(0, total.size())
        .filter(at -> !total.get(at).equals(row.get(at)))
        .allMatch(at -> total.get(at).isEmpty() || TotalLabel.isPlanTotal(total.get(at)));
  }

  private boolean endsBlock(DataRow row, int next) {
    return next < 0
        || next == rows.size()
        || rows.get(next).isTotal()
        || rows.get(next).section() != row.section()
        || (row.keys().size() > 1 && !rows.get(next).keys().get(0).equals(row.keys().get(0)));
  }
}
