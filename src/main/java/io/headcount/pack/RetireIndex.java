package io.headcount.pack;

import io.headcount.rules.Retirement;
import java.util.Arrays;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * Looks roster rows up in the finished retire tables. Those are far larger than the processor's
 * cache, so a filter keeps most rows out of them, and what the others need is fetched ahead.
 */
public final class RetireIndex {

  private final RetireTable[] parts = new RetireTable[RetireTable.PARTS];
  private final HashFilter listed;
  private long[] hashes = new long[64];

  /** The tables must not change afterwards. */
  public RetireIndex(Iterable<Map.Entry<Integer, RetireTable>> tablesByPart) {
    Arrays.fill(parts, new RetireTable());
    tablesByPart.forEach(part -> parts[part.getKey()] = part.getValue());
    listed = new HashFilter(Stream.of(parts).mapToInt(part -> part.ids.size()).sum());
    Stream.of(parts).forEach(part -> part.ids.forEachEntry(id -> listed.add(part.ids.hashOf(id))));
  }

  /** Speeds up {@link #lookUp} for this block's rows, and changes no answer. */
  public void fetchAhead(DepartmentBlock block) {
    int rows = 0;
    for (RowCursor row = block.cursor(); row.next(); rows++) {
      if (rows == hashes.length) {
        hashes = Arrays.copyOf(hashes, 2 * rows);
      }
      hashes[rows] = row.keyHash();
    }
    int likely = 0;
    for (int row = 0; row < rows; row++) {
      hashes[likely] = hashes[row];
      likely += listed.mayHold(hashes[row]) ? 1 : 0;
    }
    for (int row = 0; row < likely; row++) {
      partFor(hashes[row]).ids.touchSlot(hashes[row]);
    }
    for (int row = 0; row < likely; row++) {
      partFor(hashes[row]).ids.touchEntry(hashes[row]);
    }
  }

  /** What the list says of the row's id. If it names the id, {@code matched} is told its line. */
  public Retirement lookUp(RowCursor row, LongConsumer matched) {
    long hash = row.keyHash();
    if (!listed.mayHold(hash)) {
      return Retirement.NONE;
    }
    RetireTable part = partFor(hash);
    int id = part.ids.find(row.in.bytes, row.keyFrom, row.keyTo, hash);
    if (id == KeyTable.ABSENT) {
      return Retirement.NONE;
    }
    matched.accept(part.firstLine(id));
    return part.retirement(id);
  }

  private RetireTable partFor(long hash) {
    return parts[KeyTable.bucket(hash, RetireTable.PARTS)];
  }
}
