package io.headcount.rules.text;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How users' text is trimmed, compared and shown. */
public final class Text {

  private static final int LONGEST_QUOTE = 80;
  private static final int WIDEST_ALIGNED = 48;
  private static final char LAST_ACCENT = 0x36F;
  private static final Pattern SPACES =
      Pattern.compile("[\\s\\p{Z}\\u200B\\u200E\\u200F\\u2060\\uFEFF]+");

  private Text() {}

  /** Also true of the no-break and zero-width spaces that come with pasted cells. */
  public static boolean isSpace(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r');
    }
    return Character.isSpaceChar(c)
        || c == 0x200B
        || c == 0x200E
        || c == 0x200F
        || c == 0x2060
        || c == 0xFEFF;
  }

  public static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  /** Equal for texts that differ only in case or Unicode form. */
  public static String fold(String text) {
    if (isAscii(text)) {
      return text.toUpperCase(Locale.ROOT);
    }
    // Lower case first: the upper case of ß is SS, but that of ẞ is itself.
    String lower = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return Normalizer.normalize(lower.toUpperCase(Locale.ROOT), Normalizer.Form.NFKC);
  }

  /** Each run of white space as one space. */
  public static String singleSpaced(String trimmed) {
    for (int i = 0; i < trimmed.length(); i++) {
      char c = trimmed.charAt(i);
      if (c == ' ' ? i > 0 && trimmed.charAt(i - 1) == ' ' : isSpace(c)) {
        return SPACES
            .matcher(trimmed)
            .replaceAll(run -> run.group().codePoints().anyMatch(Text::isVisibleSpace) ? " " : "");
      }
    }
    return trimmed;
  }

  /** Keeps only lower-case letters and digits without accents, to compare names and words. */
  public static String squeeze(String text) {
    boolean ascii = isAscii(text);
    String lower =
        ascii
            ? text.toLowerCase(Locale.ROOT)
            : Normalizer.normalize(fold(text).toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    StringBuilder kept = new StringBuilder(lower.length());
    for (int i = 0; i < lower.length(); i++) {
      char c = plain(lower.charAt(i));
      if (isArabicSign(c)) {
        continue;
      }
      // The marks of other scripts make other letters, as in Japanese.
      if (Character.isLetterOrDigit(c)
          || Character.isSurrogate(c)
          || (c > LAST_ACCENT && Character.getType(c) == Character.NON_SPACING_MARK)) {
        kept.append(c);
      }
    }
    return ascii ? kept.toString() : Normalizer.normalize(kept, Normalizer.Form.NFC);
  }

  /** The letter that is typed in place of one that Unicode does not take apart. */
  private static char plain(char c) {
    return switch (c) {
      case 'ł' -> 'l';
      case 'đ', 'ð' -> 'd';
      case 'ø' -> 'o';
      case '\u0671' -> '\u0627'; // alef wasla: alef
      case '\u0629' -> '\u0647'; // ta marbuta: ha
      case '\u0649', '\u06CC' -> '\u064A'; // alef maqsura and Persian ya: ya
      case '\u06A9' -> '\u0643'; // Persian kaf: kaf
      default -> c;
    };
  }

  /** True of hamza, the stroke that stretches a word, and the vowel signs: all may be left out. */
  private static boolean isArabicSign(char c) {
    return c == 0x621 || c == 0x640 || (c >= 0x64B && c <= 0x65F) || c == 0x670;
  }

  public static boolean isCyrillicOrArabic(int c) {
    return (c >= 0x400 && c <= 0x4FF) || (c >= 0x600 && c <= 0x6FF);
  }

  /** True of a letter of Korean, Japanese or Chinese. */
  public static boolean isEastAsian(int c) {
    return (c >= 0x3040 && c <= 0xD7AF)
        || (c >= 0x1100 && c <= 0x11FF)
        || (c >= 0xF900 && c <= 0xFAFF);
  }

  /** A cell as a message shows it. */
  public static String inColumn(String value, String column) {
    return quote(value) + " in column " + quote(column);
  }

  /** Refers to a cell whose value a message must not show, such as a date of birth. */
  public static String hiddenInColumn(String column) {
    return "the value in column " + quote(column);
  }

  /** A value as a message shows it: in quotes, printable, and cut short if long. */
  public static String quote(String value) {
    boolean isLong = value.length() > LONGEST_QUOTE;
    return '"' + printable(isLong ? value.substring(0, LONGEST_QUOTE) + "..." : value) + '"';
  }

  /** Spells out the characters that would act on a terminal or reorder a line. */
  public static String printable(String text) {
    return printable(text, "");
  }

  /** Spells out control characters, except those in {@code allowed}. */
  public static String printable(String text, String allowed) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isControl(c) && allowed.indexOf(c) < 0) {
        shown.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  public static boolean isControl(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || c == 0xFFFE
        || c == 0xFFFF;
  }

  /** Hides each secret, the longest first, so that none leaves a part of another showing. */
  public static String masked(String message, Collection<String> secrets) {
    String masked = message;
    for (String secret :
        secrets.stream().sorted(Comparator.comparing(String::length).reversed()).toList()) {
      masked = masked.replace(secret, "******");
    }
    return masked;
  }

  /** A number with thousands separators, whatever the machine's locale. */
  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** A number with its noun, such as "1 person" or "1,200 people". */
  public static String count(long number, String one, String several) {
    return number(number) + " " + (number == 1 ? one : several);
  }

  /** A text with its first letter in upper case. */
  public static String capitalized(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** The first of a list, and how many more there are. */
  public static String few(List<String> all, int most, String between) {
    return all.stream().limit(most).collect(joining(between))
        + (all.size() > most ? " and " + (all.size() - most) + " more" : "");
  }

  /** Pads rows of cells into aligned lines. A very long cell shifts only its own line. */
  public static List<String> aligned(List<List<String>> rows) {
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int at = 0; at < row.size(); at++) {
        int padding = Math.max(0, width(rows, at) - row.get(at).length());
        line.append(row.get(at)).append(" ".repeat(padding + 2));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  private static int width(List<List<String>> rows, int column) {
    IntStream lengths = rows.stream().mapToInt(row -> row.get(column).length());
    return lengths.filter(length -> length <= WIDEST_ALIGNED).max().orElse(0);
  }

  private static boolean isVisibleSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  public static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
