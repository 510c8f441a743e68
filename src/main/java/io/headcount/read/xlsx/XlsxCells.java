package io.headcount.read.xlsx;

import io.headcount.read.format.Limits;
import io.headcount.read.workbook.Value;
import java.io.IOException;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;

/** A cursor over the stored cells of an .xlsx sheet. Rows and columns count from 0. */
final class XlsxCells {

  int row = -1;
  int column;
  Value value = Value.EMPTY;
  boolean isFormula;

  private final XlsxWorkbook book;
  private final Xml xml;
  private int rowDepth;
  private boolean isRowPlaced;

  XlsxCells(Parts parts, XlsxWorkbook book, String sheet) throws IOException, XMLStreamException {
    this.book = book;
    this.xml = new Xml(parts.open(sheet), parts.file.name());
    xml.nextWithin(Xml.ROOT, "sheetData");
  }

  /** Returns the column of a cell reference such as B7. */
  static int columnOf(String place) {
    int number = 0;
    for (int at = 0; at < place.length() && place.charAt(at) >= 'A'; at++) {
      number = 26 * Objects.checkIndex(number, Limits.COLUMNS) + place.charAt(at) % 32;
    }
    return number - 1;
  }

  static int rowOf(String place) {
    return Integer.parseInt(place.replaceFirst("\\D*", "0")) - 1;
  }

  /** Moves to the next row. A row or a cell that has no reference follows the one before it. */
  boolean nextRow() throws XMLStreamException {
    if (!xml.nextWithin(Xml.ROOT + 1, "row")) {
      return false;
    }
    row = xml.number("r", row + 2) - 1;
    isRowPlaced = !xml.attribute("r").isEmpty();
    column = -1;
    rowDepth = xml.depth();
    return true;
  }

  boolean nextCell() throws XMLStreamException {
    if (!xml.nextWithin(rowDepth, "c")) {
      return false;
    }
    String place = xml.attribute("r");
    column = Objects.checkIndex(place.isEmpty() ? column + 1 : columnOf(place), Limits.COLUMNS);
    if (!isRowPlaced && !place.isEmpty()) {
      row = Math.max(row, rowOf(place));
      isRowPlaced = true;
    }
    String type = xml.attribute("t");
    int style = xml.number("s", 0);
    isFormula = false;
    Value stored = null;
    for (int cell = xml.depth(); xml.nextWithin(cell); ) {
      switch (xml.name()) {
        case "f" -> isFormula = true;
        case "is" -> stored = Value.ofText(xml.richText(), book.styles, style);
        case "v" -> {
          String text = xml.text().trim();
          stored = text.isEmpty() && !type.equals("str") ? stored : valueOf(text, type, style);
        }
        default -> {}
      }
    }
    value = stored != null ? stored : isFormula ? Value.UNCALCULATED : Value.EMPTY;
    return true;
  }

  private Value valueOf(String stored, String type, int style) {
    return switch (type) {
      case "s" -> Value.ofText(book.texts.get(Integer.parseInt(stored)), book.styles, style);
      case "", "n" -> Value.ofNumber(stored, book.styles.format(style), book.from1904);
      case "b" ->
          Value.other(Boolean.toString(stored.equals("1") || stored.equalsIgnoreCase("true")));
      case "d" -> Value.other(day(stored));
      case "e" -> Value.other(stored);
      default -> Value.ofText(Xml.unescaped(stored), book.styles, style);
    };
  }

  /** Day 0, which is how a formula shows an empty cell, is stored as a time or as its date. */
  private String day(String iso) {
    String dayOne = book.from1904 ? "1904-01-02" : "1900-01-01";
    if (iso.compareTo(dayOne) < 0 && iso.matches("\\d{4}-.*|00:00:00[.0]*")) {
      return "";
    }
    return iso.indexOf('T') > 0 ? iso.substring(0, iso.indexOf('T')) : iso;
  }
}
