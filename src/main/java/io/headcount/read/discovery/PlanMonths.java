package io.headcount.read.discovery;

import io.headcount.read.schema.DateOptions;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.DateOrder;
import io.headcount.rules.DateParser;
import io.headcount.rules.DateText;
import io.headcount.rules.Text;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the months, quarters and years of a plan. */
final class PlanMonths {
  static final int UNKNOWN = 0;

  /**
   * A period, as far as one or more cells tell it.
   *
   * @param length in months
   * @param month its last; unknown of a date that reads as two
   */
  record When(int length, int year, int month, boolean isFiscal) {
    /** The shorter of two, which takes the other's year if it has none. */
    When and(When other) {
      if (other.length < length) {
        return other.and(this);
      }
      return year != UNKNOWN
          ? this
          : new When(length, other.year, month, isFiscal || other.isFiscal);
    }
  }

  private static final Pattern MONTH =
      Pattern.compile("(\\p{L}{3,10})[-./ '’]*(\\d\\d)?|(0?[1-9]|1[0-2]) ?[월月]");
  private static final Pattern QUARTER =
      Pattern.compile("(?:(20\\d\\d)\\W*)?Q([1-4])(?:\\W*((?:20)?\\d\\d))?");
  private static final Pattern FISCAL =
      Pattern.compile("(?:Q[1-4]\\W*)?FY[-/ '\\d]*(?:Q[1-4])?|20\\d\\d[-/](?:20)?\\d\\d");
  private static final Pattern YEAR =
      Pattern.compile(
          "(?<!\\d)20(\\d\\d)(?!\\d)|(?<=FY\\W?)(\\d\\d)(?!\\d)|(?<=\\d\\d[-/])(\\d\\d)(?!\\d)");

  /** The day on which a plan was printed says nothing of the year that it is for. */
  private static final Pattern DAY =
      Pattern.compile(
          "\\d+[-./]\\d+[-./]\\d+|(?<!\\d)\\d\\d?\\W{1,2}\\p{L}{3,9}\\W20\\d\\d|\\p{L}{3,9} \\d\\d?, 20\\d\\d");

  private final DateParser parser;
  private final SnapshotDates months;
  private final @Nullable DateOrder order;
  private final Map<String, Optional<When>> seen = new HashMap<>();

  /** The order of day and month is the one that the cells prove, or else the stated one. */
  PlanMonths(DateOptions options, List<String> cells) {
    parser = options.parser();
    months = new SnapshotDates(options);
    List<Map<DateOrder, LocalDate>> dates =
        cells.stream()
            .distinct()
            .map(parser::parse)
            .flatMap(
                text ->
                    text instanceof DateText.Numeric date
                        ? Stream.of(date.readings())
                        : Stream.empty())
            .toList();
    List<DateOrder> possible =
        Stream.of(DateOrder.DMY, DateOrder.MDY)
            .filter(one -> dates.stream().allMatch(date -> date.containsKey(one)))
            .toList();
    // 01/02 and 01/03 are the first days of two months, and not two days of January.
    Stream<DateOrder> ofFirstDays =
        possible.stream()
            .filter(
                one ->
                    dates.size() > 1
                        && dates.stream()
                            .allMatch(
                                date ->
                                    Objects.requireNonNull(date.get(one)).getDayOfMonth() == 1));
    order =
        options.order() != DateOrder.YMD && possible.size() == 1
            ? possible.get(0)
            : Stream.concat(Stream.ofNullable(options.order()), ofFirstDays)
                .findFirst()
                .orElse(null);
  }

  /** The year that a title names, if it names just one. */
  static When inTitle(String title) {
    List<Integer> years =
        YEAR.matcher(DAY.matcher(Text.fold(title)).replaceAll(""))
            .results()
            .map(found -> year(found.group()))
            .distinct()
            .toList();
    return new When(
        12, years.size() == 1 ? years.get(0) : UNKNOWN, 12, PlanWord.any(title, PlanWord.FISCAL));
  }

  /** Also as in "Budget Jan 2025". */
  @Nullable When inName(String name) {
    return of(
        PlanWord.without(PlanWord.OF_NUMBERS, name)
            .replaceAll("^[\\p{P}\\s]+|[\\p{P}\\s]+$", "")
            .replace('_', '-'));
  }

  /** The column's name says what a small number or a year is. */
  @Nullable When inCell(String cell, String column) {
    boolean isSmall = cell.matches("\\d\\d?");
    When when =
        of(
            isSmall && PlanWord.any(column, PlanWord.MONTH)
                ? cell + "月"
                : isSmall && PlanWord.any(column, PlanWord.QUARTER) ? "Q" + cell : cell);
    return when != null
            && PlanWord.any(column, PlanWord.FISCAL)
            && (when.length() > 1 || cell.chars().noneMatch(Character::isLetter))
        ? new When(when.length(), UNKNOWN, when.month(), true)
        : when;
  }

  private @Nullable When of(String cell) {
    return seen.computeIfAbsent(cell, text -> Optional.ofNullable(read(Text.fold(text))))
        .orElse(null);
  }

  private @Nullable When read(String text) {
    DateText date = parser.parse(text);
    List<LocalDate> days =
        date instanceof DateText.Numeric numeric
            ? Optional.ofNullable(order)
                .map(numeric.readings()::get)
                .map(List::of)
                .orElse(numeric.possible(false))
            : date.isDate() ? date.dates() : months.ofMonth(text).stream().toList();
    if (!days.isEmpty()) {
      return new When(
          1, days.get(0).getYear(), days.size() > 1 ? UNKNOWN : days.get(0).getMonthValue(), false);
    }
    Matcher parts = MONTH.matcher(text);
    if (parts.matches()) {
      return months
          .ofMonth(Objects.toString(parts.group(1), parts.group(3)) + " 2000")
          .map(day -> new When(1, year(parts.group(2)), day.getMonthValue(), false))
          .orElse(null);
    }
    if (parts.usePattern(QUARTER).matches()) {
      return new When(
          3,
          year(Objects.toString(parts.group(1), parts.group(3))),
          3 * Integer.parseInt(parts.group(2)),
          false);
    }
    if (FISCAL.matcher(text).matches()) {
      return new When(text.contains("Q") ? 3 : 12, inTitle(text).year(), 12, true);
    }
    return text.matches("20\\d\\d") ? new When(12, year(text), 12, false) : null;
  }

  private static int year(@Nullable String digits) {
    return digits == null ? UNKNOWN : 2000 + Integer.parseInt(digits) % 100;
  }
}
