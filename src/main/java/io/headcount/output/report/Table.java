package io.headcount.output.report;

import io.headcount.question.Column;
import io.headcount.question.ResultRow;
import io.headcount.rules.Periods;
import io.headcount.rules.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table as it stands before the reader chooses anything.
 *
 * @param key by which the scripts know it: a dimension's key, "periods" or "query"
 */
public record Table(String key, String heading, List<Header> headers, List<Row> rows) {

  /**
   * A column's heading.
   *
   * @param statistic its key, if the column shows one
   */
  public record Header(String label, String statistic, boolean numeric) {}

  /** One row. */
  public record Row(List<Cell> cells) {}

  /**
   * One value.
   *
   * @param note in small print with it, such as a rate's base
   */
  public record Cell(String text, String note, boolean numeric) {
    static Cell number(String text) {
      return new Cell(text, "", true);
    }
  }

  static Table ofValues(Ledger ledger, Ledger.Dimension dimension, List<Statistic> columns) {
    Sums whole = ledger.whole();
    return new Table(
        dimension.key(),
        "By " + dimension.inSentence(),
        headers(dimension.label(), columns),
        ledger.ranking(dimension).stream()
            .map(
                value ->
                    row(
                        new Cell(value.getKey(), "", false),
                        columns.stream()
                            .map(column -> column.of(value.getValue(), whole, ledger.breakdown()))))
            .toList());
  }

  static Table ofPeriods(Ledger ledger, Periods.Unit unit, List<Statistic> columns) {
    List<Row> rows = new ArrayList<>();
    for (Ledger.Period period : ledger.periods()) {
      Sums sums = ledger.in(rows.size());
      rows.add(
          row(
              new Cell(period.label(), period.scheduled() ? "scheduled" : "", false),
              columns.stream().map(column -> column.of(sums, sums, ledger.breakdown()))));
    }
    return new Table("periods", "By " + unit, headers("Period", columns), rows);
  }

  static Table ofQuery(List<Column> columns, List<? extends ResultRow> rows) {
    return new Table(
        "query",
        "Result",
        columns.stream()
            .map(column -> new Header(Text.printable(column.name()), "", column.numeric()))
            .toList(),
        rows.stream().map(row -> row(columns, row.cells())).toList());
  }

  private static Row row(List<Column> columns, List<@Nullable String> cells) {
    return new Row(
        IntStream.range(0, columns.size())
            .mapToObj(
                at ->
                    new Cell(
                        Text.printable(Objects.toString(cells.get(at), "")),
                        "",
                        columns.get(at).numeric()))
            .toList());
  }

  private static Row row(Cell name, Stream<Cell> figures) {
    return new Row(Stream.concat(Stream.of(name), figures).toList());
  }

  private static List<Header> headers(String subject, List<Statistic> columns) {
    return Stream.concat(
            Stream.of(new Header(subject, "", false)),
            columns.stream().map(column -> new Header(column.label(), column.key(), true)))
        .toList();
  }
}
