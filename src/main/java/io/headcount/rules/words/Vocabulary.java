package io.headcount.rules.words;

import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * The languages in which a table's values are read. A word of one is a name in another.
 *
 * @param languages a bit for each
 */
public record Vocabulary(int languages) implements Serializable {
  public static final Vocabulary ALL = new Vocabulary(-1);

  /**
   * English, and the languages that it takes to know these names. Spanish ones do not make it
   * Portuguese.
   */
  public static Vocabulary ofHeader(List<String> names) {
    List<Integer> knowing = names.stream().flatMap(WordLists.ALL::languagesOf).toList();
    int sure =
        knowing.stream()
            .filter(languages -> Integer.bitCount(languages) == 1)
            .reduce(0, Vocabulary::both);
    return new Vocabulary(
        knowing.stream()
            .filter(languages -> (languages & sure) == 0)
            .reduce(sure | WordLists.EVERYWHERE, Vocabulary::both));
  }

  static int both(int languages, int others) {
    return languages | others;
  }

  /** The headings that list this text as a whole. A spreadsheet may have made 1 into 1.0. */
  public Set<Words> of(String text) {
    Set<Words> found =
        WordLists.ALL.headingsOf(
            Text.squeeze(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text),
            languages);
    // "T" is true, and in Indonesian no. Under such a header it answers nothing.
    if (found.contains(Words.YES) && found.remove(Words.NO) && !equals(ALL)) {
      found.remove(Words.YES);
    }
    return found;
  }
}
