package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cell that may label a total.
 *
 * @param group what it adds up, as in "Sales Total"; empty for a bare "Total"
 * @param isStrong false if it may well be a department's name, as SUM or Total Rewards may
 * @param isSure false if its word can also be a name, as Count can
 */
public record TotalLabel(int column, String group, boolean isStrong, boolean isSure) {
  private static final int MOST_TEXTS = 2;
  private static final int LONGEST = 200;

  /** Whether a row is labelled with a bare word such as "Total". */
  public static boolean leads(Cells row, Vocabulary words) {
    TotalLabel label = of(row, Layout.MISSING, words::of);
    return label != null && label.isPlain();
  }

  /**
   * Whether a cell of a plan labels a total. A plan names roles too, so "Total Rewards Lead" is no
   * label, and it may write "All departments".
   */
  public static boolean isPlanTotal(String cell) {
    return byWords(0, cell, 0, Words::of) == null
        ? Words.ALL.lists(cell)
        : !Words.PART.lists(cell.replaceFirst("(?s)^(\\S+ \\S+)\\s.*", "$1"));
  }

  /** Finds a row's label. Beside it, a total has only numbers and perhaps an outer group's name. */
  static @Nullable TotalLabel of(Cells row, int onlyIn, Function<String, Set<Words>> words) {
    if (onlyIn != Layout.MISSING) {
      return in(onlyIn, row.text(onlyIn), words);
    }
    int[] texts = new int[MOST_TEXTS];
    int found = 0;
    for (int column = 0; column < row.size(); column++) {
      if (isText(row, column)) {
        if (found == MOST_TEXTS) {
          return null;
        }
        texts[found++] = column;
      }
    }
    TotalLabel label = null;
    for (int at = 0; at < found && label == null; at++) {
      label = in(texts[at], row.text(texts[at]), words);
    }
    return label;
  }

  static IntStream texts(Cells row) {
    return IntStream.range(0, row.size()).filter(column -> isText(row, column));
  }

  /** Whether it is a bare word such as "Total", which no department is called. */
  boolean isPlain() {
    return isStrong && group.isEmpty();
  }

  /** Whether it may add up the rows that have this value, as "Total for Sales" does "Sales". */
  boolean mayBeOf(String value) {
    String name = Text.squeeze(value);
    return group.isEmpty()
        || (!name.isEmpty()
            && group.endsWith(name)
            && group.length() <= name.length() + "for".length());
  }

  private static boolean isText(Cells row, int column) {
    CharSequence cell = row.isAdded(column) || row.isEmpty(column) ? "" : row.chars(column);
    for (int at = 0; at < cell.length(); at++) {
      if (Character.isLetter(cell.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable TotalLabel in(
      int column, String cell, Function<String, Set<Words>> words) {
    if (cell.length() > LONGEST) {
      return null;
    }
    int unspaced =
        Text.isEastAsian(cell.charAt(cell.length() - 1)) ? Math.max(0, cell.length() - 2) : 0;
    return byWords(column, cell, unspaced, words);
  }

  /**
   * Looks for a word such as "Total" in the whole cell, at its end and at its start.
   *
   * @param unspaced where a last word may begin in a script that has no spaces, or else 0
   */
  private static @Nullable TotalLabel byWords(
      int column, String cell, int unspaced, Function<String, Set<Words>> words) {
    int lastWord = cell.lastIndexOf(' ') + 1;
    int firstWordEnd = Math.max(0, cell.indexOf(' '));
    for (int[] word :
        new int[][] {
          {0, cell.length()},
          {lastWord, cell.length()},
          {unspaced, cell.length()},
          {0, firstWordEnd}
        }) {
      Set<Words> meaning = words.apply(cell.substring(word[0], word[1]));
      if (meaning.contains(Words.TOTAL) || meaning.contains(Words.TOTAL_OR_NAME)) {
        String group = Text.squeeze(cell.substring(0, word[0]) + cell.substring(word[1]));
        return new TotalLabel(
            column,
            group,
            group.isEmpty() ? meaning.contains(Words.TOTAL) : word[0] > 0,
            meaning.contains(Words.TOTAL));
      }
    }
    return null;
  }
}
