package io.headcount.read.parquet;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Converts a column's decoded values to text. A dictionary's entry is converted only once. */
final class ValueText {

  private final Type stored;
  private final LongFunction<String> ofInteger;
  private final Function<Binary, String> ofBytes;
  private final @Nullable Dictionary dictionary;
  private final @Nullable String[] entries;

  ValueText(SchemaElement column, @Nullable ZoneId zone, @Nullable Dictionary dictionary) {
    this.stored = column.getType();
    this.ofInteger = LogicalTypes.ofIntegers(column, zone);
    this.ofBytes = LogicalTypes.ofBytes(column, zone);
    this.dictionary = dictionary;
    this.entries = new String[dictionary == null ? 0 : dictionary.getMaxId() + 1];
  }

  String next(ColumnPage page) {
    ValuesReader values = page.values();
    if (page.inDictionary()) {
      int id = values.readValueDictionaryId();
      String known = entries[id];
      return known == null ? convertEntry(id) : known;
    }
    return switch (stored) {
      case BOOLEAN -> Boolean.toString(values.readBoolean());
      case INT32 -> ofInteger.apply(values.readInteger());
      case INT64 -> ofInteger.apply(values.readLong());
      case FLOAT -> NumberTexts.ofFloat(values.readFloat());
      case DOUBLE -> NumberTexts.ofDouble(values.readDouble());
      case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ofBytes.apply(values.readBytes());
    };
  }

  private String convertEntry(int id) {
    Dictionary values = requireNonNull(dictionary);
    String text =
        switch (stored) {
          case BOOLEAN -> Boolean.toString(values.decodeToBoolean(id));
          case INT32 -> ofInteger.apply(values.decodeToInt(id));
          case INT64 -> ofInteger.apply(values.decodeToLong(id));
          case FLOAT -> NumberTexts.ofFloat(values.decodeToFloat(id));
          case DOUBLE -> NumberTexts.ofDouble(values.decodeToDouble(id));
          case INT96, BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> ofBytes.apply(values.decodeToBinary(id));
        };
    entries[id] = text;
    return text;
  }
}
