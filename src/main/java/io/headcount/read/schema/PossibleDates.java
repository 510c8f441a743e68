package io.headcount.read.schema;

import io.headcount.read.format.Memo;
import io.headcount.rules.Span;
import io.headcount.rules.time.DateText;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds dates in a column that may hold anything, even dates too vague to count by. */
public final class PossibleDates {

  /** A month's name in any language, a month alone, or a date in another calendar. */
  private static final Pattern DATE_LIKE =
      Pattern.compile(
          "(?:(?:\\d{1,2}[-/. ]{1,2})?\\p{L}[\\p{L}\\p{M}]{2,11}[-/., ]{1,2}|(?:0?[1-9]|1[0-2])[-/.])(?<yearLast>(?:19|20)\\d\\d)(?: ?\\p{L}\\.?)?"
              + "|(?<yearFirst>(?:19|20)\\d\\d)(?:[-/.](?:0[1-9]|1[0-2])| ?[년年] ?\\d{1,2} ?[월月])"
              + "|(?:1\\d\\d|25\\d\\d)[-/.]\\d{1,2}[-/.]\\d{1,2}|\\d{1,2}[-/.]\\d{1,2}[-/.]25\\d\\d");

  private static final int SHORTEST = 6;
  private static final Pattern TWO_DIGIT_YEAR = Pattern.compile("(?:(?!\\d{4}).)*(?:\\s.*)?");

  private final DateTexts texts;
  private final Memo<Optional<Span>> days = new Memo<>(this::read);

  public PossibleDates(DateOptions options) {
    this.texts = new DateTexts(options);
  }

  /** The earliest and the latest day that a cell can mean, if it is a date. */
  public Optional<Span> of(CharSequence cell) {
    return hasTheShape(cell) || texts.isSerial(cell) ? days.of(cell.toString()) : Optional.empty();
  }

  /** A quick test before parsing: a date's first digits are a day, a month, a year or all. */
  public static boolean hasTheShape(CharSequence cell) {
    if (cell.length() < SHORTEST) {
      return false;
    }
    int from = 0;
    while (from < cell.length() && !Character.isDigit(cell.charAt(from))) {
      from++;
    }
    int to = from;
    while (to < cell.length() && Character.isDigit(cell.charAt(to))) {
      to++;
    }
    return Integer.bitCount(to - from) == 1
        || (to - from == 3 && from == 0)
        || (cell.charAt(0) == '/' && cell.toString().startsWith("/Date("));
  }

  public static boolean hasTwoDigitYear(String cell) {
    return TWO_DIGIT_YEAR.matcher(cell).matches();
  }

  public boolean isDate(String cell) {
    return of(cell).isPresent();
  }

  public boolean isNoDate(String cell) {
    return texts.parse(cell, true) instanceof DateText.Absent;
  }

  /** Whether a cell is 31 December 12 or 99, which may be the "no end" year 4712 or 9999. */
  public boolean mayBeCutShort(String cell) {
    Predicate<LocalDate> is12Or99 = date -> Set.of(12, 99).contains(date.getYear() % 100);
    Predicate<LocalDate> endsYear = date -> date.getDayOfYear() == date.lengthOfYear();
    return hasTwoDigitYear(cell)
        && texts.parse(cell, true).dates().stream().anyMatch(endsYear.and(is12Or99));
  }

  private Optional<Span> read(String cell) {
    if (cell.chars().filter(Character::isDigit).count() < 3) {
      return Optional.empty();
    }
    DateText text = texts.parse(cell, true);
    if (text.isDate()) {
      List<LocalDate> dates =
          text instanceof DateText.Numeric numeric ? numeric.possible(false) : text.dates();
      return Optional.of(
          dates.isEmpty() ? Span.ANY_DAY : Span.of(Collections.min(dates), Collections.max(dates)));
    }
    Matcher rough = DATE_LIKE.matcher(cell);
    if (text instanceof DateText.Absent || !rough.matches()) {
      return Optional.empty();
    }
    String year = Objects.toString(rough.group("yearLast"), rough.group("yearFirst"));
    return Optional.of(
        year == null
            ? Span.ANY_DAY
            : Span.of(LocalDate.parse(year + "-01-01"), LocalDate.parse(year + "-12-31")));
  }
}
