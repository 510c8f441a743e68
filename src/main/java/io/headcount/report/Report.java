package io.headcount.report;

import io.headcount.model.EmployeeLeft;
import io.headcount.result.Column;
import io.headcount.result.ResultRow;
import io.headcount.result.Summary;
import io.headcount.result.TrendRow;
import io.headcount.rules.Text;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the page shows, with every number already worded. */
public record Report(
    String title,
    String subtitle,
    List<Tile> tiles,
    @Nullable TimeCharts time,
    @Nullable Bars bars,
    List<Grid> grids,
    List<Summary.Line> notes) {

  /** One headline figure. */
  public record Tile(String label, String value, String detail) {}

  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

  /**
   * Describes a count.
   *
   * @param past the months up to its day, over all departments; none if the input has no dates
   */
  public static Report ofCount(
      List<EmployeeLeft> departments, List<TrendRow> past, Summary summary) {
    long people = departments.stream().mapToLong(EmployeeLeft::count).sum();
    boolean moved = past.stream().anyMatch(month -> month.hired() + month.left() > 0);
    long empty = departments.stream().filter(dept -> dept.count() == 0).count();
    List<Tile> tiles =
        List.of(
            new Tile(
                "People",
                Text.number(people),
                past.isEmpty()
                    ? "in all departments"
                    : Numbers.change(people - past.get(0).opening())
                        + " since the start of "
                        + past.get(0).period()),
            new Tile(
                "Departments",
                Text.number(departments.size()),
                empty == 0 ? "none is empty" : Text.number(empty) + " with nobody left"));
    return new Report(
        "Head count",
        "On " + day(summary),
        tiles,
        moved ? TimeCharts.of(past) : null,
        Bars.of(departments),
        List.of(Grid.ofCounts(departments, people)),
        notes(summary));
  }

  /**
   * Describes a trend.
   *
   * @param departments each over all periods
   * @param periods each over all departments, in order
   */
  public static Report ofTrend(
      List<TrendRow> departments, List<TrendRow> periods, Summary summary) {
    TrendRow all = periods.stream().reduce(TrendRow::followedBy).orElseThrow();
    String last = periods.get(periods.size() - 1).period();
    List<Tile> tiles =
        List.of(
            new Tile(
                "People at the end",
                Text.number(all.closing()),
                Numbers.change(all.closing() - all.opening())
                    + " from "
                    + Text.number(all.opening())),
            new Tile("Joined", Text.number(all.hired()), "rehires included"),
            new Tile(
                "Left",
                Text.number(all.left()),
                all.turnover()
                    .map(
                        rate ->
                            Numbers.percent(rate.doubleValue()) + " turnover over the whole span")
                    .orElse("")),
            new Tile("Moved", Text.number(all.movedIn()), "between departments"));
    Bars bars =
        Bars.of(
            departments.stream()
                .map(dept -> new EmployeeLeft(dept.dept(), dept.closing()))
                .toList());
    List<TrendRow> largestFirst =
        departments.stream()
            .sorted(Comparator.comparingLong(TrendRow::closing).reversed())
            .toList();
    List<Grid> grids =
        List.of(
            Grid.ofMoves(
                "What changed in each department", "Department", largestFirst, TrendRow::dept),
            Grid.ofMoves("What changed in each period", "Period", periods, TrendRow::period));
    String span = periods.size() == 1 ? last : all.period() + " to " + last;
    return new Report(
        "Head count trend",
        span + ", closing on " + day(summary),
        tiles,
        TimeCharts.of(periods),
        bars,
        grids,
        notes(summary));
  }

  /** A query's columns could mean anything, so it gets a table and no charts. */
  public static Report ofQuery(List<Column> columns, List<ResultRow> rows, Summary summary) {
    return new Report(
        "Head count",
        "As of " + day(summary),
        List.of(),
        null,
        null,
        List.of(Grid.ofQuery(columns, rows)),
        notes(summary));
  }

  private static String day(Summary summary) {
    return DAY.format(LocalDate.ofEpochDay(summary.day()));
  }

  private static List<Summary.Line> notes(Summary summary) {
    return summary.lines().stream()
        .map(line -> new Summary.Line(line.label(), Text.printable(line.text())))
        .toList();
  }
}
