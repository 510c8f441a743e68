package io.headcount.read.discovery;

import io.headcount.rules.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a word in a plan's title, header or labels can mean. */
enum PlanWord {
  PLAN("plan planned budget budgeted target approved authorized authorised aop soll presupuesto"),
  HEADS("headcount headcounts hc heads positions employees staff people count kopfe effectif"),
  FTE("fte ftes fulltimeequivalent fulltimeequivalents wte vza vze etp"),
  FORECAST("forecast fcst fc reforecast outlook stretch best worst upside downside prognose"),
  NO_PLAN(
      "actual actuals act ist current prior previous py ly variance var vs diff difference delta"
          + " gap change growth hires leavers attrition open vacant vacancies filled hours percent"),
  MONEY("cost costs salary salaries pay payroll wages spend expense usd eur gbp chf keur kosten"),
  CODE("id code costcenter costcentre cc kostenstelle grade level"),
  SCENARIO("scenario version measure metric kpi szenario"),
  NOTE("note notes comment comments remark remarks"),
  MONTH("month monat mois mes"),
  QUARTER("quarter qtr quartal"),
  PERIOD("period date asof year jahr annee ano periode datum"),
  FISCAL("fy fiscal financialyear gj geschaftsjahr"),
  ALL("all"),
  /** After "Total", these make the name of a department. */
  NO_TOTAL("reward rewards quality compensation");

  /** These say what a number is. */
  static final Set<PlanWord> OF_NUMBERS = Set.of(PLAN, HEADS, FTE, FORECAST, NO_PLAN, MONEY);

  private static final Pattern WORD =
      Pattern.compile(
          "(?i:head.?counts?|cost.?cent[er]+|full.time.equivalents?|financial.year|as.of|ftes)"
              + "(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|[\\p{Sc}%]");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> words;

  PlanWord(String words) {
    this.words = List.of(words.split(" ", -1));
  }

  static Set<PlanWord> within(String text) {
    Set<PlanWord> found = EnumSet.noneOf(PlanWord.class);
    WORD.matcher(text).results().forEach(word -> found.addAll(of(word.group())));
    return found;
  }

  /** The text without its words of these kinds. */
  static String without(Set<PlanWord> kinds, String text) {
    return WORD.matcher(text)
        .replaceAll(
            word ->
                of(word.group()).stream().anyMatch(kinds::contains)
                    ? ""
                    : Matcher.quoteReplacement(word.group()));
  }

  /** The words of a text that say what a number is. */
  static List<String> ofNumbers(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group())
        .filter(word -> of(word).stream().anyMatch(OF_NUMBERS::contains))
        .toList();
  }

  static boolean any(String text, PlanWord... kinds) {
    return Stream.of(kinds).anyMatch(within(text)::contains);
  }

  private static List<PlanWord> of(String word) {
    String letters = Text.squeeze(word);
    return letters.isEmpty()
        ? List.of(word.equals("%") ? NO_PLAN : MONEY)
        : Stream.of(values()).filter(kind -> kind.words.contains(letters)).toList();
  }
}
