package io.headcount.read.plan;

import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a title, a name or a cell says, up to a word that begins a note.
 *
 * @param known its words of the kinds that were asked for
 * @param rest the text without these
 */
record Caption(Set<Words> says, String known, String rest) {
  private static final Set<Words> OF_NUMBERS = EnumSet.range(Words.PLAN, Words.MONEY);
  private static final Set<Words> OF_PLANS = EnumSet.range(Words.PLAN, Words.NOTE);
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|[\\p{Sc}%]");

  /** With the words that say what a number is. */
  static Caption of(String text) {
    return of(text, OF_NUMBERS);
  }

  /** The longest entry counts, so that a cost centre is no cost. */
  static Caption of(String text, Set<Words> kinds) {
    List<MatchResult> words = WORD.matcher(text).results().toList();
    Set<Words> says = EnumSet.noneOf(Words.class);
    String known = "";
    String rest = text;
    for (int from = 0, to; from < words.size() && !says.contains(Words.NOTE); from = to) {
      Set<Words> found;
      String run;
      to = Math.min(words.size(), from + 3) + 1;
      do {
        run = text.substring(words.get(from).start(), words.get(--to - 1).end());
        found = run.matches("[\\p{Sc}%]") ? EnumSet.of(Words.MONEY) : Words.of(run);
        found.retainAll(OF_PLANS);
      } while (found.isEmpty() && to > from + 1);
      says.addAll(found);
      if (!Collections.disjoint(found, kinds)) {
        known = (known + " " + run).strip();
        rest = rest.replaceFirst(Pattern.quote(run), "");
      }
    }
    return new Caption(
        says, known, rest.replaceAll("^[\\p{P} ]+|[\\p{P} ]+$", "").replace('_', '-'));
  }

  boolean has(Words... any) {
    return !Collections.disjoint(says, List.of(any));
  }

  boolean isAllKnown() {
    return !known.isEmpty() && rest.matches("\\P{L}*");
  }
}
