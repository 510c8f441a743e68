package io.headcount.read.workbook;

import io.headcount.read.format.Cells;
import io.headcount.read.workbook.Value.Kind;
import java.util.List;

/** One row of a sheet. */
record SheetCells(long line, List<Value> values) implements Cells {

  @Override
  public int size() {
    return values.size();
  }

  @Override
  public String text(int column) {
    return at(column).text();
  }

  @Override
  public boolean isEmpty(int column) {
    return at(column).isEmpty();
  }

  @Override
  public String dateText(int column) {
    return at(column).dateText();
  }

  @Override
  public String idText(int column) {
    return at(column).idText();
  }

  @Override
  public int indent(int column) {
    return at(column).indent();
  }

  @Override
  public boolean isUncalculated(int column) {
    return at(column).kind() == Kind.UNCALCULATED;
  }

  private Value at(int column) {
    return column < values.size() ? values.get(column) : Value.EMPTY;
  }
}
