package io.headcount.read.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The marks at both ends of a Parquet file, and the refusals of a file that cannot be decoded. */
final class Envelope {

  static final int MARK_BYTES = 4;

  private static final String PLAIN = "PAR1";
  private static final String ENCRYPTED = "PARE";
  private static final char PAGE_HEADER_START = 0x15;
  private static final int TAIL_BYTES = Integer.BYTES + MARK_BYTES;

  private Envelope() {}

  /** Whether a file has Parquet's marks. The first is not enough: CSV may begin with PARENT_ID. */
  static boolean hasMarks(InputFile file) {
    try {
      String head = textAt(file, 0, MARK_BYTES + 1);
      return head.equals(PLAIN + PAGE_HEADER_START)
          || ((head.startsWith(PLAIN) || head.startsWith(ENCRYPTED))
              && file.size() >= MARK_BYTES + TAIL_BYTES
              && textAt(file, file.size() - MARK_BYTES - 1, MARK_BYTES + 1)
                  .equals('\0' + head.substring(0, MARK_BYTES)));
    } catch (IOException leftToTheNextFormat) {
      return false;
    }
  }

  /** Checks the marks, and returns the bytes of the footer. */
  static byte[] footerOf(InputFile file) throws IOException {
    String head = textAt(file, 0, MARK_BYTES);
    if (head.equals(ENCRYPTED)) {
      throw encrypted(file);
    }
    if (!head.equals(PLAIN) && file.isCompressed()) {
      throw new Refusal(file.name() + " is a Parquet file inside gzip. Unpack it first.");
    }
    long end = file.size() - TAIL_BYTES;
    if (!head.equals(PLAIN)
        || end < MARK_BYTES
        || !textAt(file, end + Integer.BYTES, MARK_BYTES).equals(PLAIN)) {
      throw damaged(file, "it does not begin and end as one");
    }
    int length =
        ByteBuffer.wrap(bytesAt(file, end, Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (length <= 0 || length > end - MARK_BYTES) {
      throw damaged(file, "its footer does not fit into it");
    }
    checkFitsHeap(file, "its footer", length);
    return bytesAt(file, end - length, length);
  }

  static void checkFitsHeap(InputFile file, String part, int bytes) {
    if (bytes > Runtime.getRuntime().maxMemory() / 8) {
      throw new Refusal(
          "%s: %s is past the limit of an eighth of the heap. Give Java more with -Xmx, or export it again."
              .formatted(file.name(), part));
    }
  }

  static Refusal damaged(InputFile file, String why) {
    return new Refusal(
        file.name() + " is not a whole Parquet file: " + why + ". Export or copy it again.");
  }

  static Refusal damaged(InputFile file, String why, Exception cause) {
    return new Refusal(String.valueOf(damaged(file, why).getMessage()), cause);
  }

  static Refusal encrypted(InputFile file) {
    return new Refusal(
        file.name() + " is an encrypted Parquet file. Export it again without encryption.");
  }

  private static String textAt(InputFile file, long offset, int length) throws IOException {
    return new String(bytesAt(file, offset, length), ISO_8859_1);
  }

  private static byte[] bytesAt(InputFile file, long offset, int length) throws IOException {
    try (InputStream in = file.openAt(offset)) {
      return in.readNBytes(length);
    }
  }
}
