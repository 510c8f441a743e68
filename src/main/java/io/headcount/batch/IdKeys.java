package io.headcount.batch;

import io.headcount.batch.bytes.BloomFilter;
import io.headcount.batch.bytes.KeyTable;
import java.util.Arrays;

/**
 * The id keys of one batch, by row number. A loop over them is short enough for the processor to
 * wait for several cache misses at once, which a loop that also unpacks rows is not.
 */
public final class IdKeys {

  private final byte[] bytes;
  private int[] bounds;
  private long[] hashes;
  private int size;

  private IdKeys(byte[] bytes) {
    this.bytes = bytes;
    this.hashes = new long[bytes.length / EmployeeRow.SHORT_BYTES + 1];
    this.bounds = new int[2 * hashes.length];
  }

  static IdKeys of(Employees employees) {
    IdKeys keys = new IdKeys(employees.rows());
    for (EmployeeRow row = new EmployeeRow(keys.bytes); row.next(); ) {
      keys.add(row.keyFrom, row.keyTo);
    }
    return keys;
  }

  public int size() {
    return size;
  }

  /** The key's entry in a table, or {@link KeyTable#ABSENT}. */
  int findIn(KeyTable table, int key) {
    return table.find(bytes, bounds[2 * key], bounds[2 * key + 1], hashes[key]);
  }

  /** The rows whose keys the filter may hold. The loop has no branch, so cache misses overlap. */
  int[] passing(BloomFilter filter) {
    int[] passed = new int[size];
    int count = 0;
    for (int key = 0; key < size; key++) {
      passed[count] = key;
      count += Long.numberOfLeadingZeros(filter.missingBits(hashes[key])) / Long.SIZE;
    }
    return Arrays.copyOf(passed, count);
  }

  long hash(int key) {
    return hashes[key];
  }

  private void add(int from, int to) {
    if (size == hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * size);
      bounds = Arrays.copyOf(bounds, 4 * size);
    }
    bounds[2 * size] = from;
    bounds[2 * size + 1] = to;
    hashes[size++] = KeyTable.hash(bytes, from, to);
  }
}
