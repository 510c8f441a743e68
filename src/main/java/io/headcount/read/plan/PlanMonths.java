package io.headcount.read.plan;

import io.headcount.read.schema.DateOptions;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateText;
import io.headcount.rules.words.Words;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a plan's months. */
final class PlanMonths {
  /** The year and month that a text names. Each is 0 if the text does not name it. */
  private record ParsedMonth(int year, int month) {}

  private static final int UNSURE = -1;

  /** From this number up, two digits after a month may be its last day and not a year. */
  private static final int SHORTEST_MONTH = 28;

  private static final Pattern NAME = Pattern.compile("(\\p{L}{3,10})[-./ '’]*(\\d\\d)?");
  private static final Pattern YEAR =
      Pattern.compile("(?:(?<!\\d)20|FY ?|(?<=\\d)[-/])(\\d\\d)\\b");

  /** When a plan was printed or approved says nothing of the year that it is for. */
  private static final Pattern DATE =
      Pattern.compile("\\d+[-./]\\w+[-./]\\d+|(?<![-–\\p{L}]|[-–] )(\\p{L}+)(?: \\d+,)? 20\\d\\d");

  private final PlanTable table;
  private final DateOptions options;
  private final Map<String, ParsedMonth> seen = new HashMap<>();
  private final TreeSet<YearMonth> inOrder = new TreeSet<>();
  private final int titleYear;

  PlanMonths(PlanTable table, DateOptions options) {
    this.table = table;
    this.options = options;
    List<Integer> years = yearsIn(table.title());
    // A fiscal year that runs from January to December is the calendar's.
    List<ParsedMonth> across = table.header().names().stream().map(this::parse).toList();
    boolean isCalendar = across.containsAll(List.of(new ParsedMonth(0, 1), new ParsedMonth(0, 12)));
    boolean isSure = years.size() == 1 && (isCalendar || !table.titleHas(Words.FISCAL));
    titleYear = isSure ? years.get(0) : 0;
  }

  /**
   * The calendar years that the title and some columns' names, or else the file's name, may mean. A
   * fiscal year may be named for the one in which it begins or ends.
   */
  List<Integer> yearsOf(Collection<String> columns) {
    List<String> inside = Stream.concat(table.title().stream(), columns.stream()).toList();
    String fileName = table.source().file().file().path().getName().replace('_', ' ');
    List<String> texts = yearsIn(inside).isEmpty() ? List.of(fileName) : inside;
    List<Integer> years = yearsIn(texts);
    boolean isFiscal = texts.stream().anyMatch(text -> Keywords.of(text).has(Words.FISCAL));
    return isFiscal && years.size() == 1
        ? List.of(years.get(0) - 1, years.get(0), years.get(0) + 1)
        : years;
  }

  private List<Integer> yearsIn(List<String> texts) {
    String text =
        DATE.matcher(Text.fold(String.join("\n", texts)))
            .replaceAll(it -> it.group(1) == null || isMonth(it.group(1)) ? "" : "$0");
    return YEAR.matcher(text)
        .results()
        .map(it -> 2000 + Integer.parseInt(it.group(1)))
        .distinct()
        .toList();
  }

  /** Whether a text names a month, alone or as in "Budget Jan 2025". */
  boolean isMonth(String text) {
    return parse(text).month() != 0;
  }

  /** Call this in the order of the file, since months that go backwards put the year in doubt. */
  YearMonth of(String text) {
    ParsedMonth when = parse(text);
    int year = when.year() == 0 ? titleYear : when.year();
    String fault = " has no sure year: the title names none, several or a fiscal one.";
    if (when.month() == UNSURE) {
      String cause = Text.quote(text) + " reads as two dates.";
      throw table.refusal(
          wording -> cause + " Say which with " + wording.of(Setting.DATE_ORDER) + ".");
    } else if (when.month() == 0) {
      fault = " is no month.";
    } else if (year != 0) {
      YearMonth month = YearMonth.of(year, when.month());
      // If months go backwards, a new year may have begun, or the 31 of "Jan 31" may be a day.
      boolean isSure =
          when.year() != 0 && (year % 100 < SHORTEST_MONTH || text.contains("" + year));
      if (isSure || !inOrder.add(month) || inOrder.last().equals(month)) {
        return month;
      }
      fault = " comes after a later month, so its year is not sure.";
    }
    throw table.refusal(Text.quote(text) + fault + " Write it like Jan 2025.");
  }

  private ParsedMonth parse(String text) {
    return seen.computeIfAbsent(text, key -> read(Text.fold(Keywords.of(text).rest())));
  }

  private ParsedMonth read(String text) {
    SnapshotDates months = new SnapshotDates(options);
    DateText date = options.parser().parse(text);
    List<LocalDate> days = date.isDate() ? date.dates() : months.ofMonth(text).stream().toList();
    if (date instanceof DateText.Numeric numeric) {
      LocalDate stated = options.order() == null ? null : numeric.readings().get(options.order());
      days = stated == null ? numeric.possible(false) : List.of(stated);
    }
    Matcher name = NAME.matcher(text);
    if (days.isEmpty() && name.matches()) {
      int month = months.ofMonth(name.group(1) + " 2000").map(LocalDate::getMonthValue).orElse(0);
      return new ParsedMonth(
          name.group(2) == null ? 0 : 2000 + Integer.parseInt(name.group(2)), month);
    }
    return days.size() == 1
        ? new ParsedMonth(days.get(0).getYear(), days.get(0).getMonthValue())
        : new ParsedMonth(0, days.isEmpty() ? 0 : UNSURE);
  }
}
