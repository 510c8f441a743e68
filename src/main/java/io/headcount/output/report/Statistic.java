package io.headcount.output.report;

import io.headcount.question.Mean;
import io.headcount.question.Trend;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * A figure that a report can show, with its definition. The page is written with those of the whole
 * result, and {@code figures.js} works the same ones out for a choice.
 */
enum Statistic {
  COUNT("People", "Everybody employed on the day, whatever their working time."),
  SHARE("Share", "Their part of all the people chosen."),
  CLOSING(
      "People at end",
      "Those employed at the end of the period or span: people at start, plus joined and moved in, less left and moved out. Whoever left on its last day is not among them."),
  LAST_DAY_COUNT(
      "On last day",
      "The head count on the period's last day. It includes those for whom that was the last day of work."),
  FTE(
      "FTE",
      "Full-time equivalents: the sum of those people's working time, second jobs included. Two half-time people are 1.00."),
  OPENING("People at start", "The people at the end of the period before."),
  HIRED(
      "Joined", "Those who were not employed the day before they started. A rehire counts again."),
  MOVED_IN(
      "Moved in",
      "Those who came from another group, or from rows that a filter leaves out, with no day between."),
  LEFT(
      "Left",
      "Those whose employment ended, in the period of the date that the input gives. A move is not leaving."),
  VOLUNTARY("Left by choice", "The leavers who pass the condition given for voluntary leaving."),
  MOVED_OUT(
      "Moved out",
      "Those who went to another group, or to rows that a filter leaves out, with no day between."),
  TURNOVER(
      "Period turnover",
      "One period's leavers over the mean of its people at start and at end, or of those on the days that the options name. It is not scaled to a year. Its base stands with it: “3 of 24.5” is 3 leavers and a mean of 24.5 people. On a small base, one person moves a rate a long way."),
  VOLUNTARY_TURNOVER("Period voluntary", "Period turnover, of those who left by choice."),
  TURNOVER_12M(
      "12-month turnover",
      "The leavers of the twelve months to the end of the period or span, over the mean of those twelve month-end counts, or of those on the days that the options name. It looks back past the start of the span. A dash stands where that mean is 0, snapshots do not reach, or nobody in the input has left."),
  VOLUNTARY_12M("12-month voluntary", "12-month turnover, of those who left by choice.");

  private final String label;
  private final String definition;

  Statistic(String label, String definition) {
    this.label = label;
    this.definition = definition;
  }

  static Set<Statistic> ofDay(Breakdown breakdown) {
    return breakdown.fte() == null ? EnumSet.of(COUNT, SHARE) : EnumSet.of(COUNT, SHARE, FTE);
  }

  static Set<Statistic> ofTrend(Trend trend) {
    Set<Statistic> shown = EnumSet.complementOf(EnumSet.of(COUNT, SHARE));
    if (!trend.showsVoluntary()) {
      shown.removeAll(Set.of(VOLUNTARY, VOLUNTARY_TURNOVER, VOLUNTARY_12M));
    }
    if (trend.breakdown().fte() == null) {
      shown.remove(FTE);
    }
    return shown;
  }

  /** Its name in the template and the scripts. */
  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  String label() {
    return label;
  }

  String definition() {
    return definition;
  }

  /** {@code whole} is what a share is taken of. */
  Table.Cell of(Sums sums, Sums whole, Breakdown breakdown) {
    return switch (this) {
      case COUNT, CLOSING -> number(sums.closing());
      case SHARE -> Table.Cell.number(percent(sums.closing(), whole.closing()));
      case LAST_DAY_COUNT -> number(sums.lastDayCount());
      case FTE -> Table.Cell.number(quotient(sums.workingTime(), breakdown.unit(), 2));
      case OPENING -> number(sums.opening());
      case HIRED -> number(sums.hired());
      case MOVED_IN -> number(sums.movedIn());
      case LEFT -> number(sums.left());
      case VOLUNTARY -> number(sums.voluntary());
      case MOVED_OUT -> number(sums.movedOut());
      case TURNOVER -> rate(sums.left(), sums.base());
      case VOLUNTARY_TURNOVER -> rate(sums.voluntary(), sums.base());
      case TURNOVER_12M -> rate(sums.year().left(), sums.year().average());
      case VOLUNTARY_12M -> rate(sums.year().voluntary(), sums.year().average());
    };
  }

  private static Table.Cell number(long number) {
    return Table.Cell.number(Text.number(number));
  }

  private static Table.Cell rate(long leavers, Mean mean) {
    String base = Text.number(leavers) + " of " + text(mean.value(1)).replace(".0", "");
    return mean.turnover(leavers, 3)
        .map(rate -> new Table.Cell(text(rate.movePointRight(2)) + "%", base, true))
        .orElse(Table.Cell.number("–"));
  }

  private static String percent(long part, long whole) {
    return whole == 0
        ? "–"
        : quotient(BigDecimal.valueOf(100 * part), BigDecimal.valueOf(whole), 1) + "%";
  }

  private static String quotient(BigDecimal part, BigDecimal whole, int places) {
    return text(part.divide(whole, places, RoundingMode.HALF_UP));
  }

  private static String text(BigDecimal number) {
    return String.format(Locale.ROOT, "%,." + number.scale() + "f", number);
  }
}
