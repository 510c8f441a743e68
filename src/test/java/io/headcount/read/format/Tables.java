package io.headcount.read.format;

import io.headcount.read.discovery.InputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A file as its format reads it, before any column has a meaning. */
public final class Tables {

  private Tables() {}

  public static InputFile file(Path path) throws IOException {
    return InputFiles.under(path.toString()).get(0);
  }

  public static List<TableFile> of(TableFormat format, Path path) throws IOException {
    return format.recognises(file(path)) ? format.tables(file(path), "UTF-8") : List.of();
  }

  /** Each row reads "line: cell|cell", or "line: fault". */
  public static List<String> rows(TableFile table) throws IOException {
    return each(
        table,
        row -> row.line() + ": " + (row.fault() == null ? String.join("|", row.texts()) : "fault"));
  }

  public static <T> List<T> each(TableFile table, Function<Cells, T> view) throws IOException {
    List<T> rows = new ArrayList<>();
    try (TableReader reader = table.open()) {
      for (Cells row = reader.next(); row != null; row = reader.next()) {
        rows.add(view.apply(row));
      }
    }
    return rows;
  }

  public static List<Slice> slices(TableFile table, long bytes) throws IOException {
    List<Slice> slices = new ArrayList<>();
    table.slice(bytes, slices::add);
    return slices;
  }
}
