package io.headcount.read.xls;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.workbook.Merge;
import io.headcount.read.workbook.WorkbookLimits;
import io.headcount.read.workbook.WorkbookRefusals;
import io.headcount.read.workbook.WorkbookSheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.ss.util.CellRangeAddress;

/**
 * One sheet of an Excel 97-2003 workbook.
 *
 * @param section its place among the stored sheets, from 0
 * @param lag the most rows by which a cell lies above one that is stored before it. Excel stores
 *     them in order, but some programs store them as they were filled in.
 */
public record XlsSheet(
    InputFile file,
    String sheet,
    boolean visible,
    List<Merge> merges,
    boolean awaitsCalculation,
    BitSet calculatedColumns,
    int section,
    int lag)
    implements WorkbookSheet {

  /** The heap that a cell takes while it waits for the rest of its row. */
  private static final int CELL_BYTES = 100;

  public static List<TableFile> allOf(InputFile file) throws IOException {
    try (XlsRecords records = new XlsRecords(file)) {
      XlsWorkbook book = new XlsWorkbook(file, records);
      BoundSheetRecord[] stored = BoundSheetRecord.orderByBofPosition(book.sheets);
      Map<Integer, TableFile> byTab = new TreeMap<>();
      for (int section = 0; section < stored.length; section++) {
        int type = records.nextSection().getType();
        if (type != BOFRecord.TYPE_CHART && type != BOFRecord.TYPE_EXCEL_4_MACRO) {
          BoundSheetRecord tab = stored[section];
          byTab.put(book.sheets.indexOf(tab), scan(file, tab, section, records, book));
        }
      }
      return List.copyOf(byTab.values());
    }
  }

  private static XlsSheet scan(
      InputFile file, BoundSheetRecord tab, int section, XlsRecords records, XlsWorkbook book)
      throws IOException {
    XlsCells cells = new XlsCells(book);
    BitSet calculated = new BitSet();
    List<Merge> merges = new ArrayList<>();
    int lastRow = 0;
    int lastColumn = 0;
    int lag = 0;
    while (records.next()) {
      if (records.record().getSid() == MergeCellsRecord.sid) {
        MergeCellsRecord ranges = new MergeCellsRecord(records.record());
        for (int range = 0; range < ranges.getNumAreas(); range++) {
          CellRangeAddress area = ranges.getAreaAt(range);
          if (area.getLastRow() > area.getFirstRow()) {
            merges.add(new Merge(area.getFirstColumn(), area.getFirstRow(), area.getLastRow()));
          }
        }
      }
      for (XlsCells.Stored cell : cells.of(records.record())) {
        lastRow = Math.max(lastRow, cell.row());
        lastColumn = Math.max(lastColumn, cell.column());
        lag = Math.max(lag, lastRow - cell.row());
        if (cell.isFormula() && !cell.value().mayBePlaceholder()) {
          calculated.set(cell.column());
        }
      }
    }
    WorkbookLimits.checkHeld(
        (lastColumn + 1L) * lag * CELL_BYTES, "cells that are stored out of order", file.name());
    String name = tab.getSheetname();
    boolean visible = !tab.isHidden() && !tab.isVeryHidden();
    return new XlsSheet(
        file, name, visible, merges, cells.awaitsCalculation, calculated, section, lag);
  }

  @Override
  public TableReader open() {
    try {
      return new XlsReader(this);
    } catch (IOException | RuntimeException e) {
      throw WorkbookRefusals.explain(file, e);
    }
  }
}
