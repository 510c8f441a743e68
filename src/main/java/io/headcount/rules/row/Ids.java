package io.headcount.rules.row;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** When two ids name one person, and when a cell is no id. */
public final class Ids {

  private static final Pattern WHOLE_NUMBER =
      Pattern.compile("'?(\\d+|\\d{1,3}(?:,\\d{3}){1,6})(?:\\.0+|,00?)?");
  private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d+[eE]\\+?|[eE]\\+)\\d+");

  /** Matches how Java writes a double of ten million or more: with no plus, and no digit lost. */
  private static final Pattern EXACT_DOUBLE = Pattern.compile("[1-9]\\.\\d{1,14}E(?:[7-9]|1[0-4])");

  private static final Set<String> PLACEHOLDERS =
      Set.of(
          "", "-", "NULL", "N/A", "NAN", "NA", "<NA>", "NONE", "(NULL)", "\\N", "#N/A", "#REF!",
          "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!");

  public static final int LONGEST = 1_000;

  /** Joins the parts of an id of several columns. */
  public static final String BETWEEN_PARTS = " · ";

  private Ids() {}

  /** The form in which a trimmed id is compared: 007, 7 and 7.0 share one, as do e12 and E12. */
  public static String key(String id, boolean exact) {
    if (exact || isCanonical(id)) {
      return id;
    }
    if (id.contains(BETWEEN_PARTS)) {
      return Stream.of(id.split(BETWEEN_PARTS, -1))
          .map(part -> key(part, false))
          .collect(joining(BETWEEN_PARTS));
    }
    if (id.startsWith(".", 1) && EXACT_DOUBLE.matcher(id).matches()) {
      return new BigDecimal(id).stripTrailingZeros().toPlainString();
    }
    String folded = Text.fold(id);
    if (folded.isEmpty() || Character.isLetter(folded.charAt(0))) {
      return folded;
    }
    Matcher number = WHOLE_NUMBER.matcher(folded);
    if (!number.matches()) {
      return folded;
    }
    String digits = number.group(1).replace(",", "");
    int first = 0;
    while (first < digits.length() - 1 && digits.charAt(first) == '0') {
      first++;
    }
    return digits.substring(first);
  }

  /**
   * Returns a trimmed id.
   *
   * @param where names its place in a message
   * @throws BadRow if the id is missing, too long or rounded
   */
  public static String check(String id, String where) {
    if (isMissing(id)) {
      throw new BadRow(
          ProblemKind.NO_ID, where + (id.isEmpty() ? " is empty" : " holds " + Text.quote(id)));
    }
    if (id.length() > LONGEST) {
      String limit = Text.number(LONGEST) + " characters";
      throw new BadRow(ProblemKind.NOT_A_ROW, "the id is past the limit of " + limit);
    }
    if (isRounded(id)) {
      throw new BadRow(ProblemKind.ROUNDED_ID, Text.quote(id) + " has lost its last digits");
    }
    return id;
  }

  /** True of an empty cell and of what programs write in place of one. */
  public static boolean isMissing(String id) {
    return PLACEHOLDERS.contains(id.toUpperCase(Locale.ROOT));
  }

  /** True of an id whose last digits a spreadsheet has dropped, such as 1.23457E+11. */
  public static boolean isRounded(String id) {
    return ROUNDED.matcher(id).matches() && !EXACT_DOUBLE.matcher(id).matches();
  }

  private static boolean isCanonical(String id) {
    boolean digitsOnly = true;
    for (int i = 0; i < id.length(); i++) {
      char c = id.charAt(i);
      if ((c >= 'A' && c <= 'Z') || c == '-') {
        digitsOnly = false;
      } else if (c < '0' || c > '9') {
        return false;
      }
    }
    return !(digitsOnly && id.startsWith("0"));
  }
}
