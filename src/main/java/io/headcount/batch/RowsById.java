package io.headcount.batch;

import io.headcount.batch.bytes.KeyTable;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** Chains the rows of each id in a shard, with no object for an id or a row. */
final class RowsById {
  static final int NONE = -1;

  /** Each id with the number of its latest row. */
  private final KeyTable ids = new KeyTable(Integer.BYTES);

  /** For each row number, the number of the previous row with the same id. */
  private int[] previous = new int[16];

  private long[] addresses = new long[16];
  private int rows;

  /** Adds a row under its id. {@code address} is any number by which the caller finds it again. */
  void add(byte[] bytes, int keyFrom, int keyTo, long address) {
    if (rows == addresses.length) {
      addresses = Arrays.copyOf(addresses, rows + (rows >> 1));
      previous = Arrays.copyOf(previous, addresses.length);
    }
    int known = ids.size();
    int id = ids.add(bytes, keyFrom, keyTo, KeyTable.hash(bytes, keyFrom, keyTo));
    addresses[rows] = address;
    previous[rows] = ids.size() > known ? NONE : ids.getInt(id, 0);
    ids.setInt(id, 0, rows++);
  }

  /** Hands on the number of each id's latest row, and forgets them all. */
  void drain(IntConsumer latest) {
    ids.forEachEntry(id -> latest.accept(ids.getInt(id, 0)));
    ids.clear();
    rows = 0;
  }

  int before(int row) {
    return previous[row];
  }

  long addressOf(int row) {
    return addresses[row];
  }
}
