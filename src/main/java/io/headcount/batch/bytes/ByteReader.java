package io.headcount.batch.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.row.Positions;
import io.headcount.rules.time.Days;

/** Reads what {@link ByteWriter} wrote. */
public final class ByteReader {

  public final byte[] bytes;
  public int at;

  public ByteReader(byte[] bytes) {
    this.bytes = bytes;
  }

  public boolean hasMore() {
    return at < bytes.length;
  }

  public long number() {
    byte next = bytes[at++];
    long value = next & 0x7F;
    for (int shift = 7; next < 0; shift += 7) {
      next = bytes[at++];
      value |= (next & 0x7FL) << shift;
    }
    return value;
  }

  /** Steps over a list of numbers, and returns where it begins. */
  public int skipNumbers() {
    int from = at;
    for (long left = number(); left > 0; left--) {
      number();
    }
    return from;
  }

  /** Reads a list of numbers that was stepped over, without moving the reader. */
  public long[] numbersAt(int from) {
    int place = at;
    at = from;
    long[] values = new long[(int) number()];
    for (int value = 0; value < values.length; value++) {
      values[value] = number();
    }
    at = place;
    return values;
  }

  public int day() {
    long coded = number();
    int zigzag = (int) (coded - 2);
    return coded == 0 ? Days.ALWAYS : coded == 1 ? Days.FOREVER : (zigzag >>> 1) ^ -(zigzag & 1);
  }

  public String text() {
    return text(skipText(), at);
  }

  public long position() {
    return Positions.of((int) number(), number());
  }

  /** Steps over a text and returns where its bytes begin. They end at {@link #at}. */
  public int skipText() {
    int length = (int) number();
    at += length;
    return at - length;
  }

  public String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }
}
