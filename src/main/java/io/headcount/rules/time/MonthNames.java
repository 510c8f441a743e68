package io.headcount.rules.time;

import io.headcount.rules.text.Text;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The months' names in English, and in every language that has a word list or a calendar here. */
final class MonthNames {
  static final int NONE = 13;

  /** Loaded only for a name that is not English. */
  private static final class Foreign {
    static final Map<String, Integer> NAMES = new HashMap<>(Map.of("mrz", Month.MARCH.getValue()));

    static {
      for (String language :
          List.of("de", "fr", "es", "pt", "it", "nl", "pl", "tr", "ru", "id", "ar", "th")) {
        for (Month month : Month.values()) {
          for (TextStyle style :
              List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
            String name = month.getDisplayName(style, Locale.forLanguageTag(language));
            NAMES.put(Text.squeeze(name), month.getValue());
          }
        }
      }
    }
  }

  private MonthNames() {}

  /** The month that a folded name or its first letters stand for, or {@link #NONE} if unsure. */
  static int number(String name) {
    for (Month month : Month.values()) {
      if (name.length() > 2 && month.name().startsWith(name)) {
        return month.getValue();
      }
    }
    String letters = Text.squeeze(name);
    Set<Integer> months = new HashSet<>();
    for (Map.Entry<String, Integer> known : Foreign.NAMES.entrySet()) {
      if (letters.length() > 2 && known.getKey().startsWith(letters)) {
        months.add(known.getValue());
      }
    }
    return Foreign.NAMES.getOrDefault(
        letters, months.size() == 1 ? months.iterator().next() : NONE);
  }
}
