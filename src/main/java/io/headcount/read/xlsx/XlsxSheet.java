package io.headcount.read.xlsx;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.workbook.Merge;
import io.headcount.read.workbook.WorkbookRefusals;
import io.headcount.read.workbook.WorkbookSheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/**
 * One sheet of an .xlsx workbook.
 *
 * @param path its name among the {@link Parts}
 */
record XlsxSheet(InputFile file, String sheet, boolean visible, String path, List<Merge> merges)
    implements WorkbookSheet {

  static List<TableFile> allOf(InputFile file) throws IOException, XMLStreamException {
    List<TableFile> sheets = new ArrayList<>();
    try (Parts parts = new Parts(file)) {
      XlsxWorkbook book = XlsxWorkbook.of(parts);
      for (XlsxWorkbook.Tab tab : book.tabs) {
        List<Merge> merges = book.merges.getOrDefault(tab.part(), List.of());
        sheets.add(new XlsxSheet(file, tab.name(), tab.visible(), tab.part(), merges));
      }
    }
    return sheets;
  }

  @Override
  public long textBytes() {
    return file.size() * INFLATION;
  }

  @Override
  public TableReader open() {
    try {
      return new XlsxReader(this);
    } catch (IOException | XMLStreamException | RuntimeException e) {
      throw WorkbookRefusals.explain(file, e);
    }
  }
}
