package io.headcount.read.xlsx;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes rows of a sheet's stored cells, from the top down, with its marks applied. */
final class RowAssembler {

  private final SheetMarks marks;
  private final boolean from1904;
  private final Deque<SheetMarks.Merge> mergesAhead;
  private final Map<SheetMarks.Merge, Value> mergedValues = new HashMap<>();
  private List<Value> values = new ArrayList<>();

  RowAssembler(SheetMarks marks, boolean from1904) {
    this.marks = marks;
    this.from1904 = from1904;
    this.mergesAhead = new ArrayDeque<>(marks.merges());
  }

  void add(int column, Value value, boolean isFormula) {
    put(column, isFormula && marks.placeholderColumns().get(column) ? Value.UNCALCULATED : value);
  }

  /** The cells that were added since the last row. Rows count from 0. */
  Cells finish(int row) {
    fillMergedCells(row);
    Cells cells = new SheetCells(row + 1L, values, from1904);
    values = new ArrayList<>();
    return cells;
  }

  private void put(int column, Value value) {
    while (values.size() <= Objects.checkIndex(column, Limits.COLUMNS)) {
      values.add(Value.EMPTY);
    }
    values.set(column, value);
  }

  /** A merged cell speaks for every row that it spans, unless the row is otherwise empty. */
  private void fillMergedCells(int row) {
    mergedValues.keySet().removeIf(merge -> merge.lastRow() < row);
    if (values.stream().anyMatch(value -> !value.equals(Value.EMPTY))) {
      mergedValues.forEach((merge, value) -> put(merge.column(), value));
    }
    while (!mergesAhead.isEmpty() && mergesAhead.getFirst().firstRow() <= row) {
      SheetMarks.Merge merge = mergesAhead.removeFirst();
      if (merge.firstRow() == row && merge.column() < values.size()) {
        mergedValues.put(merge, values.get(merge.column()));
      }
    }
  }
}
