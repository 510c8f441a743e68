package io.headcount.read.xlsx;

import io.headcount.read.format.InputFile;
import io.headcount.read.workbook.WorkbookLimits;
import io.headcount.runtime.files.Scratch;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;

/** The zip of an .xlsx file. Its parts are named from the root, as in /xl/workbook.xml. */
final class Parts implements Closeable {

  static final int BUFFER_BYTES = 1 << 16;

  final InputFile file;
  private final ZipFile zip;
  private @Nullable Scratch scratch;

  Parts(InputFile file) throws IOException {
    this.file = file;
    try (InputStream in = file.open()) {
      URI uri = URI.create(file.uri());
      boolean isLocal =
          "file".equals(uri.getScheme()) && uri.getAuthority() == null && !file.isCompressed();
      zip = new ZipFile(isLocal ? new File(uri) : copy(in));
    } finally {
      // Deleted while open, so that a killed run leaves no copy. Windows must wait for close().
      removeCopy();
    }
  }

  List<Long> checksums() {
    return zip.stream().map(ZipEntry::getCrc).toList();
  }

  /** Returns a part's inflated size as the zip states it, or 0 if there is no such part. */
  long size(String part) {
    return find(part).map(ZipEntry::getSize).orElse(0L);
  }

  /**
   * Opens a part, cut off at its stated size so that limits can be checked before inflating it. At
   * its end the stream fails if the checksum is wrong, which ZipFile does not check.
   */
  InputStream open(String part) throws IOException {
    ZipEntry entry = find(part).orElseThrow(() -> new ZipException("a part is missing"));
    InputStream inflated = zip.getInputStream(entry);
    InputStream bounded =
        BoundedInputStream.builder().setInputStream(inflated).setMaxCount(entry.getSize()).get();
    return new BufferedInputStream(
        ChecksumInputStream.builder()
            .setInputStream(bounded)
            .setChecksum(new CRC32())
            .setExpectedChecksumValue(entry.getCrc())
            .setCountThreshold(entry.getSize())
            .get(),
        BUFFER_BYTES);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(zip);
    removeCopy();
  }

  private Optional<ZipEntry> find(String part) {
    String name = part.substring(1);
    Predicate<ZipEntry> isAlike =
        entry -> entry.getName().replace('\\', '/').equalsIgnoreCase(name);
    return Optional.ofNullable(zip.getEntry(name))
        .or(() -> zip.stream().filter(isAlike).findFirst());
  }

  /** A zip is read out of order, which a compressed or a remote file does not allow. */
  private File copy(InputStream in) throws IOException {
    scratch = Scratch.in(Scratch.TEMPORARY);
    File copy = scratch.path().resolve("copy.xlsx").toFile();
    try (OutputStream out = Files.newOutputStream(copy.toPath())) {
      IOUtils.copyLarge(in, out, 0, WorkbookLimits.INFLATED_BYTES);
    }
    return copy;
  }

  private void removeCopy() {
    if (scratch != null) {
      scratch.close();
    }
  }
}
