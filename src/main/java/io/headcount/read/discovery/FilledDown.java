package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows in which some columns repeat their last value into the empty cells under it. */
final class FilledDown implements TableReader, Cells {
  private final TableReader rows;
  private final Map<Integer, String> above = new HashMap<>();
  private Cells row = new TextCells(0, List.of());

  FilledDown(TableReader rows, List<Integer> columns) {
    this.rows = rows;
    columns.forEach(column -> above.put(column, ""));
  }

  /** Leaves a row with no cells filled as it is, so that it still counts as empty. */
  @Override
  public @Nullable Cells next() throws IOException {
    Cells next = rows.next();
    if (next == null || next.filled() == 0) {
      return next;
    }
    row = next;
    above.replaceAll(
        (column, value) ->
            next.isEmpty(column) && !next.isUncalculated(column) ? value : next.text(column));
    return this;
  }

  @Override
  public String text(int column) {
    String value = above.get(column);
    return value == null ? row.text(column) : value;
  }

  @Override
  public boolean isEmpty(int column) {
    return above.containsKey(column) ? text(column).isEmpty() : row.isEmpty(column);
  }

  @Override
  public String dateText(int column) {
    return row.isEmpty(column) ? text(column) : row.dateText(column);
  }

  @Override
  public String idText(int column) {
    return row.isEmpty(column) ? text(column) : row.idText(column);
  }

  @Override
  public int filled() {
    return row.filled();
  }

  @Override
  public long line() {
    return row.line();
  }

  @Override
  public int size() {
    return row.size();
  }

  @Override
  public boolean spansWholeRows(int width) {
    return row.spansWholeRows(width);
  }

  @Override
  public boolean isPositional() {
    return row.isPositional();
  }

  @Override
  public boolean isUncalculated(int column) {
    return row.isUncalculated(column);
  }

  @Override
  public boolean isAdded(int column) {
    return row.isAdded(column);
  }

  @Override
  public @Nullable String fault() {
    return row.fault();
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
