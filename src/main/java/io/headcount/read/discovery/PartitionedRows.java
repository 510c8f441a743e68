package io.headcount.read.discovery;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.Partition;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateParser;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows of a {@link PartitionedTable}. Titles, empty rows and repeated headers stay as such. */
final class PartitionedRows implements TableReader, Cells {

  private final PartitionedTable table;
  private final TableReader rows;
  private final int width;
  private final String[] values;
  private final DateParser dates;

  /** For each column that a folder names too, says how a cell contradicts it, or else "". */
  private final Map<Integer, Memo<String>> disagreements = new TreeMap<>();

  private Cells row = new TextCells(0, List.of());

  PartitionedRows(PartitionedTable table, TableReader rows) {
    this.table = table;
    this.rows = rows;
    this.width = table.names().size();
    this.values = table.added().stream().map(Partition::value).toArray(String[]::new);
    this.dates = new DateParser(table.today());
    Map<Integer, Partition> repeated = table.repeated();
    repeated.forEach(
        (at, folder) -> disagreements.put(at, new Memo<>(cell -> disagreement(cell, at, folder))));
  }

  @Override
  public @Nullable Cells next() throws IOException {
    Cells next = rows.next();
    if (next == null || next.line() < table.headerLine()) {
      return next;
    }
    row = next;
    return isHeader() ? table.extend(row) : this;
  }

  private boolean isHeader() {
    if (table.namesItsColumns() || row.line() == table.headerLine()) {
      return row.line() == table.headerLine();
    }
    for (int column = 0; column < width; column++) {
      if (!row.text(column).equalsIgnoreCase(table.names().get(column))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long line() {
    return row.line();
  }

  /** A CSV row that is too short stays too short, so that its fault is still found. */
  @Override
  public int size() {
    return (row.isPositional() ? row.size() : Math.max(width, row.size())) + values.length;
  }

  @Override
  public String text(int column) {
    return isAdded(column) ? values[column - width] : row.text(own(column));
  }

  @Override
  public boolean isEmpty(int column) {
    return isAdded(column) ? text(column).isEmpty() : row.isEmpty(own(column));
  }

  @Override
  public String dateText(int column) {
    return isAdded(column) ? text(column) : row.dateText(own(column));
  }

  @Override
  public String idText(int column) {
    return isAdded(column) ? text(column) : row.idText(own(column));
  }

  @Override
  public boolean isUncalculated(int column) {
    return !isAdded(column) && row.isUncalculated(own(column));
  }

  @Override
  public boolean spansWholeRows(int columns) {
    return row.spansWholeRows(columns - values.length);
  }

  @Override
  public boolean isPositional() {
    return row.isPositional();
  }

  /** Where people can leave empty rows and notes, the folders' values do not count as filled. */
  @Override
  public int filled() {
    return table.namesItsColumns() ? Cells.super.filled() : row.filled();
  }

  @Override
  public @Nullable String fault() {
    if (row.fault() != null || disagreements.isEmpty()) {
      return row.fault();
    }
    for (Map.Entry<Integer, Memo<String>> column : disagreements.entrySet()) {
      String cell = row.text(column.getKey());
      String fault = column.getValue().of(cell);
      // In a table that people edit, an empty cell may be part of a total or a note.
      if (!fault.isEmpty()
          && (!cell.isEmpty() || table.namesItsColumns())
          && !column.getValue().of(row.dateText(column.getKey())).isEmpty()) {
        return fault;
      }
    }
    return null;
  }

  private String disagreement(String cell, int column, Partition folder) {
    String value = folder.value();
    if ((Ids.isMissing(cell) && Ids.isMissing(value))
        || Ids.key(cell, false).equals(Ids.key(value, false))
        || !Collections.disjoint(dates.parse(cell).dates(), dates.parse(value).dates())) {
      return "";
    }
    String shown = Text.inColumn(cell, table.names().get(column));
    return shown + " differs from its folder's " + Text.quote(value);
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }

  @Override
  public boolean isAdded(int column) {
    return column >= width && column < width + values.length;
  }

  private int own(int column) {
    return column < width ? column : column - values.length;
  }
}
