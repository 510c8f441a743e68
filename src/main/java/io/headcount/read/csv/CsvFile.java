package io.headcount.read.csv;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Limits;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextFile;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A text file read as CSV with one separator. */
record CsvFile(TextFile text, char separator) implements TableFile {

  @Override
  public InputFile file() {
    return text.file();
  }

  @Override
  public TableReader open() throws IOException {
    return open(Slice.allOf(file()));
  }

  @Override
  public void slice(long bytes, Consumer<Slice> out) throws IOException {
    CsvSlicer.slice(this, bytes, out);
  }

  @Override
  public TableReader open(Slice slice) throws IOException {
    CsvCells cells = new CsvCells(name(), separator, slice.firstLine());
    CsvReader<CsvCells> parser =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .maxBufferSize(2 * Limits.ROW_CHARS)
            .build(cells, text.open(slice));
    Iterator<CsvCells> rows = parser.iterator();
    return new TableReader() {
      @Override
      public @Nullable Cells next() throws IOException {
        try {
          return rows.hasNext() ? rows.next() : null;
        } catch (UncheckedIOException e) {
          throw text.explain(requireNonNull(e.getCause()), cells.line());
        } catch (CsvParseException e) {
          throw explain(e, cells.line());
        }
      }

      @Override
      public void close() throws IOException {
        parser.close();
      }
    };
  }

  private Refusal explain(CsvParseException failure, long line) {
    Throwable cause = failure.getCause() == null ? failure : failure.getCause();
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    if (String.valueOf(cause.getMessage()).contains("maximum buffer size")) {
      return Limits.rowTooLarge(name(), line);
    }
    return new Refusal(
        "%s line %s: a quoted value goes on after its closing quote. Write a quote inside a value twice (\"\"), or add the quote that is missing."
            .formatted(name(), line),
        failure);
  }
}
