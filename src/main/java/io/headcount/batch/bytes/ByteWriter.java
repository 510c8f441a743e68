package io.headcount.batch.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.row.Positions;
import io.headcount.rules.time.Days;
import java.util.Arrays;

/** A growing run of bytes, read back by {@link ByteReader}. */
public final class ByteWriter {

  private byte[] bytes = new byte[64];
  private int size;

  public int size() {
    return size;
  }

  public int capacity() {
    return bytes.length;
  }

  /** Returns what was written and starts again. */
  public byte[] drain() {
    byte[] written = Arrays.copyOf(bytes, size);
    size = 0;
    return written;
  }

  /** Hands on what was written and starts again. */
  public void drainTo(Bins bins, long hash) {
    bins.add(hash, bytes, 0, size);
    size = 0;
  }

  /** Hashes the last {@code length} bytes that were written. */
  public long hashOfLast(int length) {
    return KeyTable.hash(bytes, size - length, size);
  }

  /** Writes a varint, with seven bits in each byte, so that small numbers are short. */
  public void number(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  /** Writes how many numbers there are, and then each. */
  public void numbers(long[] values) {
    number(values.length);
    for (long value : values) {
      number(value);
    }
  }

  /** The days before and after all others are common in a history, so each takes one byte. */
  public void day(int day) {
    long zigzag = Integer.toUnsignedLong((day << 1) ^ (day >> 31));
    number(day == Days.ALWAYS ? 0 : day == Days.FOREVER ? 1 : zigzag + 2);
  }

  public void position(long position) {
    number(Positions.input(position));
    number(Positions.line(position));
  }

  /** Writes a text after its length, and returns that length in bytes. */
  public int text(String text) {
    int length = text.length();
    reserve(1 + length);
    int allChars = length;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      allChars |= c;
      bytes[size + 1 + i] = (byte) c;
    }
    // Short ASCII, which most ids and names are, is now in place with no array made for it.
    if (allChars < 0x80) {
      bytes[size] = (byte) length;
      size += 1 + length;
      return length;
    }
    byte[] utf8 = text.getBytes(UTF_8);
    text(utf8);
    return utf8.length;
  }

  public void text(byte[] utf8) {
    number(utf8.length);
    copy(utf8, 0, utf8.length);
  }

  public void copy(byte[] source, int from, int length) {
    reserve(length);
    System.arraycopy(source, from, bytes, size, length);
    size += length;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length + (bytes.length >> 1)));
    }
  }
}
