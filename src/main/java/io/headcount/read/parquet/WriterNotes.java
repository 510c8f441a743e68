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
        note(footer, ArrowSchema.KEY), note(footer, PandasNotes.KEY).map(PandasNotes::of));
  }

  /** The zone of a column's timestamps. It is UTC, as they are stored, unless one is named. */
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
    return Optional.ofNullable(footer.getKey_value_metadata()).stream()
        .flatMap(List::stream)
        .filter(note -> note.getKey().equals(key))
        .map(KeyValue::getValue)
        .filter(Objects::nonNull)
        .findFirst();
  }
}
