package io.headcount.output.report;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Statuses;
import io.headcount.question.ResultRow;
import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table as it stands before the reader chooses anything.
 *
 * @param key its name in the page's address
 * @param by what a choice makes its rows of: a dimension's key, or "periods"; else empty
 * @param caption which days it is about
 */
public record Table(
    String key,
    String by,
    String heading,
    List<Phrase> caption,
    List<Header> headers,
    List<Row> rows) {

  /** Words, and the name of a text of the {@link Headline} that follows them. */
  public record Phrase(String words, String name) {}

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

    static Cell number(long number) {
      return number(Text.number(number));
    }

    static Cell text(String text) {
      return new Cell(Text.printable(text), "", false);
    }
  }

  static Table ofValues(
      String key,
      String heading,
      List<Phrase> caption,
      ReportData ledger,
      ReportData.Dimension dimension,
      List<Statistic> statistics) {
    List<Statistic.Shown> columns = ledger.shown(statistics);
    Sums whole = ledger.whole();
    return new Table(
        key,
        dimension.key(),
        heading,
        caption,
        headers(dimension.label(), columns),
        ledger.ranking(dimension).stream()
            .map(
                value ->
                    row(
                        Cell.text(value.getKey()),
                        columns.stream()
                            .map(column -> column.cell().apply(value.getValue(), whole))))
            .toList());
  }

  static Table ofPeriods(
      String key, String heading, ReportData ledger, List<Statistic> statistics) {
    List<Statistic.Shown> columns = ledger.shown(statistics);
    List<Row> rows = new ArrayList<>();
    for (Period period : ledger.periods()) {
      Sums sums = ledger.in(rows.size());
      rows.add(
          row(
              new Cell(period.label(), period.note(), false),
              columns.stream().map(column -> column.cell().apply(sums, sums))));
    }
    return new Table(key, "periods", heading, List.of(), headers("Period", columns), rows);
  }

  static Table ofQuery(List<Column> columns, List<? extends ResultRow> rows) {
    return new Table(
        "query",
        "",
        "Result",
        List.of(),
        columns.stream()
            .map(column -> new Header(Text.printable(column.name()), "", column.numeric()))
            .toList(),
        rows.stream().map(row -> row(columns, row.cells())).toList());
  }

  static Table of(Statuses statuses) {
    String roster = statuses.roster().isEmpty() ? "" : " in the " + statuses.roster() + " roster";
    return new Table(
        "statuses" + statuses.roster(),
        "",
        "Which statuses count" + roster,
        List.of(
            new Phrase(
                "The whole input, before any filter or choice."
                    + (statuses.arePeople() ? "" : " A person can have several rows."),
                "")),
        List.of(
            new Header("Status", "", false),
            new Header("Meaning", "", false),
            new Header(statuses.arePeople() ? "People" : "Rows", "", true)),
        statuses.counts().stream()
            .map(
                count ->
                    new Row(
                        List.of(
                            Cell.text(
                                count.value().cell().isEmpty() ? "(empty)" : count.value().cell()),
                            Cell.text(inWords(count.value().meaning())),
                            Cell.number(count.rows()))))
            .toList());
  }

  private static String inWords(Statuses.Meaning meaning) {
    return switch (meaning) {
      case PRESENT -> "Employed: counted, within any dates of starting and leaving";
      case PRESENT_FROM_THE_START_DATE -> "Still to start: counted only from a start date";
      case GONE -> "Has left: counted only up to a date of leaving";
      case NEVER_STARTED -> "Never started: not counted";
      case UNCLEAR -> "Unclear, but the count is the same either way";
    };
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

  private static List<Header> headers(String subject, List<Statistic.Shown> columns) {
    return Stream.concat(
            Stream.of(new Header(subject, "", false)),
            columns.stream().map(column -> new Header(column.label(), column.key(), true)))
        .toList();
  }
}
