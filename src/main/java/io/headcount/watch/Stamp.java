package io.headcount.watch;

import java.util.Comparator;

/**
 * Where a row stands in its source, which decides between rows with the same start: by file name
 * and line, or by Kafka timestamp and offset.
 *
 * @param name of the file within its folder, or of the topic and partition
 */
public record Stamp(long time, String name, long line) {

  public static final Comparator<Stamp> ORDER =
      Comparator.comparingLong(Stamp::time)
          .thenComparing(Stamp::name)
          .thenComparingLong(Stamp::line);

  @Override
  public String toString() {
    return name + ":" + line;
  }
}
