package io.headcount.pack;

import io.headcount.rules.Duplicates;
import io.headcount.rules.History;
import io.headcount.rules.Row;
import io.headcount.rules.Tenure;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Brings together the rows of each id in a shard, has {@link History} settle them, and repacks. */
public final class ShardSettler {

  private static final int NONE = -1;

  /** Packed rows are rarely shorter, so this gives a count of rows that errs high. */
  private static final int SHORT_ROW_BYTES = 16;

  private final Duplicates duplicates;
  private final DepartmentPacker departments;

  /** The ids that may have several rows, each with the number of the latest. */
  private final KeyTable ids = new KeyTable(Integer.BYTES);

  /** By row number, the id's previous row. */
  private int[] previousRow = new int[16];

  /** By row number, its block's number above its offset there. */
  private long[] addresses = new long[16];

  private int rows;

  /** Blocks of one row let Flink sort the rows of a department by position. */
  public ShardSettler(Duplicates duplicates, boolean oneRowPerBlock) {
    this.duplicates = duplicates;
    this.departments = new DepartmentPacker(oneRowPerBlock ? 1 : Packer.BLOCK_BYTES / 2);
  }

  /** Takes all blocks of one shard, and packs each of their rows exactly once. */
  public void settle(
      List<byte[]> blocks, BiConsumer<Row, Row> conflicts, Consumer<DepartmentBlock> out) {
    int capacity = (int) (blocks.stream().mapToLong(block -> block.length).sum() / SHORT_ROW_BYTES);
    HashFilter seen = new HashFilter(capacity);
    HashFilter seenAgain = new HashFilter(capacity / 2);
    blocks.forEach(block -> sift(block, seen, seenAgain));
    for (int block = 0; block < blocks.size(); block++) {
      sendOrLink(blocks.get(block), block, seenAgain, out);
    }
    ids.forEachEntry(id -> settlePerson(id, blocks, conflicts, out));
    ids.clear();
    rows = 0;
  }

  /** Sends the blocks that are still open. */
  public void flush(Consumer<DepartmentBlock> out) {
    departments.flush(out);
  }

  private static void sift(byte[] block, HashFilter seen, HashFilter seenAgain) {
    for (RowCursor row = new RowCursor(block); row.next(); ) {
      long hash = hashWithinShard(row);
      if (seen.add(hash)) {
        seenAgain.add(hash);
      }
    }
  }

  /** Most people have one row, which needs no settling. */
  private void sendOrLink(
      byte[] block, int blockNumber, HashFilter seenAgain, Consumer<DepartmentBlock> out) {
    for (RowCursor row = new RowCursor(block); row.next(); ) {
      if (seenAgain.mayHold(hashWithinShard(row))) {
        link(row, blockNumber);
      } else {
        departments.add(row, out);
      }
    }
  }

  /** The rows of a shard have much of the high half in common. */
  private static long hashWithinShard(RowCursor row) {
    return Long.rotateLeft(row.keyHash(), 32);
  }

  private void link(RowCursor row, int block) {
    if (rows == addresses.length) {
      addresses = Arrays.copyOf(addresses, rows + (rows >> 1));
      previousRow = Arrays.copyOf(previousRow, addresses.length);
    }
    int known = ids.size();
    int id = ids.add(row.in.bytes, row.keyFrom, row.keyTo, row.keyHash());
    addresses[rows] = ((long) block << 32) | row.rowFrom;
    previousRow[rows] = ids.size() > known ? NONE : ids.getInt(id, 0);
    ids.setInt(id, 0, rows++);
  }

  private void settlePerson(
      int id, List<byte[]> blocks, BiConsumer<Row, Row> conflicts, Consumer<DepartmentBlock> out) {
    int latest = ids.getInt(id, 0);
    if (previousRow[latest] == NONE) {
      departments.add(cursorAt(latest, blocks), out);
      return;
    }
    String key = ids.key(id);
    History history =
        new History(
            duplicates,
            new History.Listener() {
              @Override
              public void settled(Row row, Tenure tenure) {
                departments.add(row, key, tenure, out);
              }

              @Override
              public void conflict(Row row, Row other) {
                conflicts.accept(row, other);
              }
            });
    for (int row = latest; row != NONE; row = previousRow[row]) {
      history.add(cursorAt(row, blocks).row());
    }
    history.settle();
  }

  private RowCursor cursorAt(int row, List<byte[]> blocks) {
    RowCursor cursor = new RowCursor(blocks.get((int) (addresses[row] >>> 32)));
    cursor.in.at = (int) addresses[row];
    cursor.next();
    return cursor;
  }
}
