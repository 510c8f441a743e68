package io.headcount.read.xlsx;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Date1904Support;
import org.apache.poi.ss.usermodel.Row;
import org.jspecify.annotations.Nullable;

/** Streams the rows of an .xlsx sheet. */
final class XlsxReader implements TableReader {

  private final XlsxSheet sheet;
  private final OpenWorkbook open;
  private final boolean from1904;
  private final Map<Short, NumberFormat> formats = new HashMap<>();
  private final RowAssembler assembler;
  private @Nullable Iterator<Row> rows;

  XlsxReader(XlsxSheet sheet) {
    this.sheet = sheet;
    try {
      this.open = new OpenWorkbook(sheet.file(), false);
    } catch (IOException | RuntimeException e) {
      throw WorkbookRefusals.explain(sheet.file(), e);
    }
    this.from1904 = ((Date1904Support) open.book).isDate1904();
    this.assembler = new RowAssembler(sheet.marks(), from1904);
  }

  @Override
  public @Nullable Cells next() {
    try {
      if (rows == null) {
        rows = FilteredXml.during(open.book.getSheet(sheet.sheet())::iterator);
      }
      return rows.hasNext() ? cells(rows.next()) : null;
    } catch (RuntimeException e) {
      throw WorkbookRefusals.explain(sheet.file(), e);
    }
  }

  @Override
  public void close() {
    open.close();
  }

  private Cells cells(Row row) {
    row.forEach(cell -> assembler.add(cell.getColumnIndex(), value(cell), Value.isFormula(cell)));
    return assembler.finish(row.getRowNum());
  }

  private Value value(Cell cell) {
    CellStyle style = cell.getCellStyle();
    return Value.of(
        cell,
        style == null
            ? NumberFormat.GENERAL
            : formats.computeIfAbsent(
                style.getIndex(),
                index -> NumberFormat.of(style.getDataFormat(), style.getDataFormatString())),
        from1904);
  }
}
