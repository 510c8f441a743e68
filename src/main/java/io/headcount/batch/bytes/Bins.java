package io.headcount.batch.bytes;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Gathers rows by the high half of a hash, and hands on a batch whenever a bin is full. */
public final class Bins {

  private final ByteWriter[] open;
  private final int batchBytes;
  private final ObjIntConsumer<byte[]> out;

  /** {@code out} gets each batch with the number of its bin. */
  public Bins(int bins, int batchBytes, ObjIntConsumer<byte[]> out) {
    this.open = new ByteWriter[bins];
    this.batchBytes = batchBytes;
    this.out = out;
    Arrays.setAll(open, bin -> new ByteWriter());
  }

  public void add(long hash, byte[] bytes, int from, int to) {
    int bin = KeyTable.bucket(hash, open.length);
    open[bin].copy(bytes, from, to - from);
    if (open[bin].size() >= batchBytes) {
      out.accept(open[bin].drain(), bin);
    }
  }

  /** Hands on the batches that are still open. */
  public void flush() {
    for (int bin = 0; bin < open.length; bin++) {
      if (open[bin].size() > 0) {
        out.accept(open[bin].drain(), bin);
      }
    }
  }
}
