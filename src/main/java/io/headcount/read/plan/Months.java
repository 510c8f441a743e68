package io.headcount.read.plan;

import io.headcount.read.schema.DateOptions;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateText;
import io.headcount.rules.words.Words;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a plan's months. */
final class Months {
  /** What one text tells; 0 for what it does not. */
  private record When(int year, int month) {}

  private static final int UNSURE = -1;

  /** From here on, two digits after a month may be its last day. */
  private static final int SHORTEST_MONTH = 28;

  private static final Pattern NAME = Pattern.compile("(\\p{L}{3,10})[-./ '’]*(\\d\\d)?");
  private static final Pattern YEAR =
      Pattern.compile("(?:(?<!\\d)20|FY ?|(?<=\\d)[-/])(\\d\\d)\\b");

  /** When a plan was printed or approved says nothing of the year that it is for. */
  private static final Pattern DATE =
      Pattern.compile("\\d+[-./]\\w+[-./]\\d+|(?<![-–\\p{L}]|[-–] )(\\p{L}+)(?: \\d+,)? 20\\d\\d");

  private final Sheet sheet;
  private final DateOptions options;
  private final Map<String, When> seen = new HashMap<>();
  private final TreeSet<YearMonth> inOrder = new TreeSet<>();
  private final int titleYear;

  Months(Sheet sheet, DateOptions options) {
    this.sheet = sheet;
    this.options = options;
    String title = Text.fold(String.join("\n", sheet.title()));
    title =
        DATE.matcher(title).replaceAll(it -> it.group(1) == null || is(it.group(1)) ? "" : "$0");
    List<String> years = YEAR.matcher(title).results().map(it -> it.group(1)).distinct().toList();
    // A fiscal year that runs from January to December is the calendar's.
    List<When> across = sheet.header().names().stream().map(this::in).toList();
    boolean isCalendar = across.containsAll(List.of(new When(0, 1), new When(0, 12)));
    boolean isSure = years.size() == 1 && (isCalendar || !sheet.titleHas(Words.FISCAL));
    titleYear = isSure ? 2000 + Integer.parseInt(years.get(0)) : 0;
  }

  /** Also as in "Budget Jan 2025". */
  boolean is(String text) {
    return in(text).month() != 0;
  }

  /** Ask in the order of the file. */
  YearMonth of(String text) {
    When when = in(text);
    int year = when.year() == 0 ? titleYear : when.year();
    String fault = " has no sure year: the title names none, several or a fiscal one.";
    if (when.month() == UNSURE) {
      throw sheet.refusal(Text.quote(text) + " reads as two dates. Say which with --date-order.");
    } else if (when.month() == 0) {
      fault = " is no month.";
    } else if (year != 0) {
      YearMonth month = YearMonth.of(year, when.month());
      // A year may have turned, and "Jan 31" before "Feb 28" is a day.
      boolean isSure =
          when.year() != 0 && (year % 100 < SHORTEST_MONTH || text.contains("" + year));
      if (isSure || !inOrder.add(month) || inOrder.last().equals(month)) {
        return month;
      }
      fault = " comes after a later month, so its year is not sure.";
    }
    throw sheet.refusal(Text.quote(text) + fault + " Write it like Jan 2025.");
  }

  private When in(String text) {
    return seen.computeIfAbsent(text, key -> read(Text.fold(Caption.of(text).rest())));
  }

  private When read(String text) {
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
      return new When(name.group(2) == null ? 0 : 2000 + Integer.parseInt(name.group(2)), month);
    }
    return days.size() == 1
        ? new When(days.get(0).getYear(), days.get(0).getMonthValue())
        : new When(0, days.isEmpty() ? 0 : UNSURE);
  }
}
