package io.headcount.output;

import io.headcount.result.Column;
import io.headcount.result.ResultRow;
import io.headcount.result.Summary;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A header and one line per row. */
final class CsvResultWriter implements ResultWriter {

  private final SafeCsv csv;

  CsvResultWriter(List<Column> columns, Writer out) {
    this.csv = new SafeCsv(columns, out);
    csv.header();
  }

  @Override
  public void row(ResultRow row) {
    csv.row(row.cells());
  }

  @Override
  public void finish(Summary summary) throws IOException {
    csv.flush();
  }
}
