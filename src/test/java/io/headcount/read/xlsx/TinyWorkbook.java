package io.headcount.read.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a workbook from its XML, so that a test can store what no library would write. */
public final class TinyWorkbook {

  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String RELATIONS = SCHEMAS + "officeDocument/2006/relationships";
  private static final String MAIN = " xmlns='" + SCHEMAS + "spreadsheetml/2006/main'";

  private final Map<String, String> parts = new TreeMap<>();
  private final StringBuilder listed = new StringBuilder();
  private final StringBuilder related = new StringBuilder();
  private String settings = "";
  private int sheets;

  public TinyWorkbook() {
    format("General");
  }

  public static String text(String value) {
    return " t='inlineStr'><is><t>" + value + "</t></is>";
  }

  public static String number(String value) {
    return "><v>" + value + "</v>";
  }

  public static String date(String serial) {
    return " s='1'" + number(serial);
  }

  /** The cell in the workbook's {@link #format}. */
  public static String formatted(String cell) {
    return " s='2'" + cell;
  }

  /** Each cell is its XML from after {@code <c} to before {@code </c>}. */
  public static String row(String... cells) {
    return IntStream.range(0, cells.length)
        .mapToObj(i -> "<c r='" + (char) ('A' + i) + "{row}'" + cells[i] + "</c>")
        .collect(joining("", "<row r='{row}'>", "</row>"));
  }

  public static String rows(String... rows) {
    return IntStream.range(0, rows.length)
        .mapToObj(i -> rows[i].replace("{row}", Integer.toString(i + 1)))
        .collect(joining("", "<sheetData>", "</sheetData>"));
  }

  public TinyWorkbook sheet(String name, String xml) {
    return sheet(name, "visible", xml);
  }

  private TinyWorkbook sheet(String name, String state, String xml) {
    int n = ++sheets;
    listed.append(
        "<sheet name='%s' state='%s' sheetId='%d' r:id='worksheet%d'/>"
            .formatted(name, state, n, n));
    related.append(relation("worksheet" + n, "worksheet", "worksheets/sheet" + n + ".xml"));
    return part("xl/worksheets/sheet" + n + ".xml", "<worksheet>" + xml + "</worksheet>");
  }

  public TinyWorkbook hiddenSheet(String name, String xml) {
    return sheet(name, "hidden", xml);
  }

  /** A tab that is no table, with this kind of part, or with none if that is empty. */
  TinyWorkbook otherSheet(String state, String type) {
    listed.append("<sheet name='Other' state='%s' r:id='%s'/>".formatted(state, type));
    related.append(type.isEmpty() ? "" : relation(type, type, "other.xml"));
    return this;
  }

  /** Adds XML to the workbook's own part, after its sheets. */
  public TinyWorkbook setting(String xml) {
    settings += xml;
    return this;
  }

  public TinyWorkbook format(String code) {
    return part(
        "xl/styles.xml",
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='"
            + code
            + "'/></numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>"
            + "<xf/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='31'/></cellXfs></styleSheet>");
  }

  public TinyWorkbook sharedTexts(String... items) {
    return part(
        "xl/sharedStrings.xml",
        Stream.of(items).collect(joining("</si><si>", "<sst><si>", "</si></sst>")));
  }

  /** Adds a part. The root of a spreadsheet's part is given its namespace. */
  public TinyWorkbook part(String name, String xml) {
    parts.put(name, xml.replaceFirst("<(?:worksheet|styleSheet|sst)(?=>)", "$0" + MAIN));
    return this;
  }

  public Path write(Path file) throws IOException {
    part("_rels/.rels", relations(relation("main", "officeDocument", "xl/workbook.xml")));
    part("xl/_rels/workbook.xml.rels", relations(related.toString()));
    part(
        "xl/workbook.xml",
        "<workbook%s xmlns:r='%s'><sheets>%s</sheets>%s</workbook>"
            .formatted(MAIN, RELATIONS, listed, settings));
    part(
        "[Content_Types].xml",
        """
        <Types xmlns='%1$spackage/2006/content-types'>
        <Default Extension='rels' ContentType='%2$s-package.relationships+xml'/>
        <Default Extension='xml' ContentType='%2$s-%3$s.worksheet+xml'/>
        <Override PartName='/xl/workbook.xml' ContentType='%2$s-%3$s.sheet.main+xml'/>
        <Override PartName='/xl/styles.xml' ContentType='%2$s-%3$s.styles+xml'/>
        <Override PartName='/xl/sharedStrings.xml' ContentType='%2$s-%3$s.sharedStrings+xml'/>
        </Types>"""
            .formatted(SCHEMAS, "application/vnd.openxmlformats", "officedocument.spreadsheetml"));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  private static String relation(String id, String type, String target) {
    return "<Relationship Id='%s' Type='%s/%s' Target='%s'/>"
        .formatted(id, RELATIONS, type, target);
  }

  private static String relations(String list) {
    return "<Relationships xmlns='%spackage/2006/relationships'>%s</Relationships>"
        .formatted(SCHEMAS, list);
  }
}
