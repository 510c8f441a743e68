package io.headcount.rules.group;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.Periods;
import io.headcount.rules.Span;
import io.headcount.rules.judge.Banding;
import io.headcount.rules.measure.Years;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.ValueRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A further value of a group: a column as it is, cut into bands, or by cohort.
 *
 * @param heading of the result's column
 * @param column as the user has named it
 * @param edges the limits between bands, ascending; empty if there are no bands
 */
public record Split(
    String heading,
    String column,
    Subject subject,
    List<BigDecimal> edges,
    Periods.@Nullable Unit cohort)
    implements Serializable {
  private static final Pattern EDGE = Pattern.compile("-?\\d{1,18}(?:\\.\\d{1,9})?");
  private static final BigDecimal MONTHS_A_YEAR = BigDecimal.valueOf(12);
  private static final int MOST_MONTHS = 120_000;
  private static final ValueRange AGES = ValueRange.of(14, 100);

  /** Marks a group's value as a date, until {@link Banding} replaces it with a band. */
  private static final String SINCE = "\u0001";

  /** The tenure value of a row that has no hire date, and whose start is not one either. */
  public static final String NO_HIRE_DATE = "\u0002";

  /** What the name of a split refers to. */
  public enum Subject {
    COLUMN,
    /** The date of birth, or else a column of ages. */
    AGE,
    /** The start of the unbroken employment. */
    TENURE
  }

  public static Split by(String column) {
    return new Split(column, column, Subject.COLUMN, List.of(), null);
  }

  /** The further value of a row's group that holds the day from which a mean age or tenure runs. */
  public static Split of(Years years) {
    return new Split(
        years.column(),
        years.column(),
        years.isAge() ? Subject.AGE : Subject.TENURE,
        List.of(),
        null);
  }

  /**
   * Reads COLUMN, COLUMN:30,50 or COLUMN:year.
   *
   * @param isColumn whether the input has a column of a name
   * @throws IllegalArgumentException if what follows the colon cuts nothing
   */
  public static Split parse(String text, Predicate<String> isColumn) {
    int colon = text.lastIndexOf(':');
    if (colon < 0 || isColumn.test(text)) {
      return by(text);
    }
    String column = Text.trim(text.substring(0, colon));
    String cut = Text.trim(text.substring(colon + 1));
    Subject subject = Subject.COLUMN;
    for (Subject word : List.of(Subject.AGE, Subject.TENURE)) {
      boolean isExact = column.equals(word.name().toLowerCase(Locale.ROOT));
      if (isExact || (column.equalsIgnoreCase(word.name()) && !isColumn.test(column))) {
        subject = word;
      }
    }
    for (Periods.Unit cohort : Periods.Unit.values()) {
      if (cut.equalsIgnoreCase(cohort.name())) {
        return new Split(column, column, subject, new ArrayList<>(), cohort);
      }
    }
    List<BigDecimal> edges = new ArrayList<>();
    for (String number : cut.split("\\s*,\\s*", -1)) {
      BigDecimal edge = EDGE.matcher(number).matches() ? new BigDecimal(number) : null;
      if (edge == null || (!edges.isEmpty() && edge.compareTo(edges.get(edges.size() - 1)) <= 0)) {
        throw new IllegalArgumentException(
            Text.quote(text)
                + " is no column, and what follows its colon is neither rising numbers, such as 30,50, nor year, quarter or month");
      }
      edges.add(edge);
    }
    return new Split(column, column, subject, edges, null);
  }

  public Split headed(String name) {
    return new Split(name, column, subject, edges, cohort);
  }

  /** The heading that a table or a report shows. */
  public String label() {
    return switch (subject) {
      case COLUMN -> heading;
      case AGE -> cohort == null ? "Age" : "Born";
      case TENURE -> cohort == null ? "Years of service" : "Joined in";
    };
  }

  /**
   * Whether the day on which somebody passes an edge may give their date of birth away. Only a name
   * that is clearly about something else, such as the hire or weekly hours, says that it cannot.
   */
  public boolean mayBeOfAges() {
    if (subject == Subject.AGE || Words.ofName(column).contains(Words.BIRTH_DATE)) {
      return !edges.isEmpty();
    }
    Set<Words> name = Words.within(column);
    boolean isOrdinary =
        name.contains(Words.ORDINARY)
            && Collections.disjoint(name, Set.of(Words.SOMETHING_ELSE, Words.RETIRED_DATE));
    return subject == Subject.COLUMN
        && !isOrdinary
        && !name.contains(Words.SPEAKS_OF_STARTING)
        && edges.stream().anyMatch(edge -> AGES.isValidValue(edge.longValue()));
  }

  /** Whether a newly read row's value is a band of an age that is given as a number. */
  public boolean isAgeAsNumber(String value) {
    return column.equalsIgnoreCase(Subject.AGE.name())
        && !edges.isEmpty()
        && !value.isEmpty()
        && !value.startsWith(SINCE);
  }

  public boolean isCut() {
    return !edges.isEmpty() || cohort != null || isMeasured();
  }

  /** Whether it is not shown, and only brings a date to a mean age or tenure. */
  public boolean isMeasured() {
    return subject != Subject.COLUMN && edges.isEmpty() && cohort == null;
  }

  /** Whether a person's value may depend on the day or on their history. */
  public boolean needsHistory() {
    return !edges.isEmpty() || subject == Subject.TENURE || isMeasured();
  }

  /** The names of the bands, lowest first. */
  public List<String> bands() {
    return edges.isEmpty()
        ? List.of()
        : IntStream.rangeClosed(0, edges.size()).mapToObj(this::band).toList();
  }

  /** A value's place among those of a cut column, in which {@link Groups#NONE} is last. */
  public int rank(String value) {
    int band = bands().indexOf(value);
    return band >= 0 || !isCut()
        ? band
        : value.equals(Groups.NONE) ? edges.size() + 2 : edges.size() + 1;
  }

  public String bandOf(BigDecimal number) {
    return band((int) edges.stream().filter(edge -> edge.compareTo(number) <= 0).count());
  }

  /** The value that a date gives a newly read row's group: a cohort, or the marked date itself. */
  public String valueOf(int day) {
    return !isDay(day) ? "" : needsHistory() ? SINCE + day : cohortOf(day);
  }

  /** The date that {@link #valueOf} has marked in a value, or else {@link Days#ALWAYS}. */
  public static int dayIn(String value) {
    return value.startsWith(SINCE)
        ? Integer.parseInt(value, SINCE.length(), value.length(), 10)
        : Days.ALWAYS;
  }

  /** Whether two dates give another value on any day of a span. */
  public boolean tellsApart(int date, int other, Span span) {
    if (isMeasured()) {
      return date != other;
    }
    BandSchedule one = scheduleOf(date);
    BandSchedule two = scheduleOf(other);
    return Stream.of(List.of(span.first()), one.days(), two.days())
        .flatMap(List::stream)
        .anyMatch(
            day -> day >= span.first() && day <= span.last() && !one.on(day).equals(two.on(day)));
  }

  /**
   * The values that a date gives as time goes by.
   *
   * @param days on which each value but the first begins
   */
  public record BandSchedule(List<Integer> days, List<String> values) {
    public String on(int day) {
      return values.get(passedBy(day));
    }

    public int nextAfter(int day) {
      return passedBy(day) < days.size() ? days.get(passedBy(day)) : Days.FOREVER;
    }

    private int passedBy(int day) {
      int passed = 0;
      while (passed < days.size() && days.get(passed) <= day) {
        passed++;
      }
      return passed;
    }
  }

  public BandSchedule scheduleOf(int date) {
    if (!isDay(date) || cohort != null) {
      return new BandSchedule(List.of(), List.of(isDay(date) ? cohortOf(date) : ""));
    }
    LocalDate from = LocalDate.ofEpochDay(date);
    List<Integer> days = edges.stream().map(years -> dayOfReaching(years, from)).toList();
    return new BandSchedule(days, bands().stream().map(String::intern).toList());
  }

  private static int dayOfReaching(BigDecimal years, LocalDate from) {
    double months = Math.ceil(years.multiply(MONTHS_A_YEAR).doubleValue());
    LocalDate day = from.plusMonths((long) Math.max(-MOST_MONTHS, Math.min(MOST_MONTHS, months)));
    // A year from 29 February is complete on 1 March.
    return Days.of(day) + (day.getDayOfMonth() < from.getDayOfMonth() ? 1 : 0);
  }

  private static boolean isDay(int day) {
    return day != Days.ALWAYS && day < Days.NOT_YET;
  }

  private String cohortOf(int day) {
    LocalDate date = LocalDate.ofEpochDay(day);
    return new Periods(requireNonNull(cohort), date, date, Month.JANUARY).label(0);
  }

  private String band(int edgesPassed) {
    String from = edgesPassed == 0 ? "" : edges.get(edgesPassed - 1).toPlainString();
    return edgesPassed == edges.size()
        ? from + " or more"
        : (from.isEmpty() ? "" : from + " to ") + "under " + edges.get(edgesPassed).toPlainString();
  }
}
