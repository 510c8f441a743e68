package io.headcount.input;

import io.headcount.table.TableReader;
import java.io.IOException;

/**
 * One sheet of a workbook.
 *
 * @param styled whether the workbook has number formats, which are what marks a cell as a date
 */
record WorkbookSheet(
    InputFile file, String sheet, boolean visible, boolean styled, SheetMarks marks)
    implements TableFile {

  @Override
  public String name() {
    return file.name() + " [" + sheet + "]";
  }

  @Override
  public TableReader open() throws IOException {
    return new SheetReader(this);
  }
}
