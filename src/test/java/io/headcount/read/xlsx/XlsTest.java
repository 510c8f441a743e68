package io.headcount.read.xlsx;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.read.FileReading;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.Tables;
import io.headcount.rules.Refusal;
import io.headcount.testing.Folder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.flink.util.InstantiationUtil;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RecordBase;
import org.apache.poi.hssf.record.UnknownRecord;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XlsTest {

  private final HSSFWorkbook book = new HSSFWorkbook();
  private final Sheet staff = book.createSheet("Staff");

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"e.xls", "e.xlsx", "e.csv", "e"})
  void itIsKnownByItsContent(String name) throws IOException {
    row("id", "dept");
    row(1, " 영업 ");
    assertThat(FileReading.roster(save(name, bytes())).clean()).containsExactly("1 영업");
  }

  @Test
  void itMayBeCompressed() throws IOException {
    row("id", true);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes());
    }
    assertThat(Tables.rows(sheets(save("e.xls.gz", packed.toByteArray())).get(0)))
        .containsExactly("1: id|true");
  }

  @Test
  void offersEverySheetInAFormThatCanTravel() throws Exception {
    row("old");
    book.createSheet("Secret");
    book.createSheet("New").createRow(2).createCell(1).setCellValue("new");
    book.setSheetVisibility(0, SheetVisibility.HIDDEN);
    book.setSheetVisibility(1, SheetVisibility.VERY_HIDDEN);
    List<TableFile> sheets = sheets(save("e.xls", bytes()));
    assertThat(sheets)
        .extracting(sheet -> sheet.part().orElseThrow())
        .containsExactly(
            new TableFile.Part("Staff", false),
            new TableFile.Part("Secret", false),
            new TableFile.Part("New", true));
    assertThat(Tables.rows(sheets.get(0))).containsExactly("1: old");
    assertThat(Tables.rows(sheets.get(1))).isEmpty();
    assertThat(Tables.rows(InstantiationUtil.clone(sheets.get(2)))).containsExactly("3: |new");
  }

  @Test
  void readsDatesInBothSystemsWithOrWithoutTheirFormat() throws IOException {
    format(row(45356.75), "m/d/yy");
    format(row(45356), "yyyy\"년\" m\"월\"");
    row(45356);
    assertThat(Tables.each(sheet(), row -> row.text(0) + " " + row.dateText(0)))
        .containsExactly("2024-03-05 2024-03-05", "2024-03-05 2024-03-05", "45356 2024-03-05");
    ((DateWindow1904Record)
            book.getInternalWorkbook().findFirstRecordBySid(DateWindow1904Record.sid))
        .setWindowing((short) 1);
    assertThat(Tables.each(sheet(), row -> row.dateText(0))).containsOnly("2028-03-06");
  }

  @Test
  void anIdIsWhatItsFormatShowsUnlessItLostDigits() throws IOException {
    row("id", "dept");
    format(row(7, "A"), "\"E\"00000");
    format(row("08", "A"), "\"E\"@");
    row(1234567890123450000L, "A");
    FileReading reading = FileReading.roster(save("e.xls", bytes()));
    assertThat(reading.rows()).containsExactly("E00007 A", "E08 A");
    assertThat(reading.problems()).containsExactly("ROUNDED_ID 4");
  }

  @Test
  void takesAFormulasStoredValueUnlessNoneOfItsColumnWasCalculated() throws IOException {
    formulas().setCellValue(0);
    formulas().setCellValue("A");
    formulas().setCellValue("");
    formulas().setCellValue(true);
    formulas().setCellErrorValue(FormulaError.REF.getCode());
    assertThat(Tables.each(sheet(), row -> row.text(0)))
        .containsExactly("0", "A", "", "true", "#REF!");
    assertThat(Tables.each(sheet(), row -> row.isUncalculated(0))).containsOnly(false);
    assertThat(Tables.each(sheet(), row -> row.isUncalculated(1))).containsOnly(true);
  }

  @Test
  void aMergedCellCoversItsRows() throws IOException {
    row(1, "A");
    row(2);
    row(3);
    staff.addMergedRegion(CellRangeAddress.valueOf("B1:B2"));
    assertThat(Tables.rows(sheet())).containsExactly("1: 1|A", "2: 2|A", "3: 3");
  }

  @Test
  void sharedTextsRunOverManyRecords() throws IOException {
    List<String> texts =
        IntStream.range(0, 3000).mapToObj(n -> (n % 2 == 0 ? "부서" : "dept") + n).toList();
    texts.forEach(this::row);
    assertThat(Tables.each(sheet(), row -> row.text(0))).isEqualTo(texts);
  }

  @Test
  void readsEachKindOfCellInAnyOrderButNotThoseOfAChart() throws IOException {
    TableFile sheet =
        sheetOf(
            number(0, 0, 1),
            number(2, 0, 3),
            raw(0x0204, "0000 0100 0000 0100 00 41"),
            raw(0x00d6, "0200 0100 0000 0100 00 42 0100 0000 0000"),
            raw(0x00bd, "0100 0000 0000 0a000000 0000 43010000 0100"),
            raw(0x027e, "0300 0000 0000 12000000"),
            section(BOFRecord.TYPE_CHART),
            number(0, 0, 99),
            EOFRecord.instance,
            raw(0x0205, "0300 0100 0000 2a 01"));
    assertThat(Tables.rows(sheet)).containsExactly("1: 1|A", "2: 2|0.8", "3: 3|B", "4: 4|#N/A");
  }

  @Test
  void readsTheRecordsOfOlderWriters() throws IOException {
    String formula = " 0000 0000 000000000000%s 0000 00000000 0300 1e0100";
    TableFile sheet =
        sheetOf(
            raw(0x0206, "0000" + formula.formatted("f03f")),
            raw(0x0204, "0000 0100 0000 0000"),
            raw(0x0406, "0100" + formula.formatted("0040")));

    assertThat(Tables.rows(sheet)).containsExactly("1: 1", "2: 2");
  }

  @Test
  void aPasswordIsRefusedButProtectionAgainstChangesIsNot() throws IOException {
    row("id", 7);
    try {
      Biff8EncryptionKey.setCurrentUserPassword(Decryptor.DEFAULT_PASSWORD);
      assertThat(Tables.rows(sheet())).containsExactly("1: id|7");
      Biff8EncryptionKey.setCurrentUserPassword("secret");
      assertRefused(bytes(), "has a password");
    } finally {
      Biff8EncryptionKey.setCurrentUserPassword(null);
    }
    assertRefused(container("EncryptedPackage", new byte[8]), "has a password");
  }

  @Test
  void anOlderFormatIsRefusedAsThat() throws IOException {
    assertRefused(container("Book", hex("0908 0800 0005 0500 0000 0000")), "Excel 95 or older");
    assertRefused(hex("0904 0600 0000 1000 0000"), "Excel 95 or older");
    assertRefused(hex("0900 0400 0200 1000"), "Excel 95 or older");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF\r\n<HTML xmlns:x='urn:x'>",
        "<h1>Staff</h1><table><tr><td>id",
        "<?xml version='1.0'?>\n<Workbook>",
        "MIME-Version: 1.0"
      })
  void markupUnderItsNameIsRefusedAsThat(String text) {
    assertRefused(text.getBytes(UTF_8), "is HTML or XML");
    assertRefused(text.getBytes(UTF_16), "is HTML or XML");
  }

  @Test
  void textUnderItsNameIsReadAsText() throws IOException {
    String text = "id\tdept\tnote\n1\tA\t<div>\n";
    assertThat(FileReading.roster(save("e.xls", text.getBytes(UTF_8))).clean())
        .containsExactly("1 A");
    assertThat(FileReading.roster(save("e.xls", text.getBytes(UTF_16))).clean())
        .containsExactly("1 A");
  }

  @Test
  void aFileThatIsCutShortOrIsNoWorkbookIsRefused() throws IOException {
    IntStream.range(0, 500).forEach(this::row);
    byte[] records = book.getBytes();
    assertRefused(container("Workbook", Arrays.copyOf(records, records.length - 4)), "is damaged");
    assertRefused(container("WordDocument", records), "is damaged");
    byte[] whole = bytes();
    for (int length = 8; length < whole.length - 1024; length += 500) {
      assertRefused(Arrays.copyOf(whole, length), "is damaged");
    }
  }

  @Test
  void aFilePastALimitIsRefused() throws IOException {
    Path large = save("large.xls", bytes());
    try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
      file.setLength(257L << 20);
    }
    assertThatThrownBy(() -> sheets(large)).hasMessageContaining("limit of 256 MiB");
    assertThatThrownBy(() -> sheetOf(number(65_535, 16_000, 1), number(0, 0, 1)))
        .hasMessageContaining("out of order past the limit");
    IntStream.range(0, 1000).forEach(at -> book.createSheet("Sheet" + at));
    assertRefused(bytes(), "more than 1,000 sheets");
  }

  /** Adds a row, and returns its first cell. */
  private Cell row(Object... values) {
    Row row = staff.createRow(staff.getPhysicalNumberOfRows());
    for (Object value : values) {
      Cell cell = row.createCell(row.getPhysicalNumberOfCells());
      if (value instanceof Number number) {
        cell.setCellValue(number.doubleValue());
      } else if (value instanceof Boolean flag) {
        cell.setCellValue(flag);
      } else {
        cell.setCellValue(value.toString());
      }
    }
    return row.getCell(0);
  }

  /** Adds a row of two formulas with no results, and returns the first. */
  private Cell formulas() {
    Cell first = row(0, 0);
    first.getRow().forEach(cell -> cell.setCellFormula("Z1"));
    return first;
  }

  private void format(Cell cell, String code) {
    CellStyle style = book.createCellStyle();
    style.setDataFormat(book.createDataFormat().getFormat(code));
    cell.setCellStyle(style);
  }

  private byte[] bytes() throws IOException {
    return container("Workbook", book.getBytes());
  }

  private TableFile sheet() throws IOException {
    return sheets(save("e.xls", bytes())).get(0);
  }

  /** For what POI's workbook does not write. */
  private TableFile sheetOf(RecordBase... cells) throws IOException {
    List<RecordBase> records =
        new ArrayList<>(
            List.of(
                section(BOFRecord.TYPE_WORKBOOK),
                new BoundSheetRecord("Staff"),
                EOFRecord.instance,
                section(BOFRecord.TYPE_WORKSHEET)));
    records.addAll(List.of(cells));
    records.add(EOFRecord.instance);
    byte[] stream = new byte[records.stream().mapToInt(RecordBase::getRecordSize).sum()];
    int at = 0;
    for (RecordBase record : records) {
      at += record.serialize(at, stream);
    }
    return sheets(save("e.xls", container("Workbook", stream))).get(0);
  }

  private static RecordBase section(int type) {
    BOFRecord start = BOFRecord.createSheetBOF();
    start.setType(type);
    return start;
  }

  private static RecordBase number(int row, int column, double value) {
    NumberRecord cell = new NumberRecord();
    cell.setRow(row);
    cell.setColumn((short) column);
    cell.setValue(value);
    return cell;
  }

  private static RecordBase raw(int id, String data) {
    return new UnknownRecord(id, hex(data));
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  private static byte[] container(String name, byte[] stream) throws IOException {
    try (POIFSFileSystem container = new POIFSFileSystem()) {
      container.createDocument(new ByteArrayInputStream(stream), name);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      container.writeFilesystem(out);
      return out.toByteArray();
    }
  }

  private Path save(String name, byte[] content) {
    return new Folder(root).bytes(name, content);
  }

  private static List<TableFile> sheets(Path file) throws IOException {
    return Tables.of(new WorkbookFormat(), file);
  }

  private void assertRefused(byte[] content, String reason) {
    assertThatThrownBy(() -> sheets(save("e.xls", content)))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("e.xls", reason);
  }
}
