package io.headcount.rules.row;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.text.Text;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What people are counted by: a department, and after it any further values. A group travels as one
 * text, so that a department alone is its own group.
 */
public final class Groups {

  public static final String NONE = "(none)";
  public static final String ALL = "(all)";

  /** The value under which --min-group pools small groups. */
  public static final String OTHER = "(other)";

  /** Stands for a value that the departments file has still to give. */
  public static final String TO_LOOK_UP = "\uFFFE";

  /** Separates a group's values. No value contains it, and it sorts before every character. */
  private static final String BETWEEN_VALUES = "\0";

  private static final int LONGEST = 1_000;

  /** Matches a formula error as LibreOffice, or Excel in any language, writes it. */
  private static final Pattern SPREADSHEET_ERROR =
      Pattern.compile("#(?:N/?[ABDV]|[\\p{Lu}/0_¡¿]+[!?]|NOMBRE|ERROR|GETTING_DATA)|Err:\\d{3}");

  private Groups() {}

  /**
   * A trimmed cell as a row keeps it: single-spaced, and empty for NULL.
   *
   * @throws BadRow if it is no department
   */
  public static String clean(String cell) {
    if (cell.length() > LONGEST || cell.indexOf(0) >= 0) {
      String limit = Text.number(LONGEST) + " characters";
      throw new BadRow(
          ProblemKind.NOT_A_ROW, "a value to count by is not text of at most " + limit);
    }
    if ((cell.startsWith("#") || cell.startsWith("Err:"))
        && SPREADSHEET_ERROR.matcher(cell).matches()) {
      throw new BadRow(ProblemKind.SPREADSHEET_ERROR, "a value to count by is " + Text.quote(cell));
    }
    return cell.equalsIgnoreCase("NULL") || cell.equalsIgnoreCase("(NULL)") || cell.equals("\\N")
        ? ""
        : Text.singleSpaced(cell);
  }

  public static String of(List<String> values) {
    return String.join(BETWEEN_VALUES, values);
  }

  public static void append(StringBuilder group, String value) {
    group.append(BETWEEN_VALUES).append(value);
  }

  /** The same group in another department. */
  public static String inDepartment(String group, String dept) {
    return group.contains(BETWEEN_VALUES)
        ? dept + group.substring(group.indexOf(BETWEEN_VALUES))
        : dept;
  }

  /** Returns one value of a group without allocating the list of all its values. */
  public static String value(String group, int at) {
    int from = 0;
    for (int passed = 0; passed < at; passed++) {
      from = group.indexOf(0, from) + 1;
    }
    int to = group.indexOf(0, from);
    return group.substring(from, to < 0 ? group.length() : to);
  }

  public static List<String> values(String group) {
    return List.of(group.split(BETWEEN_VALUES, -1));
  }

  /**
   * Fills in the values of a group that the departments file gives.
   *
   * @param found what the file has for its department, if anything
   */
  public static String lookedUp(String group, @Nullable String found) {
    String[] own = group.split(BETWEEN_VALUES, -1);
    List<String> theirs = found == null ? Collections.nCopies(own.length, "") : values(found);
    for (int at = 0; at < own.length; at++) {
      if (own[at].equals(TO_LOOK_UP) || (at == 0 && !theirs.get(0).isEmpty())) {
        own[at] = theirs.get(at);
      }
    }
    return String.join(BETWEEN_VALUES, own);
  }

  /** Whether the departments file has an entry, and that entry gives the department a name. */
  public static boolean namesDepartment(@Nullable String found) {
    return found != null && !values(found).get(0).isEmpty();
  }

  public static boolean hasSeveralValues(String group) {
    return group.contains(BETWEEN_VALUES);
  }

  /** The first value, as it is shown. */
  public static String department(String group) {
    return values(spelling(group)).get(0);
  }

  /** A row's group as it is shown. */
  public static String spelling(String group) {
    if (group.startsWith(BETWEEN_VALUES)
        || group.endsWith(BETWEEN_VALUES)
        || group.contains(BETWEEN_VALUES + BETWEEN_VALUES)) {
      return of(values(group).stream().map(Groups::spelling).toList());
    }
    if (group.isEmpty()) {
      return NONE;
    }
    return Text.isAscii(group) ? group : Normalizer.normalize(group, Normalizer.Form.NFC);
  }

  /** Equal for the spellings of one group. Savepoints are keyed by it. */
  public static String key(String group) {
    return Text.fold(spelling(group));
  }

  /** A bit for each value in which two groups differ, the department's lowest. */
  public static int differences(String group, String other) {
    if (group.equals(other)) {
      return 0;
    }
    List<String> own = values(group);
    List<String> others = values(other);
    int bits = 0;
    for (int at = 0; at < own.size(); at++) {
      boolean isSame = at < others.size() && areSame(own.get(at), others.get(at));
      bits |= isSame ? 0 : 1 << Math.min(at, Integer.SIZE - 2);
    }
    return bits;
  }

  public static boolean areSame(String group, String other) {
    return group.equals(other) || key(group).equals(key(other));
  }
}
