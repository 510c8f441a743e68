package io.headcount.read.plan;

import io.headcount.read.plan.Grid.Row;
import io.headcount.rules.words.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The totals among the rows of one label and month, which have these numbers. */
record PlanTotals(List<Row> rows, List<BigDecimal> numbers) {
  /** Fractions may have been rounded one by one. */
  private static final double SLACK = 0.49;

  static boolean isLabel(String cell) {
    Stream<String> ends =
        Stream.of(cell, cell.replaceFirst(" .*", ""), cell.replaceFirst(".* ", ""));
    return ends.anyMatch(end -> Words.TOTAL.lists(end) || Words.TOTAL_OR_NAME.lists(end))
        ? !Words.PART.lists(cell.replaceFirst("^(\\S+ \\S+) .*", "$1"))
        : Words.ALL.lists(cell);
  }

  /** Whether the rows from a total to the end of some block, up or down, have it as their sum. */
  boolean addsUp(int total, int step) {
    double left = numbers.get(total).doubleValue();
    for (int at = total + step; at >= 0 && at < rows.size() && left > -SLACK; at += step) {
      if (!rows.get(at).isTotal() && covers(rows.get(total).keys(), rows.get(at).keys())) {
        left -= numbers.get(at).doubleValue();
        if (Math.abs(left) < SLACK && endsBlock(rows.get(at), at + step)) {
          return true;
        }
      }
    }
    return Math.abs(left) < SLACK;
  }

  /**
   * Whether it is the last total and of everything, as it is above rows of actuals or variances.
   */
  boolean leavesOutLaterRows(int total) {
    return total > 0
        && total < rows.size() - 1
        && rows.stream().skip(total + 1L).noneMatch(Row::isTotal)
        && rows.get(total).keys().stream().allMatch(key -> key.isEmpty() || Words.TOTAL.lists(key))
        && addsUp(total, -1);
  }

  private static boolean covers(List<String> total, List<String> row) {
    return IntStream.range(0, total.size())
        .filter(at -> !total.get(at).equals(row.get(at)))
        .allMatch(at -> total.get(at).isEmpty() || isLabel(total.get(at)));
  }

  private boolean endsBlock(Row row, int next) {
    return next < 0
        || next == rows.size()
        || rows.get(next).isTotal()
        || rows.get(next).section() != row.section()
        || (row.keys().size() > 1 && !rows.get(next).keys().get(0).equals(row.keys().get(0)));
  }
}
