package io.headcount.rules.words;

import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * The languages in which a table's values are read. They are limited because a word in one language
 * can be a person's name in another.
 *
 * @param languages a bit for each line of index.txt
 */
public record Vocabulary(int languages) implements Serializable {
  public static final Vocabulary ALL = new Vocabulary(-1);

  /**
   * English and the languages of these column names. A name that several languages share adds them
   * only if none of them is certain, so a Spanish header does not add Portuguese.
   */
  public static Vocabulary ofHeader(List<String> names) {
    List<Integer> knowing = names.stream().flatMap(WordLists.ALL::languagesOf).toList();
    int certain = 0;
    for (int languages : knowing) {
      certain |= Integer.bitCount(languages) == 1 ? languages : 0;
    }
    int all = certain | WordLists.EVERYWHERE;
    for (int languages : knowing) {
      all |= (languages & certain) == 0 ? languages : 0;
    }
    return new Vocabulary(all);
  }

  /** Whether no other language shows in the header. */
  public boolean isEnglish() {
    return languages == WordLists.EVERYWHERE;
  }

  /** The headings that list this text as a whole. A spreadsheet may have made 1 into 1.0. */
  public Set<Words> of(String text) {
    String bare = text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    Set<Words> found = WordLists.ALL.headingsOf(Text.squeeze(bare), languages);
    // "T" means yes in English and no in Indonesian, so under an Indonesian header it is neither.
    if (found.contains(Words.YES) && found.remove(Words.NO) && !equals(ALL)) {
      found.remove(Words.YES);
    }
    return found;
  }
}
