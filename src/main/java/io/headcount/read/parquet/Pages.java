package io.headcount.read.parquet;

import io.headcount.read.format.InputFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * The pages of one column in one row group, fetched one at a time from a stream that the columns
 * share. Any unchecked exception other than {@link UncheckedIOException} means damage.
 */
final class Pages {

  private record Stored(PageHeader header, byte[] bytes) {}

  private final InputFile file;
  private final FSDataInputStream in;
  private final ColumnDescriptor column;
  private final ColumnMetaData chunk;
  final @Nullable Dictionary dictionary;
  private long position;
  private long valuesLeft;

  /** The first page, if it turned out to be no dictionary. */
  private @Nullable Stored waiting;

  Pages(InputFile file, FSDataInputStream in, ColumnDescriptor column, ColumnMetaData chunk) {
    this.column = column;
    this.file = file;
    this.in = in;
    this.chunk = chunk;
    this.position = Footer.startOf(chunk);
    this.valuesLeft = chunk.getNum_values();
    Stored first = fetch();
    boolean isDictionary = first.header().getType() == PageType.DICTIONARY_PAGE;
    this.dictionary = isDictionary ? decoded(() -> dictionaryIn(first)) : null;
    this.waiting = isDictionary ? null : first;
  }

  boolean hasNext() {
    return valuesLeft > 0;
  }

  /** The next page that is not empty. */
  ColumnPage next() {
    Stored stored = waiting == null ? fetch() : waiting;
    waiting = null;
    while (header(stored).getNum_values() == 0) {
      stored = fetch();
    }
    DataPageHeader header = header(stored);
    valuesLeft -= header.getNum_values();
    require(header.getNum_values() > 0 && valuesLeft >= 0);
    BytesInput unpacked = isVersion2(stored) ? asVersion1(stored) : unpack(stored, 0);
    return decoded(() -> ColumnPage.of(column, dictionary, header, unpacked));
  }

  private Dictionary dictionaryIn(Stored page) throws IOException {
    DictionaryPageHeader header = page.header().getDictionary_page_header();
    require(header.getNum_values() <= page.header().getUncompressed_page_size());
    DictionaryPage entries =
        new DictionaryPage(
            unpack(page, 0), header.getNum_values(), ColumnPage.encoding(header.getEncoding()));
    return entries.getEncoding().initDictionary(column, entries);
  }

  private static boolean isVersion2(Stored page) {
    return page.header().getType() == PageType.DATA_PAGE_V2;
  }

  private static DataPageHeader header(Stored page) {
    if (isVersion2(page)) {
      DataPageHeaderV2 header = page.header().getData_page_header_v2();
      return new DataPageHeader(
          header.getNum_values(), header.getEncoding(), Encoding.RLE, Encoding.RLE);
    }
    require(page.header().getType() == PageType.DATA_PAGE);
    return page.header().getData_page_header();
  }

  /** Converts a page of version 2, whose levels are uncompressed and sized in its header. */
  private BytesInput asVersion1(Stored page) {
    DataPageHeaderV2 header = page.header().getData_page_header_v2();
    int repetitions = header.getRepetition_levels_byte_length();
    int levels = repetitions + header.getDefinition_levels_byte_length();
    require(0 <= repetitions && repetitions <= levels && levels <= page.bytes().length);
    return BytesInput.concat(
        levels(column.getMaxRepetitionLevel(), page, 0, repetitions),
        levels(column.getMaxDefinitionLevel(), page, repetitions, levels),
        header.isIs_compressed()
            ? unpack(page, levels)
            : BytesInput.from(page.bytes(), levels, page.bytes().length - levels));
  }

  private static BytesInput levels(int highest, Stored page, int from, int to) {
    return highest == 0
        ? BytesInput.empty()
        : BytesInput.concat(
            BytesInput.fromInt(to - from), BytesInput.from(page.bytes(), from, to - from));
  }

  private BytesInput unpack(Stored page, int from) {
    int size = page.header().getUncompressed_page_size() - from;
    return BytesInput.from(Codecs.unpack(file, chunk.getCodec(), page.bytes(), from, size));
  }

  private Stored fetch() {
    require(position < Footer.startOf(chunk) + chunk.getTotal_compressed_size());
    try {
      in.seek(position);
      BoundedInputStream counted =
          BoundedInputStream.builder().setInputStream(new BufferedInputStream(in)).get();
      PageHeader header = decoded(() -> Util.readPageHeader(counted));
      int size = header.getCompressed_page_size();
      require(size >= 0 && position + counted.getCount() + size <= file.size());
      Envelope.checkFitsHeap(file, "a page", Math.max(size, header.getUncompressed_page_size()));
      byte[] bytes = new byte[size];
      require(counted.readNBytes(bytes, 0, size) == size);
      require(!header.isSetCrc() || header.getCrc() == checksum(bytes));
      position += counted.getCount();
      return new Stored(header, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Parquet reports damage as an IOException, which must not pass for a failure of the disk. */
  private static <T> T decoded(IOSupplier<T> library) {
    try {
      return library.get();
    } catch (IOException e) {
      throw new IllegalStateException("a page cannot be decoded", e);
    }
  }

  private static int checksum(byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes);
    return (int) sum.getValue();
  }

  private static void require(boolean isSound) {
    if (!isSound) {
      throw new IllegalStateException("a page does not agree with its header or its column");
    }
  }
}
