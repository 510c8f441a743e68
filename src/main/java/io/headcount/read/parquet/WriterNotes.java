package io.headcount.read.parquet;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;

/** What a writer keeps in the footer because Parquet has no place for it. */
record WriterNotes(Optional<String> arrow, Optional<PandasNotes> pandas) {

  static WriterNotes of(FileMetaData footer) {
    return new WriterNotes(
        note(footer, "ARROW:schema"), note(footer, "pandas").map(PandasNotes::of));
  }

  /** The time zone that the writer names for a column, or else UTC, in which it is stored. */
  ZoneId zoneOf(String column) {
    try {
      return arrow
          .flatMap(schema -> ArrowSchema.zoneOf(schema, column))
          .or(() -> pandas.flatMap(notes -> notes.zoneOf(column)))
          .map(ZoneId::of)
          .orElse(ZoneOffset.UTC);
    } catch (DateTimeException unknownToJava) {
      return ZoneOffset.UTC;
    }
  }

  private static Optional<String> note(FileMetaData footer, String key) {
    List<KeyValue> notes = Objects.requireNonNullElse(footer.getKey_value_metadata(), List.of());
    return notes.stream()
        .filter(note -> note.getKey().equals(key) && note.isSetValue())
        .map(KeyValue::getValue)
        .findFirst();
  }
}
