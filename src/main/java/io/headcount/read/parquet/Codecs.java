package io.headcount.read.parquet;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.CompressionCodec;

/** Unpacks a page. */
final class Codecs {

  private Codecs() {}

  /** Unpacks the bytes from {@code from} on, and fails unless that gives {@code size} bytes. */
  static byte[] unpack(InputFile file, CompressionCodec codec, byte[] page, int from, int size) {
    if (size == 0) {
      return new byte[0];
    }
    byte[] unpacked =
        switch (codec) {
          case UNCOMPRESSED -> Arrays.copyOfRange(page, from, page.length);
          case SNAPPY -> with(new SnappyDecompressor(), page, from, size);
          case ZSTD -> with(new ZstdDecompressor(), page, from, size);
          case LZ4_RAW -> with(new Lz4Decompressor(), page, from, size);
          case GZIP -> gunzip(page, from, size);
          case BROTLI, LZO, LZ4 ->
              throw new Refusal(
                  "%s is compressed with %s, which cannot be read. Export it with snappy, gzip or zstd."
                      .formatted(file.name(), codec));
        };
    if (unpacked.length != size) {
      throw new IllegalStateException("a page unpacks to another size than its header gives");
    }
    return unpacked;
  }

  private static byte[] with(Decompressor codec, byte[] page, int from, int size) {
    byte[] unpacked = new byte[size];
    int length = codec.decompress(page, from, page.length - from, unpacked, 0, size);
    return length == size ? unpacked : Arrays.copyOf(unpacked, length);
  }

  /** Asks for one byte more, so that the stream comes to its checksum. */
  private static byte[] gunzip(byte[] page, int from, int size) {
    try (InputStream in =
        new GZIPInputStream(new ByteArrayInputStream(page, from, page.length - from), 1 << 16)) {
      return in.readNBytes(size + 1);
    } catch (IOException e) {
      throw new IllegalStateException("a page is not whole gzip", e);
    }
  }
}
