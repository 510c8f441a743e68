package io.headcount.output;

import io.headcount.result.ResultRow;
import io.headcount.result.Summary;
import io.headcount.rules.Text;
import java.io.IOException;
import java.io.Writer;

/** One record a line, such as EmployeeLeft(Sales,2). */
record RecordsWriter(Writer out) implements ResultWriter {

  @Override
  public void row(ResultRow row) throws IOException {
    out.append(Text.printable(row.asRecord())).append('\n');
  }

  @Override
  public void finish(Summary summary) throws IOException {
    out.flush();
  }
}
