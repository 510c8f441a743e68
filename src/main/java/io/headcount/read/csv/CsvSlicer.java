package io.headcount.read.csv;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.Slice;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.function.Consumer;

/**
 * Cuts a CSV file into slices that tasks can read side by side. Only a scan from the top can tell a
 * line break that ends a row from one inside quotes, so it follows the quotes as FastCSV does, and
 * counts the lines on its way.
 */
final class CsvSlicer {

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7F * EACH_BYTE;

  private final char separator;
  private final long sliceBytes;
  private final Consumer<Slice> out;
  private long sliceFrom;
  private long sliceLine = 1;
  private long line = 1;
  private byte previous = '\n';
  private boolean quoted;
  private boolean justClosed;

  private CsvSlicer(char separator, long sliceBytes, Consumer<Slice> out) {
    this.out = out;
    this.separator = separator;
    this.sliceBytes = sliceBytes;
  }

  /** Emits slices of about {@code sliceBytes}, or the whole file if it cannot be cut. */
  static void slice(CsvFile csv, long sliceBytes, Consumer<Slice> out) throws IOException {
    InputFile file = csv.file();
    if (!csv.text().canBeSliced() || file.size() <= sliceBytes) {
      out.accept(Slice.allOf(file));
      return;
    }
    CsvSlicer slicer = new CsvSlicer(csv.separator(), sliceBytes, out);
    byte[] buffer = new byte[1 << 16];
    long offset = csv.text().markBytes();
    try (InputStream in = file.openAt(offset)) {
      // The last slice ends with the file, so it need not be scanned.
      for (int count = in.read(buffer);
          count >= 0 && file.size() - slicer.sliceFrom > sliceBytes;
          count = in.read(buffer)) {
        slicer.scan(buffer, count, offset);
        offset += count;
      }
    }
    slicer.cutAt(file.size());
  }

  private void scan(byte[] buffer, int count, long offset) {
    int at = 0;
    while (at < count) {
      int sliceEnd = (int) Math.min(count, Math.max(0, sliceFrom + sliceBytes - offset));
      at = skipPlainWords(buffer, at, sliceEnd);
      for (int to = Math.min(count, at + Long.BYTES); at < to; at++) {
        step(buffer[at], offset + at);
      }
    }
  }

  /** Goes eight bytes at a time while they hold no quote and no CR. Returns where it stopped. */
  private int skipPlainWords(byte[] buffer, int from, int to) {
    int at = from;
    long breaks = 0;
    while (previous != '\r' && at + Long.BYTES <= to) {
      long word = (long) LONGS.get(buffer, at);
      if ((bytesEqualTo('"', word) | bytesEqualTo('\r', word)) != 0) {
        break;
      }
      breaks += Long.bitCount(bytesEqualTo('\n', word));
      at += Long.BYTES;
    }
    if (at > from) {
      line += breaks;
      previous = buffer[at - 1];
      justClosed = false;
    }
    return at;
  }

  private void step(byte next, long offset) {
    boolean startsLine = previous == '\n' || (previous == '\r' && next != '\n');
    if (startsLine && !quoted && offset - sliceFrom >= sliceBytes) {
      cutAt(offset);
    }
    boolean closes = next == '"' && quoted;
    if (next == '"') {
      // In the middle of a field, as in 5'10", a quote is a character like any other.
      quoted = !quoted && (justClosed || startsLine || previous == separator);
    } else if (next == '\r' || (next == '\n' && previous != '\r')) {
      line++;
    }
    justClosed = closes;
    previous = next;
  }

  private void cutAt(long offset) {
    out.accept(new Slice(sliceFrom, offset, sliceLine));
    sliceFrom = offset;
    sliceLine = line;
  }

  /** Sets one bit in each byte of the word that equals {@code wanted}. */
  private static long bytesEqualTo(char wanted, long word) {
    long difference = word ^ (wanted * EACH_BYTE);
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }
}
