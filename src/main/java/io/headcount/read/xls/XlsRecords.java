package io.headcount.read.xls;

import io.headcount.read.format.InputFile;
import io.headcount.read.workbook.WorkbookRefusals;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.Scratch;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.apache.commons.io.IOUtils;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FilePassRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.crypt.EncryptionInfo;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.DocumentInputStream;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/**
 * Streams the records of an .xls file, in sections: first the workbook's own, then one for each
 * sheet. POI's HSSFWorkbook would hold every cell, and fail on records that no count needs.
 */
final class XlsRecords implements Closeable {

  private static final long MOST_BYTES = 256L << 20;

  private final InputFile file;
  private final Scratch scratch = Scratch.in(Scratch.TEMPORARY);
  private final POIFSFileSystem container;
  private final DocumentInputStream stream;
  private final int streamBytes;
  private RecordInputStream record;
  private int depth;

  XlsRecords(InputFile file) throws IOException {
    this.file = file;
    try {
      container = new POIFSFileSystem(copy().toFile());
    } finally {
      // Deleted while open, so that a killed run leaves no copy. Windows must wait for close().
      scratch.close();
    }
    try {
      DirectoryNode root = container.getRoot();
      if (root.hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
        throw WorkbookRefusals.locked(file);
      }
      String entry = root.hasEntryCaseInsensitive("Workbook") ? "Workbook" : "Book";
      stream = root.createDocumentInputStream(entry);
      streamBytes = stream.available();
      record = new RecordInputStream(stream);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** The length of all records together. */
  int bytes() {
    return streamBytes;
  }

  /** The data of the current record, which need not be read. */
  RecordInputStream record() {
    return record;
  }

  /** Passes over the rest of this section, and says what the next one is. */
  BOFRecord nextSection() throws IOException {
    while (depth > 0) {
      advance();
    }
    if (advance() != BOFRecord.sid) {
      throw new IOException("a section does not begin as one");
    }
    return new BOFRecord(record);
  }

  /** Moves to the section's next record, if any. Skips nested charts, which have cells too. */
  boolean next() throws IOException {
    while (depth > 0) {
      if (advance() == FilePassRecord.sid) {
        unlock();
      } else if (depth == 1) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(container);
    scratch.close();
  }

  private short advance() throws IOException {
    record.readRemainder();
    if (!record.hasNextRecord()) {
      throw new EOFException("the workbook ends within a section");
    }
    record.nextRecord();
    short id = record.getSid();
    depth += id == BOFRecord.sid ? 1 : id == EOFRecord.sid ? -1 : 0;
    return id;
  }

  /** Tries the default password, with which Excel encrypts a workbook that is write-protected. */
  private void unlock() throws IOException {
    EncryptionInfo key = new FilePassRecord(record).getEncryptionInfo();
    try {
      if (!key.getDecryptor().verifyPassword(Decryptor.DEFAULT_PASSWORD)) {
        throw WorkbookRefusals.locked(file);
      }
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
    record = new RecordInputStream(stream, key, streamBytes - stream.available());
  }

  /** The container is read out of order, which a compressed or a remote file does not allow. */
  private Path copy() throws IOException {
    Path copy = scratch.path().resolve("copy.xls");
    try (InputStream in = file.open();
        OutputStream out = Files.newOutputStream(copy)) {
      if (file.size() > MOST_BYTES || IOUtils.copyLarge(in, out, 0, MOST_BYTES + 1) > MOST_BYTES) {
        throw new Refusal(
            file.name()
                + " is past the limit of 256 MiB for an .xls workbook. Save the sheet as CSV, which has no such limit.");
      }
    }
    return copy;
  }
}
