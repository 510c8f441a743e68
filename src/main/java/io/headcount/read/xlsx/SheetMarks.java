package io.headcount.read.xlsx;

import java.io.Serializable;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;

/**
 * What must be known of a whole sheet before its first row can be read.
 *
 * @param merges the cells that are merged downwards, which a sheet lists after its rows
 * @param placeholderColumns the columns in which no formula has a result but 0 or nothing, if the
 *     workbook asks to be calculated on opening. One other result shows that a 0 is real.
 */
record SheetMarks(List<Merge> merges, BitSet placeholderColumns) implements Serializable {

  record Merge(int column, int firstRow, int lastRow) implements Serializable {}

  /** Gathers the stored results of a sheet's formulas. */
  static final class Formulas {
    private final BitSet blank = new BitSet();
    private final BitSet calculated = new BitSet();

    void add(int column, Value result) {
      // What programs that cannot calculate store for every formula.
      (result.text().matches("|0|false") ? blank : calculated).set(column);
    }
  }

  static SheetMarks of(
      List<CellRangeAddress> merged, Formulas formulas, boolean awaitsCalculation) {
    BitSet placeholders = new BitSet();
    if (awaitsCalculation) {
      placeholders.or(formulas.blank);
      placeholders.andNot(formulas.calculated);
    }
    return new SheetMarks(
        merged.stream()
            .filter(range -> range.getLastRow() > range.getFirstRow())
            .map(
                range -> new Merge(range.getFirstColumn(), range.getFirstRow(), range.getLastRow()))
            .sorted(Comparator.comparingInt(Merge::firstRow))
            .toList(),
        placeholders);
  }
}
