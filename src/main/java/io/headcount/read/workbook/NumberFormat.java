package io.headcount.read.workbook;

import io.headcount.rules.text.Text;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.poi.ss.format.CellFormat;
import org.apache.poi.ss.format.CellFormatPart;
import org.jspecify.annotations.Nullable;

/**
 * How a cell is shown. POI's DateUtil and DataFormatter take {@code "EMP-"0000} for a date and miss
 * Japanese eras, so dates are told apart here.
 *
 * @param addsLiterals whether it writes something of its own beside the digits, as "E"00000 does
 */
public record NumberFormat(String code, boolean isDate, boolean addsLiterals) {

  static final NumberFormat GENERAL = new NumberFormat("General", false, false);

  private static final String LITERAL = "\"[^\"]*\"|\\\\.";
  private static final String LAYOUT = "\\[[^]]*]|[_*].|(?i:general)";
  private static final Pattern UNQUOTED_ANY_VALUE =
      Pattern.compile("(?i:general|@)(?=(?:[^\"]*\"[^\"]*\")*+[^\"]*$)");

  static NumberFormat of(int id, @Nullable String storedCode) {
    // POI lacks the built-in date formats of East Asian editions.
    boolean isAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    String stated = Objects.toString(storedCode, "reserved");
    String code = !stated.startsWith("reserved") ? stated : isAsianDate ? "y" : "General";
    String symbols = code.replaceAll(LITERAL + "|" + LAYOUT, "");
    boolean isTimeOrQuantity = symbols.matches("(?i).*(?:[hms%/]|e[+-]).*");
    boolean isDigitsAlone =
        code.replaceAll(LAYOUT, "").matches("[\\\\ ]*[0#?,.@]*[\\\\ ]*(?:;.*)?");
    return new NumberFormat(
        code, symbols.matches("(?i).*[dy].*"), !isTimeOrQuantity && !isDigitsAlone);
  }

  /** Shows an id with the format's literals, unless the format would hide a part of the id. */
  String showId(String value, boolean isNumber) {
    if (!addsLiterals || value.isEmpty()) {
      return value;
    }
    try {
      return Text.trim(isNumber ? showNumber(value) : showText(value));
    } catch (RuntimeException unknownToPoi) {
      return value;
    }
  }

  private String showNumber(String number) {
    // POI writes "General" out, and shows a whole number under "@" with a decimal point.
    String digitsCode = UNQUOTED_ANY_VALUE.matcher(code).replaceAll("0");
    String shown = CellFormat.getInstance(Locale.US, digitsCode).apply(Double.valueOf(number)).text;
    return shown.replaceAll("\\D", "").contains(number) ? shown : number;
  }

  private String showText(String text) {
    String lastSection = code.substring(code.lastIndexOf(';') + 1);
    return lastSection.contains("@")
        ? new CellFormatPart(Locale.US, lastSection).apply(text).text
        : text;
  }
}
