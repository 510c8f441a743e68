package io.headcount.read.schema;

import io.headcount.rules.Status;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the words of a status cell. */
public final class StatusWords {

  private static final Pattern BETWEEN_PARTS = Pattern.compile(" [-–—] |[-–—] | [-–—]|[(（/:;,|]");
  private static final int LONGEST = 80;
  static final int LONGEST_CODE = 3;

  private StatusWords() {}

  /**
   * Reads a status cell.
   *
   * @param yesMeans what "yes" says in this column: GONE under Attrition, UNSTATED under Status
   */
  public static Status read(String cell, Status yesMeans, Vocabulary words) {
    Set<Words> meaning = meaningOf(cell, words);
    if (yesMeans != Status.UNSTATED && meaning.contains(Words.YES)) {
      return yesMeans;
    }
    if (yesMeans != Status.UNSTATED && meaning.contains(Words.NO)) {
      return yesMeans == Status.GONE ? Status.PRESENT : Status.GONE;
    }
    if (meaning.contains(Words.GONE)
        || (meaning.contains(Words.GONE_EVENT) && !meaning.contains(Words.PRESENT))) {
      return meaning.contains(Words.PRESENT) ? Status.UNSTATED : Status.GONE;
    }
    if (meaning.contains(Words.NEVER)) {
      return Status.NEVER;
    }
    return meaning.contains(Words.PRESENT) || meaning.contains(Words.NOT_YET)
        ? Status.PRESENT
        : Status.UNSTATED;
  }

  /**
   * Whether a cell is an X or a tick, which says yes where the other cells are blank. ✗ and × may
   * say no.
   */
  public static boolean isMark(String cell) {
    return cell.matches("[*xX✓✔☑○●]");
  }

  /** Whether a cell is a status, or terms such as "Full-Time" that say nothing of leaving. */
  public static boolean isKnown(String cell, Status yesMeans, Vocabulary words) {
    return read(cell, yesMeans, words) != Status.UNSTATED
        || meaningOf(cell, words).contains(Words.TERMS);
  }

  /**
   * The headings that list a status. One in parts, such as "T - Terminated (voluntary)", goes by
   * its first word, and is both present and gone if a later part says the opposite.
   */
  public static Set<Words> meaningOf(String cell, Vocabulary words) {
    if (cell.length() > LONGEST) {
      return Set.of();
    }
    Set<Words> whole = words.of(cell);
    if (!Collections.disjoint(whole, Set.of(Words.PRESENT, Words.TERMS, Words.NOT_YET, Words.NEVER))
        || !BETWEEN_PARTS.matcher(cell).find()) {
      return whole;
    }
    List<String> parts =
        BETWEEN_PARTS.splitAsStream(cell).dropWhile(part -> isCode(part, words)).toList();
    Set<Words> meaning = parts.isEmpty() ? whole : words.of(parts.get(0));
    meaning.addAll(whole);
    if (Collections.disjoint(meaning, Set.of(Words.PRESENT, Words.GONE, Words.TERMS))) {
      return meaning;
    }
    for (String part : parts) {
      Set<Words> more = words.of(part);
      if (more.contains(Words.GONE) || more.contains(Words.NEVER)) {
        meaning.add(Words.GONE);
      } else if (more.contains(Words.PRESENT) || more.contains(Words.VOID)) {
        meaning.add(Words.PRESENT);
      }
    }
    return meaning;
  }

  /** True of an event after which the person is still there, such as a transfer or a raise. */
  public static boolean isPresentEvent(String cell, Vocabulary words) {
    return !Collections.disjoint(
        words.of(cell),
        Set.of(
            Words.PRESENT_EVENT, Words.HIRE_EVENT, Words.BOOKKEEPING_EVENT, Words.TRANSFER_EVENT));
  }

  /** Whether an ASCII character may separate the parts of a status. */
  static boolean isSeparator(char c) {
    return "-(/:;,|".indexOf(c) >= 0;
  }

  private static boolean isCode(String part, Vocabulary words) {
    return part.strip().length() <= LONGEST_CODE
        && part.chars().allMatch(c -> c < 0x80)
        && read(part, Status.UNSTATED, words) == Status.UNSTATED;
  }
}
