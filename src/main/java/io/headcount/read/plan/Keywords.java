package io.headcount.read.plan;

import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The plan's keywords in a title, a column's name or a cell. A word such as "excludes" begins a
 * note, and ends the search.
 *
 * @param meanings what all the keywords mean
 * @param keywords the keywords of the kinds that were asked for, as they are written
 * @param rest the text without those keywords
 */
record Keywords(Set<Words> meanings, String keywords, String rest) {
  private static final Set<Words> OF_NUMBERS = EnumSet.range(Words.PLAN, Words.MONEY);
  private static final Set<Words> OF_PLANS = EnumSet.range(Words.PLAN, Words.NOTE);
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|[\\p{Sc}%]");

  /** Asks for the keywords that say what a number is, such as "Budget" or "FTE". */
  static Keywords of(String text) {
    return of(text, OF_NUMBERS);
  }

  /** The longest phrase wins, so that "cost centre" is not read as "cost". */
  static Keywords of(String text, Set<Words> kinds) {
    List<MatchResult> words = WORD.matcher(text).results().toList();
    Set<Words> meanings = EnumSet.noneOf(Words.class);
    String keywords = "";
    String rest = text;
    for (int from = 0, to; from < words.size() && !meanings.contains(Words.NOTE); from = to) {
      Set<Words> found;
      String run;
      to = Math.min(words.size(), from + 3) + 1;
      do {
        run = text.substring(words.get(from).start(), words.get(--to - 1).end());
        found = run.matches("[\\p{Sc}%]") ? EnumSet.of(Words.MONEY) : Words.of(run);
        found.retainAll(OF_PLANS);
      } while (found.isEmpty() && to > from + 1);
      meanings.addAll(found);
      if (!Collections.disjoint(found, kinds)) {
        keywords = (keywords + " " + run).strip();
        rest = rest.replaceFirst(Pattern.quote(run), "");
      }
    }
    return new Keywords(
        meanings, keywords, rest.replaceAll("^[\\p{P} ]+|[\\p{P} ]+$", "").replace('_', '-'));
  }

  boolean has(Words... any) {
    return !Collections.disjoint(meanings, List.of(any));
  }

  boolean isOnlyKeywords() {
    return !keywords.isEmpty() && rest.matches("\\P{L}*");
  }
}
