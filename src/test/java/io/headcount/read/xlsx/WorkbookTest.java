package io.headcount.read.xlsx;

import static io.headcount.read.xlsx.TinyWorkbook.date;
import static io.headcount.read.xlsx.TinyWorkbook.formatted;
import static io.headcount.read.xlsx.TinyWorkbook.number;
import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.Tables;
import io.headcount.testing.Folder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {

  private static final String CALCULATE_ON_OPENING = "<calcPr fullCalcOnLoad='1'/>";

  private final TinyWorkbook book = new TinyWorkbook();

  private int added;

  @TempDir Path root;

  private static TableFile firstSheet(Path file) throws IOException {
    return Tables.of(new WorkbookFormat(), file).get(0);
  }

  private static TableFile sample(String name) throws IOException {
    return firstSheet(Path.of("src/test/resources/workbooks", name + ".xlsx"));
  }

  private TableFile sheet(String xml) throws IOException {
    List<TableFile> sheets =
        Tables.of(
            new WorkbookFormat(),
            book.sheet("Staff" + ++added, xml).write(root.resolve("staff.xlsx")));
    return sheets.get(sheets.size() - 1);
  }

  /** A view of each of the cells, which stand in one column. */
  private List<String> column(BiFunction<Cells, Integer, String> view, String... cells)
      throws IOException {
    String xml = rows(Stream.of(cells).map(TinyWorkbook::row).toArray(String[]::new));
    return Tables.each(sheet(xml), row -> view.apply(row, 0));
  }

  private static String result(Cells row, int column) {
    return (row.isUncalculated(column) ? "?" : "") + row.text(column);
  }

  @Test
  void aSheetWithNoPartIsPassedOver() throws IOException {
    book.otherSheet("visible", "worksheet");

    assertThat(column(Cells::text, text("A"))).containsExactly("A");
  }

  @Test
  void readsDatesInBothSystemsWithOrWithoutTheirFormat() throws IOException {
    String[] cells = {date("45356.75"), number("45356"), date("0"), number("2024"), text("45356")};
    assertThat(column(Cells::dateText, cells))
        .containsExactly("2024-03-05", "2024-03-05", "", "2024", "45356");
    book.setting("<workbookPr date1904='true'/>");
    assertThat(column(Cells::dateText, cells))
        .containsExactly("2028-03-06", "2028-03-06", "", "2024", "45356");
  }

  @ParameterizedTest
  @ValueSource(strings = {"yyyy\"년\" m\"월\"", "[$-411]ggge\"年\"m\"月\"d\"日\"", "dd/mm/yy\\ hh:mm"})
  void knowsADateByItsFormatOrItsType(String format) throws IOException {
    book.format(format);
    assertThat(
            column(
                Cells::text,
                formatted(number("45356")),
                " s='3'" + number("45356"),
                " t='d'" + number("2024-03-05T10:00:00.000Z")))
        .containsExactly("2024-03-05", "2024-03-05", "2024-03-05");
  }

  @Test
  void readsNumericIdsWholeUnlessTheyLostDigits() throws IOException {
    assertThat(column(Cells::idText, number("1.23456789012E11"), number("1234567890123450000")))
        .containsExactly("123456789012", "1.23456789012345E+18");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"E\"00000|42|E00042",
        "\\E00000|1234567|E1234567",
        "000-000|42|000-042",
        "000\\ 000|42|000 042",
        "00\\.000|42000|42.000",
        "\"EMP-\"0000|42|EMP-0042",
        "\"D_\"0000|42|D_0042",
        "\"E\"General|42|E42",
        "\"E\"@|42|E42",
        "[$-409]\"E\"000|42|E042",
        "[Red]0000\"사번\"|42|0042사번",
        "\"E\"0|123456789012345|E123456789012345",
        "\"E\"0|1234567890123450000|1.23456789012345E+18",
        "\"E\"0|42.5|42.5",
        "\"E\"0,|42123|42123",
        "0.00E+00|42|42",
        "00000|42|42",
        "#,##0.00|1042|1042",
        "_-* #,##0\\ _D_M_-;\\-0|1042|1042"
      })
  void anIdIsWhatItsFormatShowsIfNoDigitIsLost(String format, String stored, String id)
      throws IOException {
    book.format(format);
    assertThat(column(Cells::idText, formatted(number(stored)), formatted(" t='e'><v>#N/A</v>")))
        .containsExactly(id, "#N/A");
  }

  @Test
  void aTextIsChangedOnlyByAFormatForTexts() throws IOException {
    book.format("\"E\"00000");
    assertThat(column(Cells::idText, formatted(text("X7")))).containsExactly("X7");
    book.format("\"E\"@");
    assertThat(column(Cells::idText, formatted(text("007")))).containsExactly("E007");
  }

  @Test
  void takesAFormulasStoredValueAndMarksOneThatHasNone() throws IOException {
    assertThat(
            column(
                WorkbookTest::result,
                "><f>X</f><v>0</v>",
                " t='str'><f>X</f><v>A</v>",
                " t='str'><f>X</f><v></v>",
                " t='e'><f>X</f><v>#REF!</v>",
                " t='b'><f>X</f><v>1</v>",
                "><f>X</f><v/>",
                " t='str'><f>X</f>"))
        .containsExactly("0", "A", "", "#REF!", "true", "?", "?");
  }

  @Test
  void aZeroAwaitingCalculationIsRealOnlyBesideOtherResults() throws IOException {
    book.setting(CALCULATE_ON_OPENING);
    String zero = "><f>X</f><v>0</v>";
    String nothing = " t='str'><f>X</f><v/>";
    assertThat(column(WorkbookTest::result, zero, nothing, number("0"), number("5")))
        .containsExactly("?", "?", "0", "5");
    assertThat(column(WorkbookTest::result, zero, nothing, "><f>X</f><v>5</v>", "><f>X</f>"))
        .containsExactly("0", "", "5", "?");
  }

  @Test
  void textsLoseTheirEscapesAndReadingAids() throws IOException {
    String rich =
        "<r><t>営</t></r><r><t>業_x000D_</t></r><rPh><t>エイギョウ</t></rPh><phoneticPr fontId='1'/>";
    book.sharedTexts("", rich);
    assertThat(
            column(
                Cells::text,
                " t='s'" + number("1"),
                " t='inlineStr'><is>" + rich + "</is>",
                " t='str'><f>X</f><v>a_x000D_b</v>",
                text("_x005F_x000D_ &amp; _x0024_")))
        .containsExactly("営業", "営業", "a\rb", "_x000D_ & $");
  }

  @Test
  void readsTheSampleWorkbooks() throws IOException {
    assertThat(Tables.rows(sample("strict"))).contains("3: 2|A|2020-01-06|2023-06-30");
    assertThat(Tables.rows(sample("escaped"))).hasSize(3).noneMatch(row -> row.contains("_x"));
    assertThat(Tables.rows(sample("shared-formula"))).endsWith("3: 2|A|2020-01-07|1794");
    assertThat(Tables.rows(sample("phonetic"))).endsWith("2: 1|営業", "3: 2|営業");
    assertThat(Tables.each(sample("uncalculated"), row -> result(row, 2))).endsWith("?", "?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"^$", " r='\\d'", " r='[A-Z]\\d'", " r='\\w+'"})
  void aMergedCellCoversItsRowsWhicheverPlacesAreLeftOut(String leftOut) throws IOException {
    String xml =
        rows(
                row(text("id")),
                row(number("1"), text("A")),
                row(number("2")),
                row(),
                row(number("3")))
            + "<mergeCells><mergeCell ref='B2:B4'/></mergeCells>";
    assertThat(Tables.rows(sheet(xml.replaceAll(leftOut, ""))))
        .containsExactly("1: id", "2: 1|A", "3: 2|A", "4: ", "5: 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "x:"})
  void findsMergedCellsBelowManyRowsWithAnyPrefix(String prefix) throws IOException {
    String xml =
        "<worksheet xmlns:x='urn:x'>"
            + rows(
                row(number("1")).repeat(5000).replaceAll(" r='[^']*'", ""),
                "<row><c><v>2</v></c><c><v>7</v></c></row><row><c><v>3</v></c></row>")
            + "<mergeCells><mergeCell ref='C:C'/><mergeCell ref='$B$5001:$B$5002'/></mergeCells></worksheet>";
    book.sheet("Staff", "").part("xl/worksheets/sheet1.xml", xml.replaceAll("</?", "$0" + prefix));
    assertThat(Tables.rows(firstSheet(book.write(root.resolve("staff.xlsx")))))
        .endsWith("5000: 1", "5001: 2|7", "5002: 3|7");
  }

  @ParameterizedTest
  @CsvSource({
    "0.80000000000000004,0.8",
    "1.50,1.5",
    "42.0,42",
    "007,7",
    "-3,-3",
    "1E-2,0.01",
    "100,100",
    "n/a,n/a"
  })
  void aNumberHasOneSpelling(String stored, String text) throws IOException {
    assertThat(column(Cells::text, number(stored))).containsExactly(text);
  }

  @Test
  void readsTheFirstAndLastDays() throws IOException {
    assertThat(
            column(
                Cells::text,
                date("1"),
                date("61"),
                date("45356.9999999999"),
                date("2958465"),
                date("2958466"),
                " t='d'" + number("1899-12-30T00:00:00")))
        .containsExactly("1900-01-01", "1900-03-01", "2024-03-06", "9999-12-31", "2958466", "");
  }

  @Test
  void aConditionalFormatIsNoCellsOwn() throws IOException {
    book.part(
        "xl/styles.xml",
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs>"
            + "<dxfs><dxf><numFmt numFmtId='164' formatCode='yyyy'/></dxf></dxfs></styleSheet>");
    assertThat(column(Cells::text, number("45356"))).containsExactly("45356");
  }

  @Test
  void whatIsStoredInTwoVersionsIsReadOnce() throws IOException {
    String twice =
        "<mc:AlternateContent xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'>"
            + "<mc:Choice Requires='hs'>%1$s</mc:Choice><mc:Fallback>%1$s</mc:Fallback></mc:AlternateContent>";
    String styles = twice.formatted("<xf/>") + "<xf numFmtId='14'/><xf/>";
    book.part("xl/styles.xml", "<styleSheet><cellXfs>" + styles + "</cellXfs></styleSheet>")
        .sharedTexts(twice.formatted("<r><t>A</t></r>"));
    assertThat(column(Cells::text, date("45356"), formatted(number("7")), " t='s'" + number("0")))
        .containsExactly("2024-03-05", "7", "A");
  }

  @Test
  void dayZeroOfThe1904SystemIsEmptyAsAnIsoDateToo() throws IOException {
    book.setting("<workbookPr date1904='True'/>");
    assertThat(column(Cells::text, " t='d'" + number("1904-01-01T00:00:00"), date("1")))
        .containsExactly("", "1904-01-02");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"})
  void aPartThatFailsItsChecksumIsDamaged(String part) throws IOException {
    book.sharedTexts("<t>A</t>").sheet("Staff", rows(row(text("id")).repeat(5000)));
    byte[] zip = Files.readAllBytes(book.write(root.resolve("whole")));
    // In the zip's directory, a part's checksum lies 30 bytes before its name.
    zip[new String(zip, ISO_8859_1).lastIndexOf(part) - 30]++;
    assertThatThrownBy(() -> firstSheet(new Folder(root).bytes("staff.xlsx", zip)))
        .hasMessageContaining("staff.xlsx is damaged");
  }

  @Test
  void chartsAndHiddenSheetsWithNoPartAreNoTables() throws IOException {
    book.otherSheet("visible", "chartsheet").otherSheet("veryHidden", "");
    book.otherSheet("hidden", "worksheet").sheet("Staff", rows());
    assertThat(Tables.of(new WorkbookFormat(), book.write(root.resolve("staff.xlsx"))))
        .extracting(sheet -> sheet.part().orElseThrow().name())
        .containsExactly("Staff");
  }

  @Test
  void textsAreNotKeptFromAnEarlierFileOfTheSameName() throws IOException {
    book.sharedTexts("<t>A</t>");
    TableFile sheet = sheet(rows(row(" t='s'" + number("0"))));
    assertThat(Tables.rows(sheet)).containsExactly("1: A");
    book.sharedTexts("<t>B</t>").write(root.resolve("staff.xlsx"));
    assertThat(Tables.rows(sheet)).containsExactly("1: B");
  }

  @ParameterizedTest
  @CsvSource({
    "xl/worksheets/sheet1.xml,2000000000,past the limit of 1 GiB",
    "xl/sharedStrings.xml,4000000000,past the limit of an eighth of the heap",
    "xl/sharedStrings.xml,90,is damaged",
    "xl/worksheets/sheet1.xml,90,is damaged"
  })
  void aPartIsJudgedByItsStatedSizeAndHeldToIt(String part, long size, String refusal)
      throws IOException {
    book.sharedTexts("<t>A longer text</t>").sheet("Staff", rows(row(text("id"))));
    byte[] zip = Files.readAllBytes(book.write(root.resolve("whole")));
    // In the zip's directory, a part's size lies 22 bytes before its name.
    ByteBuffer.wrap(zip)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(new String(zip, ISO_8859_1).lastIndexOf(part) - 22, (int) size);
    assertThatThrownBy(() -> firstSheet(new Folder(root).bytes("staff.xlsx", zip)))
        .hasMessageContaining(refusal);
  }

  @Test
  void refusesAHugeRowOfSmallCellsAndAHugeSharedText() {
    assertThatThrownBy(
            () ->
                Tables.rows(
                    sheet(rows("<row>" + "<c r='A1'><v>row</v></c>".repeat(200_000) + "</row>"))))
        .hasMessageContaining("past the limit of 4 MiB");
    book.sharedTexts("<t>" + "x".repeat(5 << 20) + "</t>");
    assertThatThrownBy(() -> sheet(rows())).hasMessageContaining("past the limit of 4 MiB");
  }

  @Test
  void aCellWithNoPlaceFollowsTheOneBefore() throws IOException {
    String xml =
        rows("<row r='7'><c r='B7'><v>1</v></c><c><v>2</v></c></row><row><c><v>3</v></c></row>");
    assertThat(Tables.rows(sheet(xml))).containsExactly("7: |1|2", "8: 3");
  }

  @Test
  void aRowWithNoPlaceIsWhereItsCellsAre() throws IOException {
    String xml =
        rows("<row><c r='A3'><v>1</v></c><c><v>7</v></c></row><row><c><v>2</v></c></row>")
            + "<mergeCells><mergeCell ref='B3:B4'/></mergeCells>";
    assertThat(Tables.rows(sheet(xml))).containsExactly("3: 1|7", "4: 2|7");
  }

  @Test
  void offersEverySheetInAFormThatCanTravel() throws Exception {
    book.hiddenSheet("Old", rows()).sheet("New", rows(row(text("id"))));
    List<TableFile> sheets =
        Tables.of(new WorkbookFormat(), book.write(root.resolve("misnamed.csv")));
    assertThat(sheets)
        .extracting(sheet -> sheet.part().orElseThrow())
        .containsExactly(new TableFile.Part("Old", false), new TableFile.Part("New", true));
    assertThat(Tables.rows(InstantiationUtil.clone(sheets.get(1)))).containsExactly("1: id");
  }

  @Test
  void aCompressedWorkbookLeavesNoCopyBehind() throws IOException {
    Path packed = root.resolve("staff.xlsx.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      Files.copy(book.sheet("Staff", rows(row(text("id")))).write(root.resolve("plain")), out);
    }
    List<Path> before = copies();
    assertThat(Tables.rows(firstSheet(packed))).containsExactly("1: id");
    assertThat(copies()).isSubsetOf(before);
  }

  private static List<Path> copies() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
      return files
          .filter(
              file ->
                  file.toString()
                      .matches(".*(headcount-" + ProcessHandle.current().pid() + "-.*|poifiles)"))
          .toList();
    }
  }

  @Test
  void aDamagedWorkbookIsLeftAsItWas() throws IOException {
    Path file =
        book.part("xl/styles.xml", "<styleSheet>")
            .sheet("Staff", rows())
            .write(root.resolve("staff.xlsx"));
    byte[] stored = Files.readAllBytes(file);
    List<Path> before = copies();
    assertThatThrownBy(() -> firstSheet(file)).hasMessageContaining("staff.xlsx is damaged");
    assertThat(file).hasBinaryContent(stored);
    assertThat(copies()).isSubsetOf(before);
  }

  @Test
  void readsAVeryCompressibleWorkbookWithManyEntities() throws IOException {
    String text = "&amp;".repeat(200_000);
    book.sharedTexts("<t>" + text + "</t>");
    assertThat(column(Cells::text, " t='s'" + number("0"), text(text), text("<![CDATA[R&D]]>")))
        .containsExactly("&".repeat(200_000), "&".repeat(200_000), "R&D");
  }

  @Test
  void readsRepetitiveTextsBesideAnyNumberOfPhotos() throws IOException {
    String text = "x".repeat(2_000_000);
    book.sharedTexts("<t>" + text + "</t>")
        .sheet("Staff", rows(row(" t='s'" + number("0"), text(text))));
    Path repetitive = book.write(root.resolve("repetitive.xlsx"));
    IntStream.range(0, 1500).forEach(at -> book.part("xl/media/image" + at + ".png", "photo"));
    Path withPhotos = book.write(root.resolve("photos.xlsx"));

    assertThat(Tables.rows(firstSheet(repetitive))).singleElement().asString().contains(text);
    assertThat(Tables.rows(firstSheet(withPhotos))).singleElement().asString().contains(text);
  }

  @Test
  void refusesTooManySheets() throws IOException {
    IntStream.range(0, 1001).forEach(at -> book.sheet("Sheet" + at, rows()));
    Path file = book.write(root.resolve("staff.xlsx"));
    assertThatThrownBy(() -> firstSheet(file))
        .hasMessageContaining("staff.xlsx has more than 1,000 sheets");
  }

  @Test
  void aSharedTextIsUnescapedOnce() throws IOException {
    book.sharedTexts("\n  <t>_x005F_x000D_</t>\n");
    assertThat(column(Cells::text, " t='s'" + number("0"))).containsExactly("_x000D_");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# ?/?",
        ";;;",
        "0;-0;;@",
        "[&gt;5]0;[Red]0",
        "0.0.0E",
        "\"",
        "[h]:mm",
        "#,##0_);(#,##0)"
      })
  void aNumberIsReadWhateverItsFormatShows(String format) throws IOException {
    book.format(format);
    assertThat(column(Cells::text, formatted(number("0.5")), formatted(number("0"))))
        .containsExactly("0.5", "0");
  }

  @Test
  void anExternalEntityInASheetIsNeverRead() throws IOException {
    Path other = new Folder(root).file("other.txt", "private");
    book.sheet("Staff", "")
        .part(
            "xl/worksheets/sheet1.xml",
            "<!DOCTYPE worksheet [<!ENTITY e SYSTEM '%s'>]><worksheet>%s</worksheet>"
                .formatted(other.toUri(), rows(row(text("&e;")))));
    Path file = book.write(root.resolve("staff.xlsx"));
    assertThatThrownBy(() -> Tables.rows(firstSheet(file))).hasMessageContaining("is damaged");
  }

  @Test
  void anExternalEntityIsNeverRead() {
    Path other = new Folder(root).file("other.txt", "private");
    book.part(
        "xl/sharedStrings.xml",
        "<!DOCTYPE sst [<!ENTITY e SYSTEM '"
            + other.toUri()
            + "'>]><sst><si><t>&e;</t></si></sst>");
    assertThatThrownBy(() -> column(Cells::text, " t='s'" + number("0")))
        .hasMessageContaining("staff.xlsx is damaged");
  }

  @Test
  void saysWhatToDoWithAWorkbookThatCannotBeRead() throws IOException {
    byte[] whole = Files.readAllBytes(book.sheet("Staff", rows()).write(root.resolve("whole")));
    Folder folder = new Folder(root);
    assertThatThrownBy(
            () -> firstSheet(folder.bytes("cut.xlsx", Arrays.copyOf(whole, whole.length / 2))))
        .hasMessageContaining("cut.xlsx is damaged");
    assertThatThrownBy(() -> firstSheet(folder.bytes("staff.ods", whole)))
        .hasMessageContaining("staff.ods is a kind of workbook that cannot be read");
    assertThatThrownBy(() -> column(Cells::text, text("x".repeat(5 << 20))))
        .hasMessageContaining("past the limit");
  }
}
