package io.headcount.rules.words;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.text.Text;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Understands a column's name by its words, whatever their order, their abbreviation and the
 * fillers between them. DateOfExit, Exit_Dt and "exit date" all have the same key.
 */
public final class NameWords {
  private static final String PERSON = "employee";
  private static final String DEPARTMENT = "department";
  private static final String FILLER = "of";

  /** These say what kind of value a column has, and not what it is about. */
  private static final Set<String> PLAIN = Set.of(PERSON, "id", "date", "name", "flag");

  private static final int SHORTEST_MISTYPED = 7;
  private static final int LONGEST = 60;
  private static final Map<String, Set<Words>> BY_KEY = new HashMap<>();

  static {
    WordLists.ALL.forEachName(
        (entry, heading) ->
            BY_KEY
                .computeIfAbsent(
                    key(
                        Stream.of(entry.split(" ", -1))
                            .map(Text::squeeze)
                            .map(WordLists.ALL::sameAs)),
                    none -> EnumSet.noneOf(Words.class))
                .add(heading));
    // One word says too little, as "Code" or "Termination" does.
    BY_KEY.keySet().removeIf(key -> !key.contains(" ") && !key.equals(DEPARTMENT));
  }

  private NameWords() {}

  /** The headings that list a name with the same words, or with those beside the person's. */
  static Set<Words> headingsOf(String name) {
    // Every cell at the top of a file is tried as a name.
    if (name.length() > LONGEST || name.chars().anyMatch(Character::isDigit)) {
      return Set.of();
    }
    List<String> words = words(name);
    Set<Words> found =
        BY_KEY.getOrDefault(
            key(words.stream()),
            BY_KEY.getOrDefault(
                key(words.stream().filter(word -> !word.equals(PERSON))), Set.of()));
    return found.isEmpty() || Words.within(name).contains(Words.SOMETHING_ELSE) ? Set.of() : found;
  }

  /**
   * Whether a name says what this heading lists, and nothing more: "Quit Date", not "Project Exit".
   */
  public static boolean saysOnly(Words heading, String name) {
    return heading.lists(
        words(name).stream()
            .filter(word -> !PLAIN.contains(word) && !word.equals(FILLER))
            .collect(joining()));
  }

  private static List<String> words(String name) {
    return WordLists.wordsOf(name).stream()
        .map(word -> WordLists.ALL.sameAs(corrected(word)))
        .toList();
  }

  private static String key(Stream<String> words) {
    return words
        .filter(word -> !word.isEmpty() && !word.equals(FILLER))
        .distinct()
        .sorted()
        .collect(joining(" "));
  }

  /** A long word that no list has may be a common one with one slip. "Employer" is none. */
  private static String corrected(String word) {
    return word.length() < SHORTEST_MISTYPED
        ? word
        : WordLists.ALL
            .commonWords()
            .filter(
                common ->
                    Math.abs(common.length() - word.length()) < 2 && differByOneSlip(word, common))
            .min(Comparator.naturalOrder())
            .filter(any -> Words.within(word).isEmpty())
            .orElse(word);
  }

  /** One letter is missing, added or wrong, or two are swapped. */
  private static boolean differByOneSlip(String word, String other) {
    int same = Arrays.mismatch(word.toCharArray(), other.toCharArray());
    if (same < 0) {
      return true;
    }
    String rest = word.substring(same);
    String others = other.substring(same);
    return after(rest, 1).equals(others)
        || rest.equals(after(others, 1))
        || after(rest, 1).equals(after(others, 1))
        || (others.length() > 1
            && rest.equals("" + others.charAt(1) + others.charAt(0) + after(others, 2)));
  }

  private static String after(String text, int letters) {
    return text.substring(Math.min(letters, text.length()));
  }
}
