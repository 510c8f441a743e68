package io.headcount.read.workbook;

import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A cell as it is stored. A number or a date is turned into text only when it is asked for. */
public record Value(String stored, Kind kind, NumberFormat format, boolean from1904, int indent) {
  public enum Kind {
    NUMBER,
    DATE,
    TEXT,
    UNCALCULATED,
    OTHER
  }

  public static final Value EMPTY = other("");
  public static final Value UNCALCULATED =
      new Value("", Kind.UNCALCULATED, NumberFormat.GENERAL, false, 0);

  /** Excel keeps this many digits of a number. */
  private static final int DIGITS = 15;

  /** Excel never stores a number with more characters, and parsing one would be slow. */
  private static final int LONGEST = 400;

  private static final int LAST_DAY = 2_958_465;
  private static final int DAYS_TO_1904 = 1462;
  private static final int MARCH_1900 = 61;
  private static final double HALF_A_MILLISECOND = 0.5 / 86_400_000;
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
  private static final Pattern SERIAL = Pattern.compile("0|\\d{5}(?:\\.\\d+)?");

  /** Caches the text of each day up to 2079. Races are harmless, as they store equal texts. */
  private static final @Nullable String[] ISO_DAYS = new String[1 << 16];

  public static Value ofText(String stored, Styles styles, int style) {
    String text = Text.trim(stored);
    int spaces = text.length() == stored.length() ? 0 : stored.indexOf(text);
    return new Value(
        text, Kind.TEXT, styles.format(style), false, spaces + 2 * styles.indent(style));
  }

  public static Value ofNumber(String stored, NumberFormat format, boolean from1904) {
    return new Value(stored, format.isDate() ? Kind.DATE : Kind.NUMBER, format, from1904, 0);
  }

  public static Value other(String text) {
    return new Value(text, Kind.OTHER, NumberFormat.GENERAL, false, 0);
  }

  /** Returns the cell as text, with a date in ISO 8601. */
  String text() {
    try {
      return kind == Kind.DATE ? date() : kind == Kind.NUMBER ? plain() : stored;
    } catch (NumberFormatException | ArithmeticException noNumber) {
      return stored;
    }
  }

  boolean isEmpty() {
    return stored.isEmpty() || (kind == Kind.DATE && text().isEmpty());
  }

  /** A date that has lost its format is a five-digit number; 2024 or 20240305 is none. */
  String dateText() {
    return kind == Kind.NUMBER && SERIAL.matcher(text()).matches() ? date() : text();
  }

  String idText() {
    return kind == Kind.DATE ? text() : format.showId(text(), kind == Kind.NUMBER);
  }

  /**
   * Whether it is what programs that cannot calculate store for every formula. In a workbook that
   * asks to be calculated on opening, only another result in its column shows that it is real.
   */
  public boolean mayBePlaceholder() {
    String text = text();
    return text.isEmpty() || text.equals("0") || text.equals("false");
  }

  /** Day 0 is how a formula shows an empty cell. Excel takes 1900 for a leap year. */
  private String date() {
    double serial =
        isPlain() && stored.indexOf('.') < 0
            ? (double) Long.parseLong(stored)
            : Double.parseDouble(stored);
    if (!(serial >= -1 && serial < LAST_DAY + 1)) {
      return plain();
    }
    if (serial < 1) {
      return "";
    }
    int day = (int) (serial + HALF_A_MILLISECOND);
    day += from1904 ? DAYS_TO_1904 : day < MARCH_1900 ? 1 : 0;
    String iso = day < ISO_DAYS.length ? ISO_DAYS[day] : null;
    if (iso == null) {
      iso = DAY_ZERO.plusDays(day).toString();
      if (day < ISO_DAYS.length) {
        ISO_DAYS[day] = iso;
      }
    }
    return iso;
  }

  private String plain() {
    if (isPlain() || stored.length() > LONGEST) {
      return stored;
    }
    BigDecimal kept = new BigDecimal(stored, new MathContext(DIGITS)).stripTrailingZeros();
    // A long number keeps its exponent, by which it is later recognised as a rounded id.
    return (long) kept.precision() - kept.scale() > DIGITS || kept.scale() > 2 * DIGITS
        ? String.format(Locale.ROOT, "%.14E", kept.doubleValue())
        : kept.toPlainString();
  }

  /** Whether it has just digits and a point, and no digit too many. */
  private boolean isPlain() {
    int last = stored.length() - 1;
    int point = -1;
    for (int at = 0; at <= last; at++) {
      char next = stored.charAt(at);
      if (next == '.' && at > 0 && at < last) {
        point = at;
      } else if (next < '0' || next > '9') {
        return false;
      }
    }
    return last < DIGITS
        && (stored.charAt(0) != '0' || last == 0 || point == 1)
        && (point < 0 || stored.charAt(last) != '0');
  }
}
