package io.headcount.output.format;

import io.headcount.diagnostics.Notes;
import io.headcount.output.report.HtmlPage;
import io.headcount.output.report.Report;
import io.headcount.question.ResultRow;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Writes one self-contained HTML page. It gets shared, so it leaves out the problems' ids. */
final class ReportWriter<R extends ResultRow> implements ResultWriter<R> {

  private static final int MAX_ROWS = 1_000_001;

  private final Report.Maker<R> maker;
  private final Writer out;
  private final List<R> rows = new ArrayList<>();

  ReportWriter(Report.Maker<R> maker, Writer out) {
    this.maker = maker;
    this.out = out;
  }

  @Override
  public void row(R row) {
    if (rows.size() >= MAX_ROWS) {
      throw new Refusal("The result has too many rows for a report. Write it to a .csv file.");
    }
    rows.add(row);
  }

  @Override
  public void total(R row) {
    rows.add(row);
  }

  @Override
  public void finish(Notes notes) throws IOException {
    HtmlPage.write(maker.of(rows, notes), out);
    out.flush();
  }
}
