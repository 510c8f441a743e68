package io.headcount.run.trial;

import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.FoundTable;
import io.headcount.read.format.Cells;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The first rows of an input, few enough to be counted again for each choice in a moment.
 *
 * @param isAll whether they are the whole input
 */
record FirstRows(FoundInput input, long rows, boolean isAll, boolean isJoined) {
  private static final int MOST_ROWS = 20_000;
  private static final int MOST_CELLS = 400_000;
  private static final int MOST_CHARS = 8_000_000;

  private static final class Budget {
    long rows;
    long cells;
    long chars;
    boolean isFull;

    boolean takes(Cells row) {
      isFull = rows == MOST_ROWS || cells > MOST_CELLS || chars > MOST_CHARS;
      rows += isFull ? 0 : 1;
      cells += row.size();
      chars += row.texts().stream().mapToInt(String::length).sum();
      return !isFull;
    }
  }

  static FirstRows of(Role role, ReadOptions options) throws IOException {
    FoundInput all = FoundInput.of(role, options);
    Budget budget = new Budget();
    List<FoundTable> kept = new ArrayList<>();
    for (FoundTable table : all.tables()) {
      if (!budget.isFull) {
        kept.add(table.keptWhile(row -> row.line() <= table.headerLine() || budget.takes(row)));
      }
    }
    return new FirstRows(all.with(kept), budget.rows, !budget.isFull, options.isJoined());
  }
}
