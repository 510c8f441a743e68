package io.headcount.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.result.Column;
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

  /** The format that a file's extension picks, if it picks one. */
  public static Optional<Format> ofFile(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> format != RECORDS && format != TABLE && name.endsWith("." + format))
        .findFirst();
  }

  public boolean needsFile() {
    return this == XLSX || this == HTML;
  }

  ResultWriter writer(List<Column> columns, OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    return switch (this) {
      case RECORDS -> new RecordsWriter(text);
      case TABLE -> new TableWriter(columns, text);
      case CSV -> new CsvResultWriter(columns, text);
      case JSON -> new JsonWriter(columns, text);
      case HTML -> new ReportWriter(columns, text);
      case XLSX -> new WorkbookWriter(columns, out);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
