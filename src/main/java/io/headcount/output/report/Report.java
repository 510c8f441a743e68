package io.headcount.output.report;

import static io.headcount.diagnostics.Caveats.inWords;
import static io.headcount.output.report.Statistic.AVERAGE_MEASURES;
import static io.headcount.output.report.Statistic.CLOSING;
import static io.headcount.output.report.Statistic.CLOSING_MEASURES;
import static io.headcount.output.report.Statistic.COUNT;
import static io.headcount.output.report.Statistic.EARLIER_COUNT;
import static io.headcount.output.report.Statistic.HIRED;
import static io.headcount.output.report.Statistic.LAST_DAY_COUNT;
import static io.headcount.output.report.Statistic.LAST_DAY_MEASURES;
import static io.headcount.output.report.Statistic.LEFT;
import static io.headcount.output.report.Statistic.LEFT_ON_LAST_DAY;
import static io.headcount.output.report.Statistic.MEASURES;
import static io.headcount.output.report.Statistic.MOVED_IN;
import static io.headcount.output.report.Statistic.MOVED_OUT;
import static io.headcount.output.report.Statistic.OPENING;
import static io.headcount.output.report.Statistic.PLAN;
import static io.headcount.output.report.Statistic.PLAN_FTE;
import static io.headcount.output.report.Statistic.SHARE;
import static io.headcount.output.report.Statistic.TURNOVER;
import static io.headcount.output.report.Statistic.TURNOVER_12M;
import static io.headcount.output.report.Statistic.VARIANCE;
import static io.headcount.output.report.Statistic.VARIANCE_FTE;
import static io.headcount.output.report.Statistic.VOLUNTARY;
import static io.headcount.output.report.Statistic.VOLUNTARY_12M;
import static io.headcount.output.report.Statistic.VOLUNTARY_TURNOVER;

import io.headcount.analysis.Column;
import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.trend.CountWithPast;
import io.headcount.analysis.trend.GroupHistory;
import io.headcount.analysis.trend.Trend;
import io.headcount.diagnostics.Caveats;
import io.headcount.diagnostics.Statuses;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupComparison;
import io.headcount.question.ResultRow;
import io.headcount.question.TrendRow;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows.
 *
 * @param covers the day or the span of the whole result
 * @param filter whom it is about; empty if that is everybody
 * @param tiles the headline of a report that has no overview
 * @param terms the definition of each figure on the page
 */
public record Report(
    String title,
    String covers,
    String filter,
    List<String> caveats,
    @Nullable Overview overview,
    List<Tile> tiles,
    List<Table> tables,
    List<Table> statuses,
    List<Summary.Line> terms,
    Making making) {

  public static final String COUNT_TITLE = "Head count";
  public static final String TREND_TITLE = "Head count trend";
  public static final String COMPARISON_TITLE = "Two rosters compared";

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

  /** One figure of a headline. */
  public record Tile(String heading, String figure, String note, String more) {}

  /** How the report was made, in words. */
  public record Making(
      String day,
      String version,
      String command,
      List<Summary.Line> options,
      List<Summary.Line> summary) {

    static Making of(Provenance provenance, Summary summary) {
      return new Making(
          inWords(provenance.made()),
          provenance.version(),
          provenance.command(),
          provenance.optionLines(summary),
          summary.lines().stream()
              .filter(line -> !line.label().startsWith(Statuses.LABEL))
              .map(Provenance::shown)
              .toList());
    }
  }

  public static Maker<TrendRow> ofTrend(Trend trend, Provenance provenance) {
    return (rows, summary) -> {
      ReportData ledger = ReportData.ofTrend(trend, rows, provenance.made());
      Set<Statistic> given = given(trend.columns());
      given.remove(SHARE);
      if (rows.stream().allMatch(row -> row.leftOnLastDay() == 0)) {
        given.remove(LEFT_ON_LAST_DAY);
      }
      List<Table> tables = new ArrayList<>();
      for (ReportData.Dimension by : ledger.dimensions()) {
        tables.add(
            Table.ofValues(
                by.key(),
                "By " + by.inSentence(),
                List.of(
                    new Table.Phrase("People on ", "day"),
                    new Table.Phrase(", and movements of ", "span")),
                ledger,
                by,
                among(
                    given,
                    COUNT,
                    MEASURES,
                    OPENING,
                    HIRED,
                    MOVED_IN,
                    LEFT,
                    VOLUNTARY,
                    MOVED_OUT,
                    CLOSING,
                    TURNOVER_12M,
                    VOLUNTARY_12M)));
        if (trend.breakdown().plan() != null && by.at() < ledger.planDepth()) {
          tables.add(
              Table.ofValues(
                  "plan." + by.key(),
                  "Against the plan, by " + by.inSentence(),
                  List.of(new Table.Phrase("On ", "last_day")),
                  ledger,
                  by,
                  among(
                      given,
                      LAST_DAY_COUNT,
                      PLAN,
                      VARIANCE,
                      LAST_DAY_MEASURES,
                      PLAN_FTE,
                      VARIANCE_FTE)));
        }
      }
      tables.add(
          Table.ofPeriods(
              "periods",
              "By " + trend.periods().unit(),
              ledger,
              among(
                  given,
                  LAST_DAY_COUNT,
                  PLAN,
                  VARIANCE,
                  LAST_DAY_MEASURES,
                  PLAN_FTE,
                  VARIANCE_FTE,
                  AVERAGE_MEASURES,
                  TURNOVER,
                  VOLUNTARY_TURNOVER,
                  TURNOVER_12M,
                  VOLUNTARY_12M)));
      tables.add(
          Table.ofPeriods(
              "movements",
              "Movements by " + trend.periods().unit(),
              ledger,
              among(
                  given,
                  OPENING,
                  HIRED,
                  MOVED_IN,
                  LEFT,
                  VOLUNTARY,
                  MOVED_OUT,
                  CLOSING,
                  LEFT_ON_LAST_DAY,
                  LAST_DAY_COUNT,
                  CLOSING_MEASURES)));
      return of(
          TREND_TITLE,
          inWords(trend.periods().firstDay()) + " to " + inWords(trend.day()),
          Overview.of(ledger, true, given, List.of()),
          List.of(),
          tables,
          terms(ledger.shown(given)),
          provenance,
          summary);
    };
  }

  public static Maker<GroupHistory> ofCount(CountWithPast count, Provenance provenance) {
    return (rows, summary) -> {
      ReportData ledger = ReportData.ofCount(count, rows, provenance.made());
      List<Statistic> ofDay =
          among(
              given(count.columns()),
              COUNT,
              SHARE,
              PLAN,
              VARIANCE,
              MEASURES,
              PLAN_FTE,
              VARIANCE_FTE);
      Set<Statistic> shown = EnumSet.copyOf(ofDay);
      List<Table> tables = new ArrayList<>();
      for (ReportData.Dimension by : ledger.dimensions()) {
        List<Statistic> columns =
            by.at() < ledger.planDepth() ? ofDay : among(shown, COUNT, SHARE, MEASURES);
        tables.add(
            Table.ofValues(by.key(), "By " + by.inSentence(), List.of(), ledger, by, columns));
      }
      if (!ledger.periods().isEmpty()) {
        List<Statistic> ofMonth = List.of(LAST_DAY_COUNT, HIRED, MOVED_IN, LEFT, MOVED_OUT);
        tables.add(Table.ofPeriods("periods", "By month", ledger, ofMonth));
        shown.addAll(ofMonth);
        shown.add(EARLIER_COUNT);
      }
      return of(
          COUNT_TITLE,
          "On " + day(summary, provenance),
          Overview.of(ledger, false, shown, summary.texts(CountWithPast.NO_HISTORY)),
          List.of(),
          tables,
          terms(ledger.shown(shown)),
          provenance,
          summary);
    };
  }

  /** {@code names} are the paths of each roster. */
  public static Maker<GroupComparison> ofComparison(
      Comparison comparison, List<String> names, Provenance provenance) {
    return (rows, summary) -> {
      Differences differences = new Differences(comparison, rows);
      return of(
          COMPARISON_TITLE,
          "On " + day(summary, provenance),
          null,
          differences.tiles(names.stream().map(Provenance::shown).toList()),
          List.of(differences.table()),
          Differences.TERMS,
          provenance,
          summary);
    };
  }

  /** A query's columns could mean anything, so it gets a table and no charts. */
  public static <R extends ResultRow> Maker<R> ofQuery(
      String title, List<Column> columns, Provenance provenance) {
    return (rows, summary) -> {
      if (rows.size() > MOST_QUERY_ROWS) {
        throw new Refusal(
            "The query has more than "
                + Text.number(MOST_QUERY_ROWS)
                + " rows, the limit for a report. Write it to a .csv file.");
      }
      return of(
          title,
          "As of " + day(summary, provenance),
          null,
          List.of(),
          List.of(Table.ofQuery(columns, rows)),
          List.of(),
          provenance,
          summary);
    };
  }

  private static Report of(
      String title,
      String covers,
      @Nullable Overview overview,
      List<Tile> tiles,
      List<Table> tables,
      List<Summary.Line> terms,
      Provenance provenance,
      Summary summary) {
    return new Report(
        title,
        covers,
        caveats(summary, true)
            .map(filter -> filter.replaceFirst("\\.$", ""))
            .collect(Collectors.joining(" · ")),
        caveats(summary, false).toList(),
        overview,
        tiles,
        tables,
        summary.statuses().stream().map(Table::of).toList(),
        terms,
        Making.of(provenance, summary));
  }

  private static Stream<String> caveats(Summary summary, boolean filters) {
    return summary.caveats().stream()
        .filter(caveat -> caveat.isFilter() == filters)
        .map(Caveats.Caveat::sentence)
        .map(Provenance::shown);
  }

  /** All statistics but those that take an option which was not given. */
  private static Set<Statistic> given(List<Column> columns) {
    Set<Statistic> given = EnumSet.allOf(Statistic.class);
    Map.of(
            "voluntary",
            Set.of(VOLUNTARY, VOLUNTARY_TURNOVER, VOLUNTARY_12M),
            "plan",
            Set.of(PLAN, VARIANCE),
            "plan_fte",
            Set.of(PLAN_FTE, VARIANCE_FTE))
        .forEach(
            (name, statistics) -> {
              if (columns.stream()
                  .noneMatch(column -> column.numeric() && column.name().equals(name))) {
                given.removeAll(statistics);
              }
            });
    return given;
  }

  private static List<Statistic> among(Set<Statistic> given, Statistic... wanted) {
    return Stream.of(wanted).filter(given::contains).toList();
  }

  private static List<Summary.Line> terms(List<Statistic.Shown> shown) {
    return shown.stream()
        .filter(term -> !term.label().isEmpty())
        .map(term -> new Summary.Line(term.label(), term.definition()))
        .toList();
  }

  private static String day(Summary summary, Provenance provenance) {
    LocalDate day = LocalDate.ofEpochDay(summary.day());
    return Period.marked(inWords(day), day.isAfter(provenance.made()));
  }
}
