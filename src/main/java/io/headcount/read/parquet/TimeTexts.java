package io.headcount.read.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates and times in ISO 8601. Infinity becomes the year 1 or 9999, which both mean no date. */
final class TimeTexts {

  private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final long SECONDS_A_DAY = 86_400;

  /** Offsets from before standard time have seconds, which ISO 8601 has no place for. */
  private static final DateTimeFormatter WITH_OFFSET =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
          .appendOffset("+HH:MM", "Z")
          .toFormatter(Locale.ROOT);

  private TimeTexts() {}

  static String ofDate(long days) {
    return LocalDate.ofEpochDay(Math.max(FIRST_DAY, Math.min(LAST_DAY, days))).toString();
  }

  static String ofTime(long count, ChronoUnit unit) {
    return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.MIDNIGHT.plus(count, unit));
  }

  static String ofTimestamp(long count, ChronoUnit unit, @Nullable ZoneId zone) {
    return ofInstant(Instant.EPOCH.plus(count, unit), zone);
  }

  /** An INT96 holds nanoseconds and a Julian day, which Spark and Hive write in UTC. */
  static String ofInt96(ByteBuffer stored, @Nullable ZoneId zone) {
    ByteBuffer parts = stored.slice().order(ByteOrder.LITTLE_ENDIAN);
    long nanos = parts.getLong();
    long days = parts.getInt() - JULIAN_DAY_OF_1970;
    return ofInstant(Instant.ofEpochSecond(days * SECONDS_A_DAY, nanos), zone);
  }

  private static String ofInstant(Instant instant, @Nullable ZoneId zone) {
    ZonedDateTime time = instant.atZone(zone == null ? ZoneOffset.UTC : zone);
    long days = time.toLocalDate().toEpochDay();
    return days < FIRST_DAY || days > LAST_DAY
        ? ofDate(days)
        : (zone == null ? DateTimeFormatter.ISO_LOCAL_DATE_TIME : WITH_OFFSET).format(time);
  }
}
