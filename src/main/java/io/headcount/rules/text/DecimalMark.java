package io.headcount.rules.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stands between a number's whole part and its fraction. The other mark groups thousands. */
public enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  private static final Pattern DECORATION = Pattern.compile("[\\p{Sc}\\h'’]");
  private static final int LONGEST = 40;

  private final char group;
  private final Pattern form;

  DecimalMark(char mark, char group) {
    this.group = group;
    String whole = "(?:\\d+|[1-9]\\d{0,2}(?:[" + group + "]\\d{2,3})*[" + group + "]\\d{3})";
    String fraction = "[" + mark + "]\\d+";
    this.form =
        Pattern.compile(
            "[-+]?(?:" + whole + "(?:" + fraction + ")?|" + fraction + ")(?:E[-+]\\d\\d?)?%?");
  }

  /**
   * The numbers that a cell can be: none, one, or two for the likes of 1,234. 80% is 0.8.
   *
   * @param stated null if either mark may be the decimal one
   */
  public static List<BigDecimal> readings(String cell, @Nullable DecimalMark stated) {
    String text = cell.length() > LONGEST ? "" : DECORATION.matcher(Text.fold(cell)).replaceAll("");
    List<BigDecimal> readings =
        Stream.of(values())
            .filter(mark -> mark.form.matcher(text).matches())
            .map(mark -> mark.read(text))
            .distinct()
            .toList();
    return readings.size() > 1 && stated != null ? List.of(stated.read(text)) : readings;
  }

  /** Whether a number can be read with this decimal mark, and not with the other. */
  public boolean isProvenBy(String number) {
    String text = DECORATION.matcher(number).replaceAll("");
    return Stream.of(values())
        .allMatch(mark -> mark.form.matcher(text).matches() == (mark == this));
  }

  private BigDecimal read(String text) {
    BigDecimal number =
        new BigDecimal(text.replace(String.valueOf(group), "").replace(',', '.').replace("%", ""));
    return (text.endsWith("%") ? number.movePointLeft(2) : number).stripTrailingZeros();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
