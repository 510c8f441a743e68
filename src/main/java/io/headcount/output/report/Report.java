package io.headcount.output.report;

import static io.headcount.output.report.Statistic.HIRED;
import static io.headcount.output.report.Statistic.LAST_DAY_COUNT;
import static io.headcount.output.report.Statistic.LEFT;
import static io.headcount.output.report.Statistic.MOVED_IN;
import static io.headcount.output.report.Statistic.MOVED_OUT;
import static io.headcount.output.report.Statistic.TURNOVER;
import static io.headcount.output.report.Statistic.VOLUNTARY_TURNOVER;

import io.headcount.diagnostics.Summary;
import io.headcount.question.Column;
import io.headcount.question.CountWithPast;
import io.headcount.question.GroupHistory;
import io.headcount.question.ResultRow;
import io.headcount.question.Trend;
import io.headcount.question.TrendRow;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Groups;
import io.headcount.rules.Periods;
import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows.
 *
 * @param covers the day or the span of the whole result
 * @param terms the definition of each figure on the page
 */
public record Report(
    String title,
    String covers,
    @Nullable Overview overview,
    List<Table> tables,
    List<Summary.Line> terms,
    Making making) {

  private static final int MOST_QUERY_ROWS = 100_000;

  /** Makes the page for one kind of result. */
  public interface Maker<R> extends Serializable {
    Report of(List<R> rows, Summary summary);

    /** For a result that is written in another format. */
    static <R> Maker<R> none() {
      return (rows, summary) -> {
        throw new IllegalStateException("this result has no report");
      };
    }
  }

  /** How the report was made, in words. */
  public record Making(
      String day,
      String version,
      String command,
      List<Summary.Line> options,
      List<Summary.Line> summary) {

    static Making of(Provenance provenance, Summary summary) {
      return new Making(
          Headline.inWords(provenance.made()),
          provenance.version(),
          provenance.command(),
          provenance.optionLines(summary),
          summary.lines().stream().map(Provenance::shown).toList());
    }
  }

  public static Maker<TrendRow> ofTrend(Trend trend, Provenance provenance) {
    return (all, summary) -> {
      List<TrendRow> rows = withoutTotals(all, trend.breakdown());
      Set<Statistic> shown = Statistic.ofTrend(trend);
      if (rows.stream().allMatch(row -> row.leftOnLastDay() == 0)) {
        shown.remove(LAST_DAY_COUNT);
      }
      Set<Statistic> ofSpan = EnumSet.copyOf(shown);
      ofSpan.removeAll(Set.of(LAST_DAY_COUNT, TURNOVER, VOLUNTARY_TURNOVER));
      Ledger ledger = Ledger.ofTrend(trend, rows, provenance.made());
      return new Report(
          "Head count trend",
          Headline.inWords(trend.periods().firstDay()) + " to " + Headline.inWords(trend.day()),
          Overview.of(ledger, true, shown, List.of()),
          tables(ledger, ofSpan, trend.periods().unit(), shown),
          terms(shown),
          Making.of(provenance, summary));
    };
  }

  public static Maker<GroupHistory> ofCount(CountWithPast count, Provenance provenance) {
    return (rows, summary) -> {
      Ledger ledger =
          Ledger.ofCount(count, withoutTotals(rows, count.breakdown()), provenance.made());
      Set<Statistic> ofDay = Statistic.ofDay(count.breakdown());
      Set<Statistic> ofMonth = EnumSet.of(LAST_DAY_COUNT, HIRED, MOVED_IN, LEFT, MOVED_OUT);
      Set<Statistic> shown = EnumSet.copyOf(ofDay);
      shown.addAll(ledger.periods().isEmpty() ? Set.of() : ofMonth);
      return new Report(
          "Head count",
          "On " + day(summary, provenance),
          Overview.of(ledger, false, shown, summary.texts(CountWithPast.NO_HISTORY)),
          tables(ledger, ofDay, Periods.Unit.MONTH, ofMonth),
          terms(shown),
          Making.of(provenance, summary));
    };
  }

  /** A query's columns could mean anything, so it gets a table and no charts. */
  public static <R extends ResultRow> Maker<R> ofQuery(
      List<Column> columns, Provenance provenance) {
    return (rows, summary) -> {
      if (rows.size() > MOST_QUERY_ROWS) {
        throw new Refusal(
            "The query has more than "
                + Text.number(MOST_QUERY_ROWS)
                + " rows, the limit for a report. Write it to a .csv file.");
      }
      return new Report(
          "Head count",
          "As of " + day(summary, provenance),
          null,
          List.of(Table.ofQuery(columns, rows)),
          List.of(),
          Making.of(provenance, summary));
    };
  }

  /**
   * A report adds up for itself. With no departments and no further column, the only row is no
   * total.
   */
  private static <R extends ResultRow> List<R> withoutTotals(List<R> rows, Breakdown breakdown) {
    List<R> own =
        rows.stream()
            .filter(
                row ->
                    !breakdown.totals()
                        || !row.group().get(row.group().size() - 1).equals(Groups.ALL))
            .toList();
    return own.isEmpty() ? rows : own;
  }

  private static List<Table> tables(
      Ledger ledger, Set<Statistic> ofValue, Periods.Unit unit, Set<Statistic> ofPeriod) {
    List<Table> tables = new ArrayList<>();
    ledger
        .dimensions()
        .forEach(dimension -> tables.add(Table.ofValues(ledger, dimension, List.copyOf(ofValue))));
    if (!ledger.periods().isEmpty()) {
      tables.add(Table.ofPeriods(ledger, unit, List.copyOf(ofPeriod)));
    }
    return tables;
  }

  private static List<Summary.Line> terms(Set<Statistic> shown) {
    return shown.stream().map(term -> new Summary.Line(term.label(), term.definition())).toList();
  }

  private static String day(Summary summary, Provenance provenance) {
    LocalDate day = LocalDate.ofEpochDay(summary.day());
    return Headline.inWords(day) + (day.isAfter(provenance.made()) ? " (scheduled)" : "");
  }
}
