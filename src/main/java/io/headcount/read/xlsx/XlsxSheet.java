package io.headcount.read.xlsx;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.workbook.Merge;
import io.headcount.read.workbook.WorkbookRefusals;
import io.headcount.read.workbook.WorkbookSheet;
import java.io.IOException;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/** One sheet of an .xlsx workbook. Its {@code path} names it among the {@link Parts}. */
record XlsxSheet(InputFile file, String sheet, boolean visible, String path, List<Merge> merges)
    implements WorkbookSheet {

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
