package io.headcount.read.workbook;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes rows of a sheet's stored cells, from the top down, with its merged cells filled in. */
public final class RowAssembler {

  private final Deque<Merge> mergesAhead = new ArrayDeque<>();
  private final Map<Merge, Value> mergedValues = new HashMap<>();
  private List<Value> values = new ArrayList<>();

  public RowAssembler(List<Merge> merges) {
    merges.stream().sorted(Comparator.comparingInt(Merge::firstRow)).forEach(mergesAhead::add);
  }

  /** Makes a row of the cells that were added since the last call. Rows count from 0. */
  public Cells finish(int row) {
    fillMergedCells(row);
    Cells cells = new SheetCells(row + 1L, values);
    values = new ArrayList<>(values.size());
    return cells;
  }

  public void add(int column, Value value) {
    while (values.size() <= Objects.checkIndex(column, Limits.COLUMNS)) {
      values.add(Value.EMPTY);
    }
    values.set(column, value);
  }

  /** Copies a merged cell into every row that it spans, unless the row is otherwise empty. */
  private void fillMergedCells(int row) {
    mergedValues.keySet().removeIf(merge -> merge.lastRow() < row);
    if (!mergedValues.isEmpty()
        && values.stream().anyMatch(it -> !it.isEmpty() || it.equals(Value.UNCALCULATED))) {
      mergedValues.forEach((merge, value) -> add(merge.column(), value));
    }
    while (!mergesAhead.isEmpty() && mergesAhead.getFirst().firstRow() <= row) {
      Merge merge = mergesAhead.removeFirst();
      if (merge.firstRow() == row && merge.column() < values.size()) {
        mergedValues.put(merge, values.get(merge.column()));
      }
    }
  }
}
