package io.headcount.pack;

import io.headcount.rules.Duplicates;
import io.headcount.rules.History;
import io.headcount.rules.Row;
import io.headcount.rules.Tenure;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Brings together the rows of each id in a shard, has {@link History} settle them, and repacks. */
public final class ShardSettler {

  private static final int NONE = -1;

  private final Duplicates duplicates;
  private final DepartmentPacker departments;
  private final KeyTable ids = new KeyTable();

  /** By id number, that id's latest row. */
  private int[] lastRow = new int[16];

  /** By row number, the id's previous row. */
  private int[] previousRow = new int[16];

  /** By row number, its block's number above its offset there. */
  private long[] addresses = new long[16];

  /** The rows of ids that have more than one. */
  private final BitSet shared = new BitSet();

  /** Blocks of one row let Flink sort the rows of a department by position. */
  public ShardSettler(Duplicates duplicates, boolean oneRowPerBlock) {
    this.duplicates = duplicates;
    this.departments = new DepartmentPacker(oneRowPerBlock ? 1 : Packer.BLOCK_BYTES);
  }

  /** Takes all blocks of one shard, and puts out each of their rows exactly once. */
  public void settle(
      List<byte[]> blocks, BiConsumer<Row, Row> conflicts, Consumer<DepartmentBlock> out) {
    linkRowsOfEachId(blocks);
    int row = 0;
    for (byte[] block : blocks) {
      for (RowCursor cursor = new RowCursor(block); cursor.next(); row++) {
        if (!shared.get(row)) {
          departments.add(cursor, out);
        }
      }
    }
    for (int id = 0; id < ids.size(); id++) {
      if (shared.get(lastRow[id])) {
        settlePerson(id, blocks, conflicts, out);
      }
    }
    departments.flush(out);
  }

  private void linkRowsOfEachId(List<byte[]> blocks) {
    ids.clear();
    shared.clear();
    int row = 0;
    for (int block = 0; block < blocks.size(); block++) {
      for (RowCursor cursor = new RowCursor(blocks.get(block)); cursor.next(); row++) {
        link(row, block, cursor);
      }
    }
  }

  private void link(int row, int block, RowCursor cursor) {
    if (row == addresses.length) {
      addresses = Arrays.copyOf(addresses, row + (row >> 1));
      previousRow = Arrays.copyOf(previousRow, addresses.length);
      lastRow = Arrays.copyOf(lastRow, addresses.length);
    }
    int known = ids.size();
    int id = ids.add(cursor.in.bytes, cursor.keyFrom, cursor.keyTo, cursor.keyHash());
    addresses[row] = ((long) block << 32) | cursor.rowFrom;
    previousRow[row] = id == known ? NONE : lastRow[id];
    if (id != known) {
      shared.set(row);
      shared.set(lastRow[id]);
    }
    lastRow[id] = row;
  }

  private void settlePerson(
      int id, List<byte[]> blocks, BiConsumer<Row, Row> conflicts, Consumer<DepartmentBlock> out) {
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
    for (int row = lastRow[id]; row != NONE; row = previousRow[row]) {
      RowCursor cursor = new RowCursor(blocks.get((int) (addresses[row] >>> 32)));
      cursor.in.at = (int) addresses[row];
      cursor.next();
      history.add(cursor.row());
    }
    history.settle();
  }
}
