package io.headcount.output.format;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Notes;
import io.headcount.question.ResultRow;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** A format with one line per row, and nothing after the last. */
public record LineWriter(IOConsumer<ResultRow> line, Flushable out)
    implements ResultWriter<ResultRow> {

  public static LineWriter ofCsv(List<Column> columns, Writer out) {
    SafeCsv csv = new SafeCsv(columns, out);
    csv.header();
    return new LineWriter(row -> csv.row(row.cells()), csv);
  }

  @Override
  public void row(ResultRow row) throws IOException {
    line.accept(row);
  }

  @Override
  public void finish(Notes notes) throws IOException {
    out.flush();
  }
}
