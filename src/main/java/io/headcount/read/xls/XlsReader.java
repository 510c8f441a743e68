package io.headcount.read.xls;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.workbook.RowAssembler;
import io.headcount.read.workbook.Value;
import io.headcount.read.workbook.WorkbookRefusals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Streams the rows of an .xls sheet. */
final class XlsReader implements TableReader {

  private final XlsSheet sheet;
  private final XlsRecords records;
  private final XlsCells cells;
  private final RowAssembler assembler;
  private final NavigableMap<Integer, List<XlsCells.Stored>> openRows = new TreeMap<>();

  XlsReader(XlsSheet sheet) throws IOException {
    this.sheet = sheet;
    this.records = new XlsRecords(sheet.file());
    try {
      XlsWorkbook book = new XlsWorkbook(sheet.file(), records);
      this.cells = new XlsCells(book);
      this.assembler = new RowAssembler(sheet.merges());
      for (int section = 0; section <= sheet.section(); section++) {
        records.nextSection();
      }
    } catch (IOException | RuntimeException e) {
      records.close();
      throw e;
    }
  }

  @Override
  public @Nullable Cells next() {
    try {
      while (!hasWholeRow() && records.next()) {
        for (XlsCells.Stored cell : cells.of(records.record())) {
          openRows.computeIfAbsent(cell.row(), row -> new ArrayList<>()).add(cell);
        }
      }
      Map.Entry<Integer, List<XlsCells.Stored>> row = openRows.pollFirstEntry();
      if (row == null) {
        return null;
      }
      for (XlsCells.Stored cell : row.getValue()) {
        boolean isPlaceholder =
            cell.isFormula()
                && sheet.awaitsCalculation()
                && !sheet.calculatedColumns().get(cell.column());
        assembler.add(cell.column(), isPlaceholder ? Value.UNCALCULATED : cell.value());
      }
      return assembler.finish(row.getKey());
    } catch (IOException | RuntimeException e) {
      throw WorkbookRefusals.explain(sheet.file(), e);
    }
  }

  @Override
  public void close() {
    records.close();
  }

  private boolean hasWholeRow() {
    return !openRows.isEmpty() && openRows.lastKey() - openRows.firstKey() > sheet.lag();
  }
}
