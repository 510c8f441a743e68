package io.headcount.rules.time;

import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.chrono.JapaneseChronology;
import java.time.chrono.JapaneseEra;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as HR systems and people write them, whatever the machine's locale. */
public final class DateParser {

  private static final int LONGEST = 64;
  private static final int MOST_YEARS_AHEAD = 20;
  private static final DateText ABSENT = new DateText.Absent(false);
  private static final DateText END_OF_TIME = new DateText.Absent(true);
  private static final DateText UNREADABLE = new DateText.Unreadable();

  private static final Set<String> NO_DATE =
      Set.of(
          "",
          "NULL",
          "(NULL)",
          "\\N",
          "N/A",
          "#N/A",
          "NA",
          "NAN",
          "NAT",
          "NONE",
          "FALSE",
          "-",
          "--",
          "–",
          "—",
          "00000000");

  /** The first and last years of databases, spreadsheets and programming languages. */
  private static final Set<Integer> PLACEHOLDER_YEARS =
      Set.of(
          0, 1, 100, 1000, 1601, 1677, 1753, 1800, 1858, 1899, 1900, 2222, 2262, 2999, 3000, 4712,
          8888, 9998, 9999);

  /** Matches an instant as OData writes it. */
  private static final Pattern MILLISECONDS =
      Pattern.compile("/DATE\\((-?\\d{1,15})(?:[+-]\\d{4})?\\)/");

  /** Matches the zone that XML Schema may write after a day. */
  private static final Pattern ZONE_OF_DAY =
      Pattern.compile("(?<=^\\d{4}-\\d\\d-\\d\\d)(?:Z|[+-]\\d\\d:\\d\\d)$");

  private static final Pattern IN_ERA =
      Pattern.compile(
          "(昭和|平成|令和|(?:中華)?民國|[SHR])\\.? ?(元|\\d{1,3}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2}) ?日?");
  private static final Pattern IN_MINGUO =
      Pattern.compile(
          "0?(\\d{2,3}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2}) ?日?|(\\d{2,3})(\\d\\d)(\\d\\d)");
  private static final Pattern TIME_OF_DAY =
      Pattern.compile(
          "(?:T|,? +|(?<=\\d{4}):)(?:(?<half>오전|오후|AM|PM) ?)?"
              + "(?<hour>\\d{1,2})(?::(?<minute>\\d{2})(?::\\d{2})?|\\.(?<dottedMinute>\\d{2})\\.\\d{2})(?:[.,]\\d+)? ?(?<lateHalf>[AP]M)?"
              + " ?(?<zone>Z|[A-Z]{3,4})? ?(?<offset>[+-]\\d{2}(?::?\\d{2})?)?$");
  private static final Pattern WEEKDAY =
      Pattern.compile(
          "^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? +| ?\\([월화수목금토일]\\)$| [월화수목금토일]요일$");
  private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d{2})(\\d{2})(?:\\.0)?");
  private static final Pattern EAST_ASIAN =
      Pattern.compile("(\\d{4}|\\d{2}) ?[년年] ?(\\d{1,2}) ?[월月] ?(\\d{1,2}) ?[일日]");
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/. ] ?(\\d{1,2}|[A-Z]{3,9})[-/. ] ?(\\d{1,2})\\.?");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d{1,2})[-/.] ?(\\d{1,2})[-/.] ?(\\d{4}|\\d{2})\\.?");
  private static final Pattern DAY_THEN_NAME =
      Pattern.compile(
          "(\\d{1,2})(?:ST|ND|RD|TH|ER)?[-/. ]{0,2}(?:DE )?(\\p{L}[\\p{L}\\p{M}.]{1,11}?)[-/., ]{0,3}(?:DE |พ\\.ศ\\. ?)?(\\d{4}|\\d{2})(?: ?Г\\.?)?");
  private static final Pattern NAME_THEN_DAY =
      Pattern.compile(
          "([A-Z]{3,9})[-/. ]{1,2}(\\d{1,2})(?:ST|ND|RD|TH)?[-/., ]{1,2}(\\d{4}|\\d{2})");

  private final int lastYear;
  private final Calendar calendar;

  public DateParser(LocalDate today) {
    this(today, Calendar.GREGORIAN);
  }

  /** A two-digit year is taken to be at most 20 years after {@code today}. */
  public DateParser(LocalDate today, Calendar calendar) {
    this.lastYear = today.getYear() + MOST_YEARS_AHEAD;
    this.calendar = calendar;
  }

  /** Reads a trimmed cell. A time of day, with any zone, is ignored. */
  public DateText parse(String cell) {
    if (cell.length() > LONGEST) {
      return UNREADABLE;
    }
    if (calendar != Calendar.MINGUO && isIso(cell)) {
      return sure(year(cell.substring(0, 4)), cell.substring(5, 7), cell.substring(8));
    }
    String folded = plain(cell);
    if (NO_DATE.contains(folded)
        || (folded.chars().noneMatch(Character::isDigit) && Words.NO_DATE.lists(cell))) {
      return ABSENT;
    }
    String text = WEEKDAY.matcher(TIME_OF_DAY.matcher(folded).replaceFirst("")).replaceFirst("");
    Matcher era = IN_ERA.matcher(text);
    if (era.matches()) {
      int year = era.group(2).equals("元") ? 1 : Integer.parseInt(era.group(2));
      return sure(year + yearBefore(era.group(1)), era.group(3), era.group(4));
    }
    if (calendar == Calendar.MINGUO && era.usePattern(IN_MINGUO).matches()) {
      int first = era.group(1) == null ? 4 : 1;
      int year = Integer.parseInt(era.group(first)) - calendar.offset;
      return sure(year, era.group(first + 1), era.group(first + 2));
    }
    for (Pattern yearMonthDay : List.of(YEAR_FIRST, COMPACT, EAST_ASIAN)) {
      Matcher parts = yearMonthDay.matcher(text);
      if (parts.matches()) {
        // 01002024 is no date in the year 100.
        boolean strayNumber = yearMonthDay.equals(COMPACT) && text.matches("(?:0100|1000).*");
        return strayNumber
            ? UNREADABLE
            : sure(year(parts.group(1)), parts.group(2), parts.group(3));
      }
    }
    Matcher parts = YEAR_LAST.matcher(text);
    if (parts.matches()) {
      return numeric(parts.group(1), parts.group(2), parts.group(3));
    }
    if (parts.usePattern(DAY_THEN_NAME).matches()) {
      return sure(year(parts.group(3)), parts.group(2), parts.group(1));
    }
    if (parts.usePattern(NAME_THEN_DAY).matches()) {
      return sure(year(parts.group(3)), parts.group(1), parts.group(2));
    }
    return UNREADABLE;
  }

  /** The time in a cell that gives its offset from UTC. Names like CST are too ambiguous. */
  public static Optional<OffsetTime> zonedTime(String cell) {
    Matcher time = TIME_OF_DAY.matcher(plain(cell));
    if (!time.find()
        || (time.group("offset") == null
            && !Objects.toString(time.group("zone"), "").matches("Z|UTC|GMT"))) {
      return Optional.empty();
    }
    String half = Objects.toString(time.group("half"), time.group("lateHalf"));
    int hour = Integer.parseInt(time.group("hour"));
    hour = half == null ? hour : hour % 12 + (half.matches("PM|오후") ? 12 : 0);
    String minute = Objects.toString(time.group("minute"), time.group("dottedMinute"));
    try {
      ZoneOffset offset = ZoneOffset.of(Objects.toString(time.group("offset"), "Z"));
      return Optional.of(OffsetTime.of(hour, Integer.parseInt(minute), 0, 0, offset));
    } catch (DateTimeException noSuchTime) {
      return Optional.empty();
    }
  }

  /** Most dates are written like 2024-03-31, and need no pattern. */
  private static boolean isIso(String cell) {
    boolean fits = cell.length() == 10;
    for (int at = 0; fits && at < cell.length(); at++) {
      char c = cell.charAt(at);
      fits = (at == 4 || at == 7) ? c == '-' : c >= '0' && c <= '9';
    }
    return fits;
  }

  /** Folds a cell, and rewrites 2018_06_15 and the forms of OData and XML Schema as ISO dates. */
  private static String plain(String cell) {
    String folded = Text.fold(cell).replace('_', '-');
    Matcher instant = MILLISECONDS.matcher(folded);
    return instant.matches()
        ? Instant.ofEpochMilli(Long.parseLong(instant.group(1))).toString()
        : ZONE_OF_DAY.matcher(folded).replaceFirst("");
  }

  private static int yearBefore(String era) {
    return switch (era) {
      case "昭和", "S" -> yearBefore(JapaneseEra.SHOWA);
      case "平成", "H" -> yearBefore(JapaneseEra.HEISEI);
      case "令和", "R" -> yearBefore(JapaneseEra.REIWA);
      default -> -Calendar.MINGUO.offset;
    };
  }

  private static int yearBefore(JapaneseEra era) {
    return JapaneseChronology.INSTANCE.prolepticYear(era, 1) - 1;
  }

  private static DateText sure(int year, String month, String day) {
    if (Days.meansNoDate(year)) {
      return month(month) <= 12 || year == 9999
          ? placeholder(year, month(month), Integer.parseInt(day))
          : UNREADABLE;
    }
    return date(year, month, day).<DateText>map(DateText.Sure::new).orElse(UNREADABLE);
  }

  /**
   * Reads a well-known placeholder as no date, and any other impossible year as unreadable. The day
   * is not checked against the calendar, which lacks 0000-00-00 and Excel's 1900-01-00.
   */
  private static DateText placeholder(int year, int month, int day) {
    boolean isTurnOfCentury =
        (year % 100 == 99 || year % 100 == 0) && (month == day || month * day == 12 * 31);
    if (!PLACEHOLDER_YEARS.contains(year) && !isTurnOfCentury) {
      return UNREADABLE;
    }
    return year >= Days.FIRST_IMPOSSIBLE_YEAR ? END_OF_TIME : ABSENT;
  }

  private DateText numeric(String first, String second, String third) {
    if ((first + "/" + second + "/" + third).matches("(?:0+/0?[01]|0?1/0+)/00")) {
      return ABSENT;
    }
    if (Days.meansNoDate(year(third))) {
      return placeholder(year(third), Integer.parseInt(first), Integer.parseInt(second));
    }
    Map<DateOrder, LocalDate> readings = new EnumMap<>(DateOrder.class);
    date(year(third), first, second).ifPresent(date -> readings.put(DateOrder.MDY, date));
    date(year(third), second, first).ifPresent(date -> readings.put(DateOrder.DMY, date));
    if (first.length() == 2 && third.length() == 2) {
      date(year(first), second, third).ifPresent(date -> readings.put(DateOrder.YMD, date));
    }
    return readings.isEmpty() ? UNREADABLE : new DateText.Numeric(readings);
  }

  private static Optional<LocalDate> date(int year, String monthText, String dayText) {
    int month = month(monthText);
    if (month < 1 || month > 12) {
      return Optional.empty();
    }
    YearMonth yearMonth = YearMonth.of(year, month);
    int day = Integer.parseInt(dayText);
    return yearMonth.isValidDay(day) ? Optional.of(yearMonth.atDay(day)) : Optional.empty();
  }

  /** Buddhist years stand beside Gregorian ones in many files, and cannot be mistaken for them. */
  private int year(String text) {
    int year = Integer.parseInt(text);
    int ahead = Math.max(0, calendar.offset);
    if (text.length() == 2) {
      return lastYear - Math.floorMod(lastYear + ahead - year, 100);
    }
    return Days.meansNoDate(year - ahead) ? year : year - ahead;
  }

  private static int month(String text) {
    return Character.isDigit(text.charAt(0)) ? Integer.parseInt(text) : MonthNames.number(text);
  }
}
