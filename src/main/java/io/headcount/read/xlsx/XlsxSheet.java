package io.headcount.read.xlsx;

import com.github.pjfanning.xlsx.exceptions.MissingSheetException;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;

/** One sheet of an .xlsx workbook. */
record XlsxSheet(InputFile file, String sheet, boolean visible, SheetMarks marks)
    implements WorkbookSheet {

  static List<TableFile> allOf(InputFile file) throws IOException {
    List<TableFile> sheets = new ArrayList<>();
    try (OpenWorkbook open = new OpenWorkbook(file, true)) {
      for (int i = 0; i < open.book.getNumberOfSheets(); i++) {
        String name = open.book.getSheetName(i);
        boolean visible = !open.book.isSheetHidden(i) && !open.book.isSheetVeryHidden(i);
        try {
          sheets.add(
              new XlsxSheet(
                  file, name, visible, marksOf(open.book.getSheet(name), open.awaitsCalculation)));
        } catch (MissingSheetException e) {
          // Old macros are listed as hidden sheets, with no rows behind them.
          if (visible) {
            throw e;
          }
        }
      }
    }
    return sheets;
  }

  private static SheetMarks marksOf(Sheet sheet, boolean awaitsCalculation) {
    SheetMarks.Formulas formulas = new SheetMarks.Formulas();
    for (Iterator<Row> rows = FilteredXml.during(sheet::iterator); rows.hasNext(); ) {
      for (Cell cell : rows.next()) {
        if (awaitsCalculation && Value.isFormula(cell)) {
          formulas.add(cell.getColumnIndex(), Value.of(cell, NumberFormat.GENERAL, false));
        }
      }
    }
    return SheetMarks.of(sheet.getMergedRegions(), formulas, awaitsCalculation);
  }

  @Override
  public long textBytes() {
    return file.size() * INFLATION;
  }

  @Override
  public TableReader open() throws IOException {
    return new XlsxReader(this);
  }
}
