package io.headcount.output.report;

import static io.headcount.diagnostics.Caveats.inWords;

import io.headcount.analysis.Column;
import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.trend.CountWithPast;
import io.headcount.analysis.trend.GroupHistory;
import io.headcount.analysis.trend.Trend;
import io.headcount.diagnostics.Caveats;
import io.headcount.diagnostics.Notes;
import io.headcount.diagnostics.Statuses;
import io.headcount.diagnostics.Summary;
import io.headcount.output.report.Table.Phrase;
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
    List<Caveats.Caveat> caveats,
    @Nullable Overview overview,
    List<Tile> tiles,
    List<Table> tables,
    List<Table> statuses,
    List<Summary.Line> terms,
    Making making) {

  public static final String COUNT_TITLE = "Head count";
  public static final String TREND_TITLE = "Head count trend";
  public static final String COMPARISON_TITLE = "Two rosters compared";

  private static final int MAX_QUERY_ROWS = 100_000;

  /** Makes the page for one kind of result. */
  public interface Maker<R> extends Serializable {
    Report of(List<R> rows, Notes notes);

    /** Returns a placeholder for a result that is never written as a report. */
    static <R> Maker<R> none() {
      return (rows, notes) -> {
        throw new IllegalStateException("this result has no report");
      };
    }
  }

  /** One figure of a headline. */
  public record Tile(String heading, String figure, String note, String more) {}

  /** How the report was made, in words. */
  public record Making(
      String day,
      String knownOn,
      String version,
      String command,
      List<Summary.Line> options,
      List<Summary.Line> summary) {

    static Making of(Provenance provenance, Notes notes) {
      return new Making(
          inWords(provenance.made()),
          inWords(provenance.knownOn()),
          provenance.version(),
          provenance.command(),
          provenance.optionLines(),
          notes.lines().stream()
              .filter(line -> !line.label().startsWith(Statuses.LABEL))
              .map(Provenance::shown)
              .toList());
    }
  }

  public static Maker<TrendRow> ofTrend(Trend trend, Provenance provenance) {
    return (rows, notes) -> {
      ReportData data = ReportData.ofTrend(trend, rows, provenance);
      Set<Statistic> shown = Statistic.availableIn(trend.columns());
      shown.remove(Statistic.SHARE);
      if (rows.stream().allMatch(row -> row.leftOnLastDay() == 0)) {
        shown.remove(Statistic.LEFT_ON_LAST_DAY);
      }
      String span = inWords(trend.periods().firstDay()) + " to " + inWords(trend.day());
      List<Table> tables = trendTables(trend, data, shown);
      Overview overview = Overview.of(data, true, shown, List.of());
      List<Summary.Line> terms = terms(data.shown(shown));
      return of(TREND_TITLE, span, overview, List.of(), tables, terms, provenance, notes);
    };
  }

  private static List<Table> trendTables(Trend trend, ReportData data, Set<Statistic> shown) {
    List<Table> tables = new ArrayList<>();
    List<Phrase> overSpan =
        List.of(
            new Phrase("People on ", "day"),
            new Phrase(", movements of ", "span"),
            new Phrase(", and turnover to ", "day"));
    List<Phrase> onLastDay = List.of(new Phrase("On ", "last_day"));
    List<Statistic> ofSpan = among(shown, Statistic.SPAN_TABLE);
    List<Statistic> ofPlan = among(shown, Statistic.PLAN_TABLE);
    for (ReportData.Dimension by : data.dimensions()) {
      tables.add(Table.ofValues(by.key(), "By " + by.inSentence(), overSpan, data, by, ofSpan));
      if (trend.breakdown().plan() != null && by.at() < data.planDepth()) {
        String heading = "Against the plan, by " + by.inSentence();
        tables.add(Table.ofValues("plan." + by.key(), heading, onLastDay, data, by, ofPlan));
      }
    }
    String unit = trend.periods().unit().toString();
    tables.add(
        Table.ofPeriods("periods", "By " + unit, data, among(shown, Statistic.PERIOD_TABLE)));
    List<Statistic> movements = among(shown, Statistic.MOVEMENT_TABLE);
    tables.add(Table.ofPeriods("movements", "Movements by " + unit, data, movements));
    return tables;
  }

  public static Maker<GroupHistory> ofCount(CountWithPast count, Provenance provenance) {
    return (rows, notes) -> {
      ReportData data = ReportData.ofCount(count, rows, provenance);
      List<Statistic> ofDay = among(Statistic.availableIn(count.columns()), Statistic.DAY_TABLE);
      Set<Statistic> shown = EnumSet.copyOf(ofDay);
      List<Table> tables = new ArrayList<>();
      for (ReportData.Dimension by : data.dimensions()) {
        List<Statistic> columns = by.at() < data.planDepth() ? ofDay : Statistic.UNPLANNED_TABLE;
        tables.add(Table.ofValues(by.key(), "By " + by.inSentence(), List.of(), data, by, columns));
      }
      if (!data.periods().isEmpty()) {
        tables.add(Table.ofPeriods("periods", "By month", data, Statistic.MONTH_TABLE));
        shown.addAll(Statistic.MONTH_TABLE);
        shown.add(Statistic.EARLIER_COUNT);
      }
      String day = "On " + day(notes, provenance);
      Overview overview = Overview.of(data, false, shown, notes.texts(CountWithPast.NO_HISTORY));
      List<Summary.Line> terms = terms(data.shown(shown));
      return of(COUNT_TITLE, day, overview, List.of(), tables, terms, provenance, notes);
    };
  }

  /** {@code names} holds the paths of the first and of the second roster. */
  public static Maker<GroupComparison> ofComparison(
      Comparison comparison, List<String> names, Provenance provenance) {
    return (rows, notes) -> {
      Differences differences =
          new Differences(comparison, rows, names.stream().map(Provenance::shown).toList());
      String day = "On " + day(notes, provenance);
      List<Table> tables = List.of(differences.table(provenance.department()));
      return of(
          differences.title(),
          day,
          null,
          differences.tiles(),
          tables,
          differences.terms(),
          provenance,
          notes);
    };
  }

  /** A query's columns could mean anything, so it gets a table and no charts. */
  public static <R extends ResultRow> Maker<R> ofQuery(
      String title, List<Column> columns, Provenance provenance) {
    return (rows, notes) -> {
      if (rows.size() > MAX_QUERY_ROWS) {
        throw new Refusal(
            "The query has more than %s rows, the limit for a report. Write it to a .csv file."
                .formatted(Text.number(MAX_QUERY_ROWS)));
      }
      String day = "As of " + day(notes, provenance);
      List<Table> tables = List.of(Table.ofQuery(columns, rows));
      return of(title, day, null, List.of(), tables, List.of(), provenance, notes);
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
      Notes notes) {
    Stream<String> filters =
        caveats(notes, true).map(one -> one.sentence().replaceFirst("\\.$", ""));
    String filter = filters.collect(Collectors.joining(" · "));
    List<Caveats.Caveat> caveats = caveats(notes, false).toList();
    List<Table> statuses = notes.statuses().stream().map(Table::of).toList();
    Making making = Making.of(provenance, notes);
    return new Report(
        provenance.title().isEmpty() ? title : Text.printable(provenance.title()),
        covers,
        filter,
        caveats,
        overview,
        tiles,
        tables,
        statuses,
        terms,
        making);
  }

  private static Stream<Caveats.Caveat> caveats(Notes notes, boolean filters) {
    return notes.caveats().stream()
        .filter(caveat -> (caveat.topic() == Caveats.Topic.FILTER) == filters)
        .map(caveat -> new Caveats.Caveat(Provenance.shown(caveat.sentence()), caveat.topic()));
  }

  private static List<Statistic> among(Set<Statistic> available, List<Statistic> wanted) {
    return wanted.stream().filter(available::contains).toList();
  }

  private static List<Summary.Line> terms(List<Statistic.Shown> shown) {
    return shown.stream()
        .filter(term -> !term.label().isEmpty())
        .map(term -> new Summary.Line(term.label(), term.definition()))
        .toList();
  }

  private static String day(Notes notes, Provenance provenance) {
    LocalDate day = LocalDate.ofEpochDay(notes.day());
    return Period.marked(inWords(day), day.isAfter(provenance.knownOn()));
  }
}
