package io.headcount.input;

import io.headcount.table.TableReader;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** One way to read a file as a table: with a certain separator, say, or a certain sheet. */
public sealed interface TableFile extends Serializable
    permits CsvFile, JsonLinesFile, WorkbookSheet {

  InputFile file();

  TableReader open() throws IOException;

  /** What messages call it. */
  default String name() {
    return file().name();
  }

  /** Every way in which this file might be a table. */
  static List<TableFile> readingsOf(InputFile file, String encoding) throws IOException {
    if (Workbook.isOne(file)) {
      return List.copyOf(Workbook.sheetsOf(file));
    }
    TextFile text = TextFile.of(file, encoding);
    if (file.hasExtension("jsonl", "ndjson", "json")) {
      return List.of(JsonLinesFile.of(text));
    }
    return Stream.of(',', ';', '\t', '|')
        .<TableFile>map(separator -> new CsvFile(text, separator))
        .toList();
  }
}
