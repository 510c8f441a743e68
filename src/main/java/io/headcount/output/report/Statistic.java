package io.headcount.output.report;

import io.headcount.analysis.Column;
import io.headcount.output.report.Sums.Part;
import io.headcount.question.Mean;
import io.headcount.question.Measured;
import io.headcount.rules.MeasureKind;
import io.headcount.rules.measure.Basis;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A figure that a report can show, with its definition. This class computes it for the whole
 * result, and {@code figures.js} must compute it in the same way for what the reader chooses.
 */
enum Statistic {
  COUNT("People", "Everybody employed on the day that is named, whatever their working time."),
  SHARE("Share", "Their part of all the people chosen."),
  MEASURES(Basis.DAY),
  EARLIER_COUNT(
      "A year earlier",
      "The same days of the year before. It is given for a span of up to a year, and left out where the input cannot show them: before its first leaver or snapshot, or if a date is missing or in doubt, or a rehire's earlier employment."),
  EARLIER_HIRED("", ""),
  EARLIER_LEFT("", ""),
  EARLIER_TURNOVER("", ""),
  LAST_DAY_COUNT(
      "On last day",
      "The head count on the last day of the period or span. It includes those for whom that was the last day of work."),
  LAST_DAY_MEASURES(Basis.LAST_DAY),
  AVERAGE_MEASURES(Basis.AVERAGE),
  PLAN(
      "Plan",
      "The people planned for the month of that day. A dash stands where the plan lacks the month, or does not go down to the choice."),
  VARIANCE("Variance", "The head count less the plan. A plus is more people than planned."),
  PLAN_FTE("Plan FTE", "The FTE planned for that month."),
  VARIANCE_FTE("Variance FTE", "FTE less the planned FTE."),
  OPENING("At start", "The people at the end of the period before."),
  HIRED(
      "Joined", "Those who were not employed the day before they started. A rehire counts again."),
  MOVED_IN(
      "Moved in",
      "Those who came from another group, or from rows that a filter leaves out, with no day between."),
  LEFT(
      "Left",
      "Those whose employment ended, in the period of the date that the input gives, unless the options book them on the next day. A move is not leaving."),
  VOLUNTARY("Left by choice", "The leavers who pass the condition given for voluntary leaving."),
  MOVED_OUT(
      "Moved out",
      "Those who went to another group, or to rows that a filter leaves out, with no day between."),
  CLOSING(
      "At end",
      "The people at start, plus joined and moved in, less left and moved out. Whoever is booked as a leaver on the last day is not among them."),
  LEFT_ON_LAST_DAY(
      "Left on last day",
      "The leavers who still count on the last day. They are the difference between “At end” and “On last day”."),
  CLOSING_MEASURES(Basis.CLOSING),
  TURNOVER(
      "Period turnover",
      "One period's leavers over the mean of its people at start and at end, or of those on the days that the options name. It is not scaled to a year. Its base stands with it: “3 of 24.5” is 3 leavers and a mean of 24.5 people. On a base of under five people, only those two numbers are shown."),
  VOLUNTARY_TURNOVER("Period voluntary", "Period turnover, of those who left by choice."),
  TURNOVER_12M(
      "12-month turnover",
      "The leavers of the twelve months to the end of the period, or to the last day of the span that has happened, over the mean of those twelve month-end counts, or of those on the days that the options name. It looks back past the start of the span. A dash stands where that mean is 0, snapshots do not reach, or nobody in the input has left."),
  VOLUNTARY_12M("12-month voluntary", "12-month turnover, of those who left by choice.");

  private static final List<Statistic> MOVEMENTS =
      List.of(OPENING, HIRED, MOVED_IN, LEFT, VOLUNTARY, MOVED_OUT, CLOSING);
  private static final List<Statistic> YEAR_RATES = List.of(TURNOVER_12M, VOLUNTARY_12M);

  // These are the columns of a trend's tables.
  static final List<Statistic> SPAN_TABLE = concat(List.of(COUNT, MEASURES), MOVEMENTS, YEAR_RATES);
  static final List<Statistic> PLAN_TABLE =
      List.of(LAST_DAY_COUNT, PLAN, VARIANCE, LAST_DAY_MEASURES, PLAN_FTE, VARIANCE_FTE);
  static final List<Statistic> PERIOD_TABLE =
      concat(PLAN_TABLE, List.of(AVERAGE_MEASURES, TURNOVER, VOLUNTARY_TURNOVER), YEAR_RATES);
  static final List<Statistic> MOVEMENT_TABLE =
      concat(MOVEMENTS, List.of(LEFT_ON_LAST_DAY, LAST_DAY_COUNT, CLOSING_MEASURES));

  // These are the columns of a count's tables.
  static final List<Statistic> DAY_TABLE =
      List.of(COUNT, SHARE, PLAN, VARIANCE, MEASURES, PLAN_FTE, VARIANCE_FTE);
  static final List<Statistic> UNPLANNED_TABLE = List.of(COUNT, SHARE, MEASURES);
  static final List<Statistic> MONTH_TABLE =
      List.of(LAST_DAY_COUNT, HIRED, MOVED_IN, LEFT, MOVED_OUT);

  /** A rate of fewer people than this says less than its two numbers. */
  private static final int SMALLEST_BASE = 5;

  private static final Table.Cell UNKNOWN = Table.Cell.number("–");

  private final String label;
  private final String definition;
  private final @Nullable Basis basis;

  /**
   * One figure on the page.
   *
   * @param key its name in the template and the scripts
   * @param cell computes it from a row's sums and the whole table's, which a share needs
   */
  record Shown(
      String key, String label, String definition, BiFunction<Sums, Sums, Table.Cell> cell) {}

  Statistic(String label, String definition) {
    this.label = label;
    this.definition = definition;
    this.basis = null;
  }

  /** Stands for each of a run's measures. */
  Statistic(Basis basis) {
    this.label = "";
    this.definition = "";
    this.basis = basis;
  }

  @SafeVarargs
  private static List<Statistic> concat(List<Statistic>... lists) {
    List<Statistic> all = new ArrayList<>();
    for (List<Statistic> list : lists) {
      all.addAll(list);
    }
    return List.copyOf(all);
  }

  /** Returns all statistics but those whose column the result lacks, for want of an option. */
  static Set<Statistic> availableIn(List<Column> columns) {
    List<String> names = columns.stream().filter(Column::numeric).map(Column::name).toList();
    Set<Statistic> available = EnumSet.allOf(Statistic.class);
    available.removeIf(
        statistic ->
            switch (statistic) {
              case VOLUNTARY, VOLUNTARY_TURNOVER, VOLUNTARY_12M -> !names.contains("voluntary");
              case PLAN, VARIANCE -> !names.contains("plan");
              case PLAN_FTE, VARIANCE_FTE -> !names.contains("plan_fte");
              default -> false;
            });
    return available;
  }

  /** Returns this statistic as one figure, or as one figure for each measure. */
  Stream<Shown> shown(List<Measure> measures) {
    Basis on = basis;
    return on == null
        ? Stream.of(new Shown(name().toLowerCase(Locale.ROOT), label, definition, this::of))
        : measures.stream()
            .filter(measure -> measure.isTakenOn(on))
            .map(measure -> shown(measure, on, keyOf(measure, on, measures)));
  }

  /** A measure's name in the template and the scripts, which holds no text of the user's. */
  static String keyOf(Measure measure, Basis basis, List<Measure> all) {
    return basis.columnName(measure instanceof Fte ? Fte.NAME : "measure" + all.indexOf(measure));
  }

  private static Shown shown(Measure measure, Basis basis, String key) {
    BiFunction<Sums, Sums, Table.Cell> cell =
        (sums, whole) -> {
          Measured none =
              new Measured(
                  "",
                  measure.kind(),
                  BigDecimal.ZERO,
                  measure.kind() == MeasureKind.SUM ? BigDecimal.ONE : BigDecimal.ZERO);
          Measured own = sums.measured(basis.columnName(measure.name())).orElse(none);
          return measure.kind() == MeasureKind.SHARE
              ? percent(own.sum().longValue(), own.divisor().longValue())
              : fixed(own.rounded());
        };
    return new Shown(
        key,
        Text.printable(basis.heading(measure)),
        Text.printable(basis.definition(measure)),
        cell);
  }

  private Table.Cell of(Sums sums, Sums whole) {
    return switch (this) {
      case MEASURES, LAST_DAY_MEASURES, AVERAGE_MEASURES, CLOSING_MEASURES -> UNKNOWN;
      case COUNT -> plain(sums.get(Part.PEOPLE));
      case SHARE -> percent(sums.count(Part.PEOPLE), whole.count(Part.PEOPLE));
      case EARLIER_COUNT -> earlier(sums);
      case EARLIER_HIRED -> plain(sums.get(Part.EARLIER_HIRED));
      case EARLIER_LEFT -> plain(sums.get(Part.EARLIER_LEFT));
      case EARLIER_TURNOVER ->
          rate(sums, Part.EARLIER_YEAR_LEFT, Part.EARLIER_YEAR_PEOPLE, Part.EARLIER_YEAR_COUNTS);
      case LAST_DAY_COUNT -> plain(sums.get(Part.LAST_DAY));
      case PLAN -> plain(planned(sums, Part.PLAN));
      case VARIANCE -> signed(plain(less(sums.get(Part.LAST_DAY), planned(sums, Part.PLAN))));
      case PLAN_FTE -> fixed(planned(sums, Part.PLAN_FTE));
      case VARIANCE_FTE -> {
        BigDecimal fte =
            sums.measured(Basis.LAST_DAY.columnName(Fte.NAME))
                .map(Measured::rounded)
                .orElse(BigDecimal.ZERO);
        yield signed(fixed(less(fte, planned(sums, Part.PLAN_FTE))));
      }
      case OPENING, HIRED, MOVED_IN, LEFT, VOLUNTARY, MOVED_OUT, CLOSING ->
          plain(sums.get(Part.valueOf(name())));
      case LEFT_ON_LAST_DAY -> plain(less(sums.get(Part.LAST_DAY), sums.get(Part.CLOSING)));
      case TURNOVER -> rate(sums, Part.PERIOD_LEFT, Part.PERIOD_PEOPLE, Part.PERIOD_COUNTS);
      case VOLUNTARY_TURNOVER ->
          rate(sums, Part.PERIOD_VOLUNTARY, Part.PERIOD_PEOPLE, Part.PERIOD_COUNTS);
      case TURNOVER_12M -> rate(sums, Part.YEAR_LEFT, Part.YEAR_PEOPLE, Part.YEAR_COUNTS);
      case VOLUNTARY_12M -> rate(sums, Part.YEAR_VOLUNTARY, Part.YEAR_PEOPLE, Part.YEAR_COUNTS);
    };
  }

  /** Formats a number with as many decimal places as its scale. */
  static Table.Cell fixed(@Nullable BigDecimal number) {
    return number == null
        ? UNKNOWN
        : Table.Cell.number(
            String.format(Locale.ROOT, "%,." + Math.max(0, number.scale()) + "f", number));
  }

  static Table.Cell signed(Table.Cell cell) {
    return cell.text().matches("[^-]*[1-9][^-]*") ? Table.Cell.number("+" + cell.text()) : cell;
  }

  private static Table.Cell plain(@Nullable BigDecimal number) {
    return fixed(number == null ? null : number.stripTrailingZeros());
  }

  private static Table.Cell earlier(Sums sums) {
    long change = sums.count(Part.PEOPLE) - sums.count(Part.EARLIER_PEOPLE);
    return new Table.Cell(
        plain(sums.get(Part.EARLIER_PEOPLE)).text(),
        change == 0 ? "no change" : (change > 0 ? "up " : "down ") + Text.number(Math.abs(change)),
        true);
  }

  private static Table.Cell rate(Sums sums, Part left, Part people, Part counts) {
    if (sums.count(people) == 0) {
      return UNKNOWN;
    }
    Mean mean = new Mean(sums.count(people), (int) sums.count(counts));
    String numbers = Text.number(sums.count(left)) + " of " + plain(mean.value(1)).text();
    return mean.people() < (long) SMALLEST_BASE * mean.counts()
        ? Table.Cell.number(numbers)
        : new Table.Cell(
            fixed(mean.turnover(sums.count(left), 3).orElseThrow().movePointRight(2)).text() + "%",
            numbers,
            true);
  }

  private static Table.Cell percent(long part, long whole) {
    if (whole == 0) {
      return UNKNOWN;
    }
    BigDecimal scaled = BigDecimal.valueOf(100 * part);
    return Table.Cell.number(
        scaled.divide(BigDecimal.valueOf(whole), 1, RoundingMode.HALF_UP) + "%");
  }

  private static @Nullable BigDecimal planned(Sums sums, Part part) {
    BigDecimal plan = sums.get(part);
    return plan == null ? null : plan.setScale(2, RoundingMode.HALF_UP);
  }

  private static @Nullable BigDecimal less(@Nullable BigDecimal one, @Nullable BigDecimal other) {
    return one == null || other == null ? null : one.subtract(other);
  }
}
