package io.headcount.read.xlsx;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.workbook.RowAssembler;
import io.headcount.read.workbook.Value;
import io.headcount.read.workbook.WorkbookRefusals;
import java.io.IOException;
import java.util.BitSet;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Streams the rows of an .xlsx sheet. */
final class XlsxReader implements TableReader {

  private final XlsxSheet sheet;
  private final Parts parts;
  private final XlsxWorkbook book;
  private final XlsxCells cells;
  private final RowAssembler assembler;

  XlsxReader(XlsxSheet sheet) throws IOException, XMLStreamException {
    this.sheet = sheet;
    this.assembler = new RowAssembler(sheet.merges());
    this.parts = new Parts(sheet.file());
    try {
      this.book = XlsxWorkbook.of(parts);
      this.cells = new XlsxCells(parts, book, sheet.path());
    } catch (IOException | XMLStreamException | RuntimeException e) {
      parts.close();
      throw e;
    }
  }

  @Override
  public @Nullable Cells next() {
    try {
      if (!cells.nextRow()) {
        return null;
      }
      while (cells.nextCell()) {
        boolean isPlaceholder =
            cells.isFormula
                && book.awaitsCalculation
                && cells.value.mayBePlaceholder()
                && !calculatedColumns().get(cells.column);
        assembler.add(cells.column, isPlaceholder ? Value.UNCALCULATED : cells.value);
      }
      return assembler.finish(cells.row);
    } catch (IOException | XMLStreamException | RuntimeException e) {
      throw WorkbookRefusals.explain(sheet.file(), e);
    }
  }

  @Override
  public void close() {
    parts.close();
  }

  /** Finds the columns with real formula results. Lazy, because it reads the whole sheet. */
  private BitSet calculatedColumns() throws IOException, XMLStreamException {
    BitSet columns = book.calculatedColumns.get(sheet.path());
    if (columns == null) {
      columns = new BitSet();
      for (XlsxCells all = new XlsxCells(parts, book, sheet.path()); all.nextRow(); ) {
        while (all.nextCell()) {
          if (all.isFormula && !all.value.mayBePlaceholder()) {
            columns.set(all.column);
          }
        }
      }
      book.calculatedColumns.put(sheet.path(), columns);
    }
    return columns;
  }
}
