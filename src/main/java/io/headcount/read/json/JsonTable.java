package io.headcount.read.json;

import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Limits;
import io.headcount.read.format.Paging;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.format.TextFile;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * JSON objects as a table. Its header, on line 0, is every key that any object has: a key such as
 * end_date may first appear in the last one.
 *
 * @param array the array that holds the objects, or null if there is one a line
 */
record JsonTable(
    TextFile text, JsonArrays.@Nullable Place array, List<String> keys, @Nullable Paging paging)
    implements TableFile {

  static JsonTable ofLines(TextFile text) throws IOException {
    try (JsonLines lines = new JsonLines(text)) {
      try {
        return of(text, null, lines);
      } catch (IOException e) {
        throw lines.explain(e);
      }
    }
  }

  /** Reads all the records to learn their keys. */
  static JsonTable of(TextFile text, JsonArrays.@Nullable Place array, RecordTexts records)
      throws IOException {
    Set<String> keys = new LinkedHashSet<>();
    Set<String> filled = new HashSet<>();
    for (String record = records.next(); record != null; record = records.next()) {
      JsonRecord.parse(record)
          .orElse(Map.of())
          .forEach(
              (key, value) -> {
                keys.add(key);
                if (!value.isEmpty()) {
                  filled.add(key);
                }
              });
      if (keys.size() > Limits.COLUMNS) {
        throw Limits.rowTooLarge(text.file().name(), records.line());
      }
    }
    // "dept": null beside "dept": {"name": "A"} is an empty dept.name, and no column of its own.
    return new JsonTable(
        text,
        array,
        keys.stream()
            .filter(
                key ->
                    filled.contains(key)
                        || filled.stream().noneMatch(other -> other.startsWith(key + ".")))
            .toList(),
        null);
  }

  JsonTable on(Paging page) {
    return new JsonTable(text, array, keys, page);
  }

  @Override
  public boolean namesItsColumns() {
    return true;
  }

  @Override
  public InputFile file() {
    return text.file();
  }

  @Override
  public String name() {
    return file().name() + part().map(part -> " [" + Text.printable(part.name()) + "]").orElse("");
  }

  @Override
  public String unit() {
    return array == null ? "line" : "item";
  }

  @Override
  public Optional<Part> part() {
    return array == null || array.path().isEmpty()
        ? Optional.empty()
        : Optional.of(new Part(array.path(), true, paging));
  }

  @Override
  public TableReader open() throws IOException {
    RecordTexts records = array == null ? new JsonLines(text) : new JsonArrays(text, array);
    return new TableReader() {
      private boolean begun;

      @Override
      public @Nullable Cells next() throws IOException {
        if (!begun) {
          begun = true;
          return new TextCells(0, keys);
        }
        try {
          String record = records.next();
          return record == null ? null : cells(record, records.number());
        } catch (IOException e) {
          throw records.explain(e);
        }
      }

      @Override
      public void close() throws IOException {
        records.close();
      }
    };
  }

  private Cells cells(String record, long number) {
    return JsonRecord.parse(record)
        .map(
            values ->
                new TextCells(
                    number, keys.stream().map(key -> values.getOrDefault(key, "")).toList()))
        .orElseGet(() -> new TextCells(number, List.of(), JsonRecord.FAULT));
  }
}
