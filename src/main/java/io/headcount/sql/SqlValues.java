package io.headcount.sql;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.flink.types.Row;
import org.jspecify.annotations.Nullable;

/** SQL values as the text that a CSV export of them would have. */
final class SqlValues {

  /** Past this a floating-point number no longer holds every digit of an id. */
  private static final double EXACT_BELOW = 1e15;

  private SqlValues() {}

  static @Nullable String[] of(Row row) {
    @Nullable String[] texts = new String[row.getArity()];
    for (int field = 0; field < texts.length; field++) {
      Object value = row.getField(field);
      texts[field] = value == null ? null : text(value);
    }
    return texts;
  }

  private static String text(Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    }
    if (value instanceof Double number && Math.abs(number) < EXACT_BELOW) {
      return BigDecimal.valueOf(number).toPlainString();
    }
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    return value instanceof Object[] array ? Arrays.deepToString(array) : value.toString();
  }
}
