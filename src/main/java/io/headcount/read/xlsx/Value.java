package io.headcount.read.xlsx;

import io.headcount.rules.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;

/** A cell's text, with dates in ISO form, and what the text alone does not tell. */
record Value(String text, Kind kind, NumberFormat format) {

  enum Kind {
    NUMBER,
    TEXT,
    UNCALCULATED,
    OTHER
  }

  static final Value EMPTY = other("");
  static final Value UNCALCULATED = new Value("", Kind.UNCALCULATED, NumberFormat.GENERAL);

  /** Excel keeps this many digits of a number. */
  private static final int DIGITS = 15;

  private static final int LAST_DAY = 2_958_465;

  static boolean isFormula(Cell cell) {
    return cell.getCellType() == CellType.FORMULA;
  }

  static Value of(Cell cell, NumberFormat format, boolean from1904) {
    return switch (isFormula(cell) ? cell.getCachedFormulaResultType() : cell.getCellType()) {
      case STRING -> ofText(cell.getRichStringCellValue().getString(), format);
      case NUMERIC -> number(cell, format, from1904);
      case BOOLEAN -> other(Boolean.toString(cell.getBooleanCellValue()));
      case ERROR -> other(cell.getStringCellValue().replaceFirst("ERROR: *", ""));
      default -> isFormula(cell) ? UNCALCULATED : EMPTY;
    };
  }

  static Value ofText(String stored, NumberFormat format) {
    String text = Text.trim(stored);
    return text.isEmpty() ? EMPTY : new Value(text, Kind.TEXT, format);
  }

  static Value ofNumber(double number, NumberFormat format, boolean from1904) {
    return format.isDate()
        ? other(date(number, from1904))
        : new Value(plain(number), Kind.NUMBER, format);
  }

  /** Day 0 is how a formula shows an empty cell, and -1 is how POI gives a day before that. */
  static String date(double serial, boolean from1904) {
    if (serial < -1 || serial >= LAST_DAY + 1) {
      return plain(serial);
    }
    return serial < 1 ? "" : DateUtil.getLocalDateTime(serial, from1904).toLocalDate().toString();
  }

  private static Value number(Cell cell, NumberFormat format, boolean from1904) {
    try {
      return ofNumber(cell.getNumericCellValue(), format, from1904);
    } catch (NumberFormatException | IllegalStateException e) {
      // The library cannot parse an empty value, or an ISO date with a zone, but gives their text.
      String text = cell.getStringCellValue().replaceFirst("(?<=\\d)T.*", "");
      return text.isEmpty() && isFormula(cell) ? UNCALCULATED : other(text);
    }
  }

  private static String plain(double number) {
    BigDecimal kept = new BigDecimal(number, new MathContext(DIGITS)).stripTrailingZeros();
    // The exponent shows a long id for what it is: rounded.
    return kept.precision() - kept.scale() > DIGITS || kept.scale() > 2 * DIGITS
        ? String.format(Locale.ROOT, "%.14E", number)
        : kept.toPlainString();
  }

  static Value other(String text) {
    return new Value(text, Kind.OTHER, NumberFormat.GENERAL);
  }
}
