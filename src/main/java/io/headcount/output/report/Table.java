package io.headcount.output.report;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Statuses;
import io.headcount.question.ResultRow;
import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table as it stands before the reader chooses anything.
 *
 * @param key its name in the page's address
 * @param by what its rows stand for: a dimension's key or "periods"; empty if it never changes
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

  /** A column's heading. {@code statistic} is the key of the figure that it shows, or empty. */
  public record Header(String label, String statistic, boolean numeric) {}

  public record Row(List<Cell> cells) {}

  /** One value. {@code note} is shown with it in small print, such as a rate's base. */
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
      ReportData data,
      ReportData.Dimension dimension,
      List<Statistic> statistics) {
    List<Statistic.Shown> columns = data.shown(statistics);
    Sums whole = data.whole();
    List<Row> rows = new ArrayList<>();
    for (Map.Entry<String, Sums> value : data.ranking(dimension)) {
      rows.add(row(Cell.text(value.getKey()), columns, value.getValue(), whole));
    }
    List<Header> headers = headers(dimension.label(), columns);
    return new Table(key, dimension.key(), heading, caption, headers, rows);
  }

  static Table ofPeriods(String key, String heading, ReportData data, List<Statistic> statistics) {
    List<Statistic.Shown> columns = data.shown(statistics);
    List<Row> rows = new ArrayList<>();
    for (Period period : data.periods()) {
      Sums sums = data.in(rows.size());
      rows.add(row(new Cell(period.label(), period.note(), false), columns, sums, sums));
    }
    return new Table(key, "periods", heading, List.of(), headers("Period", columns), rows);
  }

  static Table ofQuery(List<Column> columns, List<? extends ResultRow> rows) {
    List<Header> headers = new ArrayList<>();
    columns.forEach(one -> headers.add(new Header(Text.printable(one.name()), "", one.numeric())));
    List<Row> lines = rows.stream().map(row -> row(columns, row.cells())).toList();
    return new Table("query", "", "Result", List.of(), headers, lines);
  }

  static Table of(Statuses statuses) {
    String roster = statuses.roster().isEmpty() ? "" : " in the " + statuses.roster() + " roster";
    String warning = statuses.arePeople() ? "" : " A person can have several rows.";
    Phrase caption =
        new Phrase(
            "All rows that the report is about, before any choice on this page." + warning, "");
    Header counted = new Header(statuses.arePeople() ? "People" : "Rows", "", true);
    List<Header> headers =
        List.of(new Header("Status", "", false), new Header("Meaning", "", false), counted);
    List<Row> rows = new ArrayList<>();
    for (Statuses.Count count : statuses.counts()) {
      Cell status = Cell.text(count.value().cell().isEmpty() ? "(empty)" : count.value().cell());
      Cell meaning = Cell.text(inWords(count.value().meaning()));
      rows.add(new Row(List.of(status, meaning, Cell.number(count.rows()))));
    }
    String heading = "Which statuses count" + roster;
    return new Table("statuses" + statuses.roster(), "", heading, List.of(caption), headers, rows);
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
    Cell[] row = new Cell[columns.size()];
    for (int at = 0; at < row.length; at++) {
      String text = Text.printable(Objects.toString(cells.get(at), ""));
      row[at] = new Cell(text, "", columns.get(at).numeric());
    }
    return new Row(List.of(row));
  }

  private static Row row(Cell name, List<Statistic.Shown> columns, Sums sums, Sums whole) {
    Stream<Cell> figures = columns.stream().map(column -> column.cell().apply(sums, whole));
    return new Row(Stream.concat(Stream.of(name), figures).toList());
  }

  private static List<Header> headers(String subject, List<Statistic.Shown> columns) {
    List<Header> headers = new ArrayList<>(List.of(new Header(subject, "", false)));
    columns.forEach(column -> headers.add(new Header(column.label(), column.key(), true)));
    return headers;
  }
}
