package io.headcount.read.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Refusal;
import io.headcount.rules.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Refuses a workbook that would inflate past what can be read in a fixed heap. */
final class WorkbookLimits {

  static final long INFLATED_BYTES = 1L << 30;

  private static final long HELD_BYTES = Runtime.getRuntime().maxMemory() / 8;

  /** Of XML, in one row of a sheet or in one piece of text. */
  private static final int ROW_BYTES = 4 << 20;

  private static final int ROW_OPENS = ByteBuffer.wrap("<row".getBytes(UTF_8)).getInt();
  private static final int ROW_CLOSES = ByteBuffer.wrap("/row".getBytes(UTF_8)).getInt();
  private static final int ROWS_END = ByteBuffer.wrap("/she".getBytes(UTF_8)).getInt();

  private WorkbookLimits() {}

  /** The sizes that a zip states are checked first, since that is instant, and then verified. */
  static void check(ZipFile zip, String file) throws IOException {
    List<? extends ZipEntry> parts = zip.stream().filter(WorkbookLimits::covers).toList();
    if (parts.stream().mapToDouble(ZipEntry::getSize).sum() > INFLATED_BYTES) {
      throw new Refusal(
          file
              + " inflates past the limit of 1 GiB for a workbook. Save the sheet as CSV, which has no such limit.");
    }
    checkHeld(
        parts.stream().mapToLong(WorkbookLimits::heldBytes).sum(),
        "texts and styles that inflate",
        file);
    for (ZipEntry part : parts) {
      try (InputStream in = zip.getInputStream(part)) {
        checkPart(in, part.getSize(), file);
      }
    }
  }

  static void checkHeld(long bytes, String what, String file) {
    if (bytes > HELD_BYTES) {
      throw new Refusal(
          file
              + " has "
              + what
              + " past the limit of an eighth of the heap, "
              + (HELD_BYTES >> 20)
              + " MiB. Save the sheet as CSV, or give Java a larger heap (-Xmx).");
    }
  }

  static void checkParts(int count, long most, String file) {
    if (count > most) {
      throw new Refusal(
          file
              + " has more than "
              + Text.number(most)
              + " sheets and other parts. Save the sheet in a workbook of its own, or as CSV.");
    }
  }

  static boolean covers(ZipEntry part) {
    return part.getName().matches("(?i).*\\.(?:xml|rels)");
  }

  /** Unlike the sheets, these parts are held whole, and all but the texts as large trees. */
  private static long heldBytes(ZipEntry part) {
    return part.getName().matches("(?i).*(?:styles|theme|workbook)\\d*\\.xml")
        ? 4 * part.getSize()
        : part.getName().matches("(?i).*sharedStrings\\d*\\.xml") ? part.getSize() : 0;
  }

  private static void checkPart(InputStream in, long statedSize, String file) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long size = 0;
    long pieceFrom = 0;
    boolean inRow = false;
    int lastFour = 0;
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      for (int at = 0; at < count; at++) {
        lastFour = (lastFour << 8) | (buffer[at] & 0xFF);
        if (lastFour == ROW_OPENS || lastFour == ROW_CLOSES || lastFour == ROWS_END) {
          inRow = lastFour == ROW_OPENS;
          pieceFrom = size + at;
        } else if (buffer[at] == '<' && !inRow) {
          pieceFrom = size + at;
        }
      }
      size += count;
      if (size > statedSize) {
        throw new ZipException("a part inflates past its stated size");
      }
      if (size - pieceFrom > ROW_BYTES) {
        throw new Refusal(
            file
                + " has a row that inflates past the limit of 4 MiB. Leave the large column out of the export.");
      }
    }
  }
}
