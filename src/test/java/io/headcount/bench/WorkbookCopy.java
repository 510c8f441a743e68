package io.headcount.bench;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A CSV file as Excel would save it: with shared texts, numbers, and dates in a date style. */
final class WorkbookCopy {

  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.\\d+)?");
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
  private static final int ROWS_HELD = 1_000;

  private WorkbookCopy() {}

  /** It lies beside the file's folder, since other parts read that folder whole, and is reused. */
  static Path of(Path csv) throws IOException {
    Path copy = Path.of(csv.getParent() + ".xlsx");
    if (!Files.exists(copy)) {
      Path draft = Path.of(copy + ".part");
      write(csv, draft);
      Files.move(draft, copy);
    }
    return copy;
  }

  private static void write(Path csv, Path copy) throws IOException {
    try (CsvReader<CsvRecord> records = CsvReader.builder().ofCsvRecord(csv);
        OutputStream out = Files.newOutputStream(copy);
        Workbook book = new Workbook(out, "headcount", null)) {
      Worksheet sheet = book.newWorksheet("Employees");
      int row = 0;
      for (CsvRecord record : records) {
        for (int column = 0; column < record.getFieldCount(); column++) {
          put(sheet, row, column, record.getField(column));
        }
        if (++row % ROWS_HELD == 0) {
          sheet.flush();
        }
      }
    }
  }

  private static void put(Worksheet sheet, int row, int column, String cell) {
    if (DATE.matcher(cell).matches()) {
      sheet.value(row, column, LocalDate.parse(cell).toEpochDay() - DAY_ZERO.toEpochDay());
      sheet.style(row, column).format("yyyy-mm-dd").set();
    } else if (NUMBER.matcher(cell).matches()) {
      sheet.value(row, column, new BigDecimal(cell));
    } else if (!cell.isEmpty()) {
      sheet.value(row, column, cell);
    }
  }
}
