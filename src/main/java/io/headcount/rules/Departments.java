package io.headcount.rules;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** When two spellings name one department, and which of them is shown. */
public final class Departments {

  public static final String NONE = "(none)";

  /** A tie goes to mixed case and then to the alphabet, so that no order of rows decides it. */
  private static final Comparator<Map.Entry<String, Long>> PREFERENCE =
      Map.Entry.<String, Long>comparingByValue()
          .thenComparing(spelling -> isMixedCase(spelling.getKey()))
          .thenComparing(Map.Entry.<String, Long>comparingByKey().reversed());

  private Departments() {}

  /** A trimmed cell as it is shown. */
  public static String spelling(String dept) {
    return dept.isEmpty() ? NONE : Normalizer.normalize(dept, Normalizer.Form.NFC);
  }

  /** The form in which a trimmed cell is compared. */
  public static String key(String dept) {
    return Text.fold(dept.isEmpty() ? NONE : dept);
  }

  /** The spelling that most rows use, if there is any row. */
  public static Optional<String> commonest(Iterable<Map.Entry<String, Long>> rowsBySpelling) {
    Map.Entry<String, Long> best = null;
    for (Map.Entry<String, Long> spelling : rowsBySpelling) {
      if (best == null || PREFERENCE.compare(spelling, best) > 0) {
        best = Map.entry(spelling.getKey(), spelling.getValue());
      }
    }
    return Optional.ofNullable(best).map(Map.Entry::getKey);
  }

  private static boolean isMixedCase(String text) {
    return text.chars().anyMatch(Character::isUpperCase)
        && text.chars().anyMatch(Character::isLowerCase);
  }
}
