package io.headcount.rules.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The word lists of every language and HR system, read from the resources and merged. */
public final class WordLists {
  private static final int ENGLISH = 1;

  /** English and the HR systems, whose values are read under any header. */
  static final int EVERYWHERE = 0b11;

  private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*)}");
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile(
          "[^\\p{L}\\p{M}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");
  private static final int MOST_WORDS = 12;

  public static final WordLists ALL = new WordLists();

  /** An entry as it is written, under its heading and with the bit of its language. */
  private record Listed(String entry, Words heading, int language) {}

  /** An entry that any letters may precede or follow. */
  private record Stem(String letters, boolean openStart, boolean openEnd, Listed listed) {
    boolean fits(String text) {
      if (openStart) {
        return openEnd ? text.contains(letters) : text.endsWith(letters);
      }
      return text.startsWith(letters);
    }
  }

  private final Map<String, List<Listed>> byLetters = new HashMap<>();
  private final List<Stem> wholeStems = new ArrayList<>();
  private final List<Stem> partStems = new ArrayList<>();
  private final List<Stem> eastAsianParts = new ArrayList<>();
  private final Map<String, String> synonyms = new HashMap<>();

  private WordLists() {
    int language = ENGLISH;
    for (String files : lines("index.txt")) {
      for (String file : files.split(" ", -1)) {
        read(file, language);
      }
      language <<= 1;
    }
  }

  static List<String> wordsOf(String name) {
    return BETWEEN_WORDS.splitAsStream(name).limit(MOST_WORDS).map(Text::squeeze).toList();
  }

  Set<Words> headingsOf(String squeezed, int languages) {
    Set<Words> found = EnumSet.noneOf(Words.class);
    find(
        squeezed,
        listed -> {
          if ((listed.language() & languages) != 0) {
            found.add(listed.heading());
          }
        });
    return found;
  }

  Set<Words> headingsWithin(String name) {
    return within(name).stream()
        .map(Listed::heading)
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Words.class)));
  }

  /** The languages that know a column's name, and each of its words, where English does not. */
  Stream<Integer> languagesOf(String name) {
    return Stream.concat(Stream.of(Text.squeeze(name)), wordsOf(name).stream())
        .map(word -> within(word).stream().filter(listed -> listed.heading().isOfNames()))
        .map(entries -> entries.mapToInt(Listed::language).reduce(0, (one, other) -> one | other))
        .filter(languages -> (languages & ENGLISH) == 0)
        .map(languages -> languages & ~EVERYWHERE);
  }

  /** The word that stands for this one and for all that mean the same. */
  String sameAs(String squeezed) {
    return synonyms.getOrDefault(squeezed, squeezed);
  }

  Stream<String> commonWords() {
    return synonyms.keySet().stream();
  }

  /** Each entry for a column's whole name, as it is written. */
  void forEachName(BiConsumer<String, Words> action) {
    for (List<Listed> all : byLetters.values()) {
      for (Listed listed : all) {
        if (listed.heading().isOfRoles()) {
          action.accept(listed.entry(), listed.heading());
        }
      }
    }
  }

  /** The letters of each entry under some headings. */
  public void forEachValue(Set<Words> headings, Consumer<String> action) {
    byLetters.forEach(
        (letters, all) -> {
          if (all.stream().anyMatch(listed -> headings.contains(listed.heading()))) {
            action.accept(letters);
          }
        });
    wholeStems.stream()
        .filter(stem -> headings.contains(stem.listed().heading()))
        .map(Stem::letters)
        .forEach(action);
  }

  /** Every entry that has no {@code *}. */
  public Set<String> entries() {
    return Collections.unmodifiableSet(byLetters.keySet());
  }

  private List<Listed> within(String name) {
    List<String> words = wordsOf(name);
    List<Listed> found = new ArrayList<>();
    for (int from = 0; from < words.size(); from++) {
      for (int to = from + 1; to <= words.size(); to++) {
        String run = String.join("", words.subList(from, to));
        find(run, found::add);
        findAmong(partStems, run, found::add);
        if (!Text.isAscii(run)) {
          findAmong(eastAsianParts, run, found::add);
        }
      }
    }
    return found;
  }

  private void find(String squeezed, Consumer<Listed> found) {
    byLetters.getOrDefault(squeezed, List.of()).forEach(found);
    findAmong(wholeStems, squeezed, found);
  }

  private static void findAmong(List<Stem> stems, String text, Consumer<Listed> found) {
    for (Stem stem : stems) {
      if (stem.fits(text)) {
        found.accept(stem.listed());
      }
    }
  }

  private void read(String file, int language) {
    Words heading = null;
    for (String line : lines(file)) {
      if (line.startsWith("[")) {
        String name = line.substring(1, line.length() - 1);
        heading = Words.valueOf(name.replace(' ', '_').toUpperCase(Locale.ROOT));
        continue;
      }
      String[] entries = line.split(",", -1);
      for (String entry : entries) {
        if (heading == Words.SAME_WORD) {
          synonyms.put(Text.squeeze(entry), Text.squeeze(entries[0]));
        } else {
          add(entry.strip(), requireNonNull(heading, file), language);
        }
      }
    }
  }

  private void add(String entry, Words heading, int language) {
    Matcher choice = entry.indexOf('{') < 0 ? null : CHOICE.matcher(entry);
    if (choice != null && choice.find()) {
      for (String part : choice.group(1).split("\\|", -1)) {
        String expanded = entry.substring(0, choice.start()) + part + entry.substring(choice.end());
        add(expanded, heading, language);
      }
      return;
    }
    String letters = Text.squeeze(entry);
    if (letters.isEmpty()) {
      return;
    }
    boolean isEastAsian = Text.isEastAsian(letters.charAt(0));
    // A value in these scripts cannot be mistaken for another language's.
    boolean hasOwnScript = isEastAsian || Text.isCyrillicOrArabic(letters.charAt(0));
    Listed listed =
        new Listed(entry, heading, hasOwnScript && !heading.isOfNames() ? ENGLISH : language);
    // East Asian scripts put no spaces between the words of a name.
    boolean anywhere = heading.isPartOfName && isEastAsian;
    boolean openStart = anywhere || entry.startsWith("*");
    boolean openEnd = anywhere || entry.endsWith("*");
    if (openStart || openEnd) {
      List<Stem> stems = anywhere ? eastAsianParts : heading.isPartOfName ? partStems : wholeStems;
      stems.add(new Stem(letters, openStart, openEnd, listed));
    } else {
      byLetters.computeIfAbsent(letters, unknown -> new ArrayList<>(1)).add(listed);
    }
  }

  private static List<String> lines(String file) {
    try (InputStream in = requireNonNull(WordLists.class.getResourceAsStream(file), file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(String::strip)
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
