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
 * @param array the array that holds the objects, if one does
 * @param keyedAt the depth at which each object stands under its id, if so, and else 0
 */
record JsonTable(
    TextFile text,
    JsonArrays.@Nullable Place array,
    int keyedAt,
    List<String> keys,
    @Nullable Paging paging)
    implements TableFile {

  /** Objects that are in no array: one a line, or each under its id. */
  static JsonTable of(TextFile text, int keyedAt) throws IOException {
    try (RecordTexts records = new JsonTable(text, null, keyedAt, List.of(), null).records()) {
      try {
        return new JsonTable(text, null, keyedAt, of(text, null, records).keys(), null);
      } catch (IOException e) {
        throw records.explain(e);
      }
    }
  }

  /** Reads all the records to learn their keys. */
  static JsonTable of(TextFile text, JsonArrays.@Nullable Place array, RecordTexts records)
      throws IOException {
    Set<String> keys = new LinkedHashSet<>();
    Set<String> filled = new HashSet<>();
    for (String record = records.next(); record != null; record = records.next()) {
      for (Map.Entry<String, String> cell : JsonRecord.parse(record).orElse(Map.of()).entrySet()) {
        keys.add(cell.getKey());
        if (!cell.getValue().isEmpty()) {
          filled.add(cell.getKey());
        }
      }
      if (keys.size() > Limits.COLUMNS) {
        throw Limits.rowTooLarge(text.file().name(), records.line());
      }
    }
    // "dept": null beside "dept": {"name": "A"} is an empty dept.name, and no column of its own.
    keys.removeIf(
        key -> !filled.contains(key) && filled.stream().anyMatch(it -> it.startsWith(key + ".")));
    return new JsonTable(text, array, 0, List.copyOf(keys), null);
  }

  JsonTable withPaging(Paging page) {
    return new JsonTable(text, array, keyedAt, keys, page);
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
    return array == null && keyedAt == 0 ? "line" : "item";
  }

  @Override
  public Optional<Part> part() {
    return array == null || array.path().isEmpty()
        ? Optional.empty()
        : Optional.of(new Part(array.path(), true, paging));
  }

  @Override
  public TableReader open() throws IOException {
    RecordTexts records = records();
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

  private RecordTexts records() throws IOException {
    return array != null
        ? new JsonArrays(text, array.number())
        : keyedAt > 0 ? new JsonMembers(text, keyedAt) : new JsonLines(text);
  }

  private Cells cells(String record, long number) {
    Map<String, String> values = JsonRecord.parse(record).orElse(null);
    return values == null
        ? new TextCells(number, List.of(), JsonRecord.FAULT)
        : new TextCells(number, keys.stream().map(key -> values.getOrDefault(key, "")).toList());
  }
}
