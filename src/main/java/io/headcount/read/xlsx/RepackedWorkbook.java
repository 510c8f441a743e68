package io.headcount.read.xlsx;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.poi.openxml4j.util.ZipSecureFile;

/**
 * Copies a workbook that has passed {@link WorkbookLimits} into a form that POI's limits pass too.
 * Those refuse repetitive rows, or a photo for each, and can be changed only for the whole JVM.
 */
final class RepackedWorkbook {

  private static final Pattern NEVER_READ =
      Pattern.compile(
          "(?i).*\\b(?:media|drawings|charts|tables|ctrlProps|activeX|embeddings|printerSettings|worksheets/_rels)/.*|.*comments?\\d*\\.xml");

  /** A deflate block that holds nothing, and is not the last. */
  private static final byte[] EMPTY_BLOCK = {0, 0, 0, -1, -1};

  private RepackedWorkbook() {}

  /** Nothing is inflated, so it is as quick as a plain copy. */
  static void write(File from, File to, String name) throws IOException {
    try (ZipFile zip = ZipFile.builder().setFile(from).get();
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(to)) {
      List<ZipArchiveEntry> parts =
          Collections.list(zip.getEntries()).stream()
              .filter(part -> !NEVER_READ.matcher(part.getName()).matches())
              .toList();
      WorkbookLimits.checkParts(parts.size(), ZipSecureFile.getMaxFileCount(), name);
      for (ZipArchiveEntry part : parts) {
        byte[] padding = padding(part);
        ZipArchiveEntry padded = new ZipArchiveEntry(part);
        padded.setCompressedSize(padding.length + part.getCompressedSize());
        try (InputStream in =
            new SequenceInputStream(
                new ByteArrayInputStream(padding), zip.getRawInputStream(part))) {
          out.addRawArchiveEntry(padded, in);
        }
      }
    }
  }

  /** POI compares the bytes read so far with what they inflate to, so the padding comes first. */
  private static byte[] padding(ZipArchiveEntry part) {
    if (part.getMethod() != ZipArchiveEntry.DEFLATED || !WorkbookLimits.covers(part)) {
      return new byte[0];
    }
    double least =
        Math.min(part.getSize(), WorkbookLimits.INFLATED_BYTES)
            * ZipSecureFile.getMinInflateRatio();
    byte[] padding = new byte[((int) least / EMPTY_BLOCK.length + 1) * EMPTY_BLOCK.length];
    for (int at = 0; at < padding.length; at++) {
      padding[at] = EMPTY_BLOCK[at % EMPTY_BLOCK.length];
    }
    return padding;
  }
}
