package io.headcount.output.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.analysis.Column;
import io.headcount.question.ResultRow;
import io.headcount.rules.text.Text;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The forms that a result can take. */
public enum Format {
  RECORDS,
  TABLE,
  CSV,
  JSON,
  XLSX,
  HTML;

  /** Returns the format that a file's extension stands for, if any. */
  public static Optional<Format> ofFile(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> format != RECORDS && format != TABLE && name.endsWith("." + format))
        .findFirst();
  }

  public boolean needsFile() {
    return this == XLSX || this == HTML;
  }

  public <R extends ResultRow> ResultWriter<? super R> writer(OutputPlan<R> plan, OutputStream out)
      throws IOException {
    List<Column> columns = plan.columns();
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    return switch (this) {
      case RECORDS ->
          new LineWriter(row -> text.append(Text.printable(row.asRecord())).append('\n'), text);
      case TABLE -> new TableWriter(columns, plan.screenWidth(), text);
      case CSV -> LineWriter.ofCsv(columns, text);
      case JSON -> new JsonWriter(columns, text);
      case HTML -> new ReportWriter<>(plan.report(), text);
      case XLSX ->
          new WorkbookWriter("Counts", columns, plan.cover(), plan.sharing().isSplit(), out);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
