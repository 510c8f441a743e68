package io.headcount.read.schema;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Refusal;
import io.headcount.rules.time.DateParser;
import io.headcount.rules.time.DateText;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The day of a snapshot, from a cell or from a file's path. A month alone means its last day. */
public final class SnapshotDates {

  private static final String YEAR = "(?:19|20|21)\\d\\d";
  private static final String MONTH = "(?:0[1-9]|1[0-2])";
  private static final String DAY = "(?:0[1-9]|[12]\\d|3[01])";

  private static final Pattern PARTITIONS =
      Pattern.compile(
          "(?i)(?:(?:year|yyyy|y)=)?(%s)/(?:(?:month|mm|m)=)?(\\d{1,2}|\\p{L}{3,10})"
                  .formatted(YEAR)
              + "(?:/(?:(?:day|dd|d)=)?(\\d{1,2}))?(?=/|\\.[a-z])");
  private static final String AFTER_YEAR =
      "[-. ]\\d{1,2}[-. ]\\d{1,2}(?!\\d)|%s%s(?=(?:\\d{4}|\\d{6})?(?!\\d))".formatted(MONTH, DAY)
          + "| ?[년年] ?\\d{1,2} ?[월月] ?\\d{1,2} ?[일日]";
  private static final String BEFORE_YEAR =
      "\\d{1,2}[-. ]\\d{1,2}[-. ]|(?<!(?<!\\p{L})[vV])\\d{1,2}[-. ]{0,2}\\p{L}{3,10}[-. ]{0,2}"
          + "|(?<!\\p{L})\\p{L}{3,9}[-. ]\\d{1,2},?[- ]";
  private static final Pattern FULL_DATE =
      Pattern.compile(
          "(?<!\\d)(?:%s(?:%s)|(?:%s)%s(?!\\d))".formatted(YEAR, AFTER_YEAR, BEFORE_YEAR, YEAR));
  private static final Pattern YEAR_MONTH_NAME_DAY =
      Pattern.compile("(?<!\\d)(" + YEAR + ")[-. ]?(\\p{L}{3,10})[-. ]?(\\d{1,2})(?!\\d)");

  /** Skips 01, which is also a month's first day. Numbered months show in February anyway. */
  private static final Pattern NUMBER_THEN_NAME = Pattern.compile("(?!01)\\d\\d[-. ]{1,2}\\p{L}");

  /** Letters to ignore, such as the "st" of "1st March" and the "de" of "marzo de 2024". */
  private static final Pattern FILLER =
      Pattern.compile("(?i)(?<=\\d)(?:st|nd|rd|th|er)(?!\\p{L})|[- ]de(?=[- ])");

  private static final Pattern YEAR_THEN_MONTH =
      Pattern.compile(
          "(?<!\\d)(%s)(?:[-./ ](\\d{1,2})(?!\\d)|[Mm]?(%s)(?!\\d)".formatted(YEAR, MONTH)
              + "| ?[년年] ?(\\d{1,2}) ?[월月]|[-./ ]?(\\p{L}{3,10})(?!\\p{L}))");
  private static final Pattern MONTH_THEN_YEAR =
      Pattern.compile(
          "(?<![\\p{L}\\d])(?:(\\d{1,2})[-./ ]|(\\p{L}{3,10})[-./ ]{0,2})(" + YEAR + ")(?!\\d)");

  private final DateOptions options;
  private final DateParser parser;

  public SnapshotDates(DateOptions options) {
    this.options = options;
    this.parser = options.parser();
  }

  /**
   * Every day that a path may give. A folder like {@code dt=2024-03-31} says it best, then the
   * file's own name, and then the nearest folder.
   */
  public static List<LocalDate> inPath(String path, DateOptions options) {
    SnapshotDates dates = new SnapshotDates(options);
    List<String> parts = List.of(path.replace('\\', '/').split("/", -1));
    List<LocalDate> days = List.of();
    for (int at = parts.size() - 1; at >= 0 && days.isEmpty(); at--) {
      days = parts.get(at).contains("=") ? dates.inName(parts.get(at)) : days;
    }
    for (int at = parts.size() - 1; at >= 0 && days.isEmpty(); at--) {
      List<LocalDate> named = dates.inName(parts.get(at));
      String rest = String.join("/", parts.subList(at, parts.size()));
      days = named.isEmpty() ? dates.inPartitions(rest) : named;
    }
    return days;
  }

  /** Every day that the whole dates in a name or a title may be. A month alone is none. */
  public static List<LocalDate> wholeDatesIn(String text, DateOptions options) {
    return new SnapshotDates(options).wholeDatesIn(plain(text.replace('/', '-')));
  }

  /**
   * The day of a file that must be a snapshot.
   *
   * @throws Refusal if its path gives none, or several
   */
  public static LocalDate theOnly(List<LocalDate> days, String path) {
    if (days.size() != 1) {
      String either = days.stream().map(LocalDate::toString).collect(joining(" or "));
      throw new Refusal(
          path
              + (days.isEmpty()
                  ? " has no date in its name or its folder's"
                  : " could be of " + either)
              + ", so it is no sure snapshot. Name it like staff-2024-03-31.csv or staff-2024-03.csv, or leave it out.");
    }
    return days.get(0);
  }

  /** The last day of the month, if the whole cell is a month. */
  public Optional<LocalDate> ofMonth(String cell) {
    return YEAR_THEN_MONTH.matcher(cell).matches() || MONTH_THEN_YEAR.matcher(cell).matches()
        ? monthsIn(cell).stream().findFirst()
        : Optional.empty();
  }

  /** Reads a path that starts like 2024/03/31/, year=2024/month=3/ or 2024/March.csv. */
  private List<LocalDate> inPartitions(String path) {
    Matcher found = PARTITIONS.matcher(path);
    if (!found.lookingAt()) {
      return List.of();
    }
    List<LocalDate> month = lastDayOf(found.group(1), found.group(2));
    return found.group(3) == null ? month : onDay(month, found.group(3));
  }

  private static List<LocalDate> onDay(List<LocalDate> lastDays, String day) {
    int number = Integer.parseInt(day);
    return lastDays.stream()
        .filter(last -> number >= 1 && number <= last.getDayOfMonth())
        .map(last -> last.withDayOfMonth(number))
        .toList();
  }

  /** In "03 March 2024" the number may be the day, or be there to sort the months. */
  private List<LocalDate> inFullDate(String date) {
    List<LocalDate> days = readings(parser.parse(date));
    return days.size() == 1
            && NUMBER_THEN_NAME.matcher(date).lookingAt()
            && days.get(0).getDayOfMonth() == days.get(0).getMonthValue()
        ? List.of(days.get(0), days.get(0).with(TemporalAdjusters.lastDayOfMonth()))
        : days;
  }

  private static String plain(String name) {
    return FILLER.matcher(name.replace('_', '-')).replaceAll("");
  }

  private List<LocalDate> inName(String written) {
    List<LocalDate> days = wholeDatesIn(plain(written));
    return days.isEmpty() ? monthsIn(plain(written)) : days;
  }

  private List<LocalDate> wholeDatesIn(String name) {
    List<LocalDate> days = List.of();
    Matcher date = FULL_DATE.matcher(name);
    // What only looks like a date, as "4-staff-2025" does, must not use up the year of a real one.
    for (int from = 0; date.find(from); ) {
      List<LocalDate> found = inFullDate(date.group());
      days = Stream.concat(days.stream(), found.stream()).distinct().toList();
      from = found.isEmpty() ? date.start() + 1 : date.end();
    }
    Matcher yearFirst = YEAR_MONTH_NAME_DAY.matcher(name);
    if (days.isEmpty() && yearFirst.find()) {
      days = onDay(lastDayOf(yearFirst.group(1), yearFirst.group(2)), yearFirst.group(3));
    }
    return days;
  }

  private List<LocalDate> readings(DateText text) {
    if (text instanceof DateText.Numeric date) {
      LocalDate stated = options.order() == null ? null : date.readings().get(options.order());
      return stated == null ? date.possible(false) : List.of(stated);
    }
    return text.dates();
  }

  private List<LocalDate> monthsIn(String text) {
    List<LocalDate> yearFirst =
        findAll(YEAR_THEN_MONTH, text, found -> lastDayOf(found.group(1), month(found, 2)));
    return yearFirst.isEmpty()
        ? findAll(MONTH_THEN_YEAR, text, found -> lastDayOf(found.group(3), month(found, 1)))
        : yearFirst;
  }

  /** Each way to write a month has its own group, from {@code group} on, and one has matched. */
  private static String month(MatchResult found, int group) {
    return found.group(group) == null ? month(found, group + 1) : found.group(group);
  }

  private static List<LocalDate> findAll(
      Pattern pattern, String text, Function<MatchResult, List<LocalDate>> read) {
    return pattern.matcher(text).results().map(read).flatMap(List::stream).distinct().toList();
  }

  private List<LocalDate> lastDayOf(String year, String month) {
    String first =
        Character.isDigit(month.charAt(0)) ? year + "-" + month + "-01" : "1 " + month + " " + year;
    return parser.parse(first).dates().stream()
        .map(day -> day.withDayOfMonth(day.lengthOfMonth()))
        .toList();
  }
}
