package io.headcount.read.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** How a column's integers or bytes read as text. Older writers give only a converted type. */
final class LogicalTypes {

  private LogicalTypes() {}

  /** True of timestamps that are stored in UTC, and false of local ones. */
  static boolean isInstant(SchemaElement column) {
    LogicalType type = logicalTypeOf(column);
    return type.isSetTIMESTAMP()
        ? type.getTIMESTAMP().isIsAdjustedToUTC()
        : column.getType() == Type.INT96
            || column.getConverted_type() == ConvertedType.TIMESTAMP_MILLIS
            || column.getConverted_type() == ConvertedType.TIMESTAMP_MICROS;
  }

  /** {@code zone} is the time zone in which instants are shown, and null for other columns. */
  static LongFunction<String> ofIntegers(SchemaElement column, @Nullable ZoneId zone) {
    LogicalType type = logicalTypeOf(column);
    if (isDecimal(column)) {
      int scale = scaleOf(column);
      return value -> NumberTexts.ofDecimal(BigDecimal.valueOf(value, scale));
    }
    if (type.isSetDATE()) {
      return TimeTexts::ofDate;
    }
    if (type.isSetTIMESTAMP()) {
      ChronoUnit unit = unitOf(type.getTIMESTAMP().getUnit());
      return value -> TimeTexts.ofTimestamp(value, unit, zone);
    }
    if (type.isSetTIME()) {
      ChronoUnit unit = unitOf(type.getTIME().getUnit());
      return value -> TimeTexts.ofTime(value, unit);
    }
    if (type.isSetINTEGER() && !type.getINTEGER().isIsSigned()) {
      return unsigned(column);
    }
    if (!column.isSetConverted_type()) {
      return Long::toString;
    }
    return switch (column.getConverted_type()) {
      case DATE -> TimeTexts::ofDate;
      case TIMESTAMP_MILLIS -> value -> TimeTexts.ofTimestamp(value, ChronoUnit.MILLIS, zone);
      case TIMESTAMP_MICROS -> value -> TimeTexts.ofTimestamp(value, ChronoUnit.MICROS, zone);
      case TIME_MILLIS -> value -> TimeTexts.ofTime(value, ChronoUnit.MILLIS);
      case TIME_MICROS -> value -> TimeTexts.ofTime(value, ChronoUnit.MICROS);
      case UINT_8, UINT_16, UINT_32, UINT_64 -> unsigned(column);
      default -> Long::toString;
    };
  }

  static Function<Binary, String> ofBytes(SchemaElement column, @Nullable ZoneId zone) {
    LogicalType type = logicalTypeOf(column);
    if (column.getType() == Type.INT96) {
      return value -> TimeTexts.ofInt96(value.toByteBuffer(), zone);
    }
    if (isDecimal(column)) {
      int scale = scaleOf(column);
      return value ->
          NumberTexts.ofDecimal(new BigDecimal(new BigInteger(value.getBytes()), scale));
    }
    if (type.isSetUUID()) {
      return value -> {
        ByteBuffer halves = ByteBuffer.wrap(value.getBytes());
        return new UUID(halves.getLong(), halves.getLong()).toString();
      };
    }
    if (type.isSetFLOAT16()) {
      return value -> NumberTexts.ofHalf(value.get2BytesLittleEndian());
    }
    boolean mustBeText = type.isSetSTRING() || column.getConverted_type() == ConvertedType.UTF8;
    return value -> textOf(value, mustBeText);
  }

  /** Hive and Impala store text as bare bytes. Other bytes become hex, to stay distinct. */
  private static String textOf(Binary value, boolean mustBeText) {
    String text = value.toStringUsingUTF8();
    if (text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), value.getBytes())) {
      return Text.trim(text);
    }
    if (mustBeText) {
      throw new IllegalStateException("a string is not UTF-8");
    }
    return HexFormat.of().formatHex(value.getBytes());
  }

  private static LogicalType logicalTypeOf(SchemaElement column) {
    return column.isSetLogicalType() ? column.getLogicalType() : new LogicalType();
  }

  private static boolean isDecimal(SchemaElement column) {
    return logicalTypeOf(column).isSetDECIMAL()
        || column.getConverted_type() == ConvertedType.DECIMAL;
  }

  private static int scaleOf(SchemaElement column) {
    LogicalType type = logicalTypeOf(column);
    return type.isSetDECIMAL() ? type.getDECIMAL().getScale() : column.getScale();
  }

  private static LongFunction<String> unsigned(SchemaElement column) {
    return column.getType() == Type.INT32
        ? value -> Integer.toUnsignedString((int) value)
        : Long::toUnsignedString;
  }

  private static ChronoUnit unitOf(TimeUnit unit) {
    return switch (unit.getSetField()) {
      case MILLIS -> ChronoUnit.MILLIS;
      case MICROS -> ChronoUnit.MICROS;
      case NANOS -> ChronoUnit.NANOS;
    };
  }
}
