package io.headcount.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import io.headcount.report.Report;
import io.headcount.result.Column;
import io.headcount.result.Question;
import io.headcount.result.ResultRow;
import io.headcount.result.Summary;
import io.headcount.result.Total;
import io.headcount.result.TrendRow;
import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One self-contained HTML page. It gets passed around, so it is never given a problem's ids. */
final class ReportWriter implements ResultWriter {

  private static final int MOST_QUERY_ROWS = 100_000;

  private final List<Column> columns;
  private final Writer out;
  private final List<Total> totals = new ArrayList<>();
  private final Map<String, TrendRow> byDepartment = new LinkedHashMap<>();
  private final Map<String, TrendRow> byPeriod = new LinkedHashMap<>();
  private final List<ResultRow> queryRows = new ArrayList<>();

  ReportWriter(List<Column> columns, Writer out) {
    this.columns = columns;
    this.out = out;
  }

  @Override
  public void row(ResultRow row) {
    if (row instanceof Total total) {
      totals.add(total);
    } else if (row instanceof TrendRow trend) {
      byDepartment.merge(trend.dept(), trend, TrendRow::followedBy);
      byPeriod.merge(trend.period(), trend, TrendRow::togetherWith);
    } else if (queryRows.size() < MOST_QUERY_ROWS) {
      queryRows.add(row);
    } else {
      throw new Refusal(
          "The query has more than "
              + Text.number(MOST_QUERY_ROWS)
              + " rows, the limit for a report. Write it to a .csv file.");
    }
  }

  @Override
  public void finish(Summary summary) throws IOException {
    Report report;
    if (totals.isEmpty() && !byPeriod.isEmpty()) {
      report =
          Report.ofTrend(
              List.copyOf(byDepartment.values()), List.copyOf(byPeriod.values()), summary);
    } else if (columns.equals(new Question.Totals().columns()) && queryRows.isEmpty()) {
      report =
          Report.ofCount(
              totals.stream().map(Total::left).toList(), List.copyOf(byPeriod.values()), summary);
    } else {
      report = Report.ofQuery(columns, queryRows, summary);
    }
    try (Reader template =
        new InputStreamReader(
            requireNonNull(ReportWriter.class.getResourceAsStream("report.mustache")), UTF_8)) {
      Mustache.compiler().compile(template).execute(report, out);
    }
    out.flush();
  }
}
