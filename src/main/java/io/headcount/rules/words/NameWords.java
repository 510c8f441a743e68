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
  private static final Set<String> PLAIN =
      Set.of(PERSON, "id", "date", "name", "description", "flag");

  private static final int SHORTEST_MISTYPED = 7;
  private static final int LONGEST = 60;
  private static final Map<String, Set<Words>> BY_KEY = new HashMap<>();

  static {
    WordLists.ALL.forEachName(NameWords::index);
    // One word says too little, as "Code" or "Termination" does.
    BY_KEY.keySet().removeIf(key -> !key.contains(" ") && !key.equals(DEPARTMENT));
  }

  private NameWords() {}

  private static void index(String entry, Words heading) {
    Stream<String> words = Stream.of(entry.split(" ", -1)).map(Text::squeeze);
    String key = key(words.map(WordLists.ALL::sameAs));
    BY_KEY.computeIfAbsent(key, none -> EnumSet.noneOf(Words.class)).add(heading);
  }

  /** The headings that list a name with the same words, with or without a word for "employee". */
  static Set<Words> headingsOf(String name) {
    // Every cell at the top of a file is tried as a name.
    if (name.length() > LONGEST || name.chars().anyMatch(Character::isDigit)) {
      return Set.of();
    }
    List<String> words = words(name);
    String withoutPerson = key(words.stream().filter(word -> !word.equals(PERSON)));
    Set<Words> found =
        BY_KEY.getOrDefault(key(words.stream()), BY_KEY.getOrDefault(withoutPerson, Set.of()));
    return found.isEmpty() || Words.within(name).contains(Words.SOMETHING_ELSE) ? Set.of() : found;
  }

  /** Whether a name says only what the heading lists, as "Quit Date" but not "Project Exit". */
  public static boolean saysOnly(Words heading, String name) {
    return heading.lists(subjectOf(name));
  }

  /** What a name is about, which is the same for "Agency" and "AgencyID". */
  public static String subjectOf(String name) {
    return words(name).stream()
        .filter(word -> !word.equals(FILLER) && !PLAIN.contains(word))
        .collect(joining());
  }

  /**
   * Whether two names are the start and the end of one thing, as "Contract From" and "Contract To"
   * are.
   */
  public static boolean areOnePeriod(String start, String end) {
    String period = periodOf(start, "start|from|begin");
    return period.contains("|") && period.equals(periodOf(end, "end|to|until|till"));
  }

  private static String periodOf(String name, String limit) {
    return key(
        words(name).stream()
            .filter(word -> !word.equals("date"))
            .map(word -> word.matches(limit) ? "|" : word));
  }

  private static List<String> words(String name) {
    Stream<String> words = WordLists.wordsOf(name).stream();
    return words.map(NameWords::corrected).map(WordLists.ALL::sameAs).toList();
  }

  private static String key(Stream<String> words) {
    return words
        .filter(word -> !word.isEmpty() && !word.equals(FILLER))
        .distinct()
        .sorted()
        .collect(joining(" "));
  }

  /** Corrects one typo in a long word. A listed word, such as "employer", is left as it is. */
  private static String corrected(String word) {
    if (word.length() < SHORTEST_MISTYPED) {
      return word;
    }
    return WordLists.ALL
        .commonWords()
        .filter(common -> Math.abs(common.length() - word.length()) < 2)
        .filter(common -> differByOneSlip(word, common))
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
