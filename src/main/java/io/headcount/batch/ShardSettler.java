package io.headcount.batch;

import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.History;
import io.headcount.rules.Row;
import io.headcount.rules.Snapshots;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Brings together the rows of each id in a shard, has {@link History} settle them, and repacks. */
public final class ShardSettler {

  private static final int NONE = -1;

  /** So much more than it needs makes a filter all but sure. */
  private static final int ROOM = 16;

  private final Duplicates duplicates;
  private final EndDateRule endDate;
  private final GroupPacker groups;
  private final Snapshots snapshots;

  /** The ids that may have several rows, each with the number of the latest. */
  private final KeyTable ids = new KeyTable(Integer.BYTES);

  /** By row number, the id's previous row. */
  private int[] previousRow = new int[16];

  /** By row number, its batch's number above its offset there. */
  private long[] addresses = new long[16];

  private int rows;
  private long lateEntries;

  /** Batches of one row let Flink sort the rows of a group by position. */
  public ShardSettler(Duplicates duplicates, EndDateRule endDate, boolean oneRowPerBatch) {
    this.endDate = endDate;
    this.duplicates = duplicates;
    this.snapshots = new Snapshots(new TreeSet<>(), endDate);
    this.groups = new GroupPacker(oneRowPerBatch ? 1 : ShardPacker.BATCH_BYTES / 2);
  }

  /** Comes before the first shard. */
  public void addSnapshot(int day) {
    snapshots.days().add(day);
  }

  /** Takes all batches of one shard, and packs each of their rows exactly once. */
  public void settle(
      List<byte[]> batches, BiConsumer<Row, Row> conflicts, Consumer<Employees> out) {
    HashFilter seenAgain = idsSeenAgain(batches);
    for (int batch = 0; batch < batches.size(); batch++) {
      sendOrLink(batches.get(batch), batch, seenAgain, out);
    }
    ids.forEachEntry(id -> settlePerson(id, batches, conflicts, out));
    ids.clear();
    rows = 0;
  }

  /** Sends the batches that are still open. */
  public void flush(Consumer<Employees> out) {
    groups.flush(out);
  }

  /** How many there were since the last call. */
  long takeLateEntries() {
    long taken = lateEntries;
    lateEntries = 0;
    return taken;
  }

  private static HashFilter idsSeenAgain(List<byte[]> batches) {
    int rows =
        (int) (batches.stream().mapToLong(batch -> batch.length).sum() / EmployeeRow.SHORT_BYTES);
    HashFilter seen = new HashFilter(rows);
    LongStream.Builder again = LongStream.builder();
    batches.forEach(batch -> sift(batch, seen, again));
    long[] hashes = again.build().toArray();
    HashFilter seenAgain = new HashFilter((int) Math.min(rows, (long) ROOM * hashes.length));
    LongStream.of(hashes).forEach(seenAgain::add);
    return seenAgain;
  }

  private static void sift(byte[] batch, HashFilter seen, LongConsumer again) {
    for (EmployeeRow row = new EmployeeRow(batch); row.next(); ) {
      long hash = hashWithinShard(row);
      if (seen.add(hash)) {
        again.accept(hash);
      }
    }
  }

  /** Most people have one row, which needs no settling. */
  private void sendOrLink(
      byte[] batch, int batchNumber, HashFilter seenAgain, Consumer<Employees> out) {
    for (EmployeeRow row = new EmployeeRow(batch); row.next(); ) {
      if (seenAgain.mayHold(hashWithinShard(row)) || needsHistory(row)) {
        link(row, batchNumber);
      } else {
        groups.add(row, out);
      }
    }
  }

  private boolean needsHistory(EmployeeRow row) {
    return row.needsHistory() || !snapshots.isEmpty();
  }

  /** The rows of a shard have much of the high half in common. */
  private static long hashWithinShard(EmployeeRow row) {
    return Long.rotateLeft(row.keyHash(), 32);
  }

  private void link(EmployeeRow row, int batch) {
    if (rows == addresses.length) {
      addresses = Arrays.copyOf(addresses, rows + (rows >> 1));
      previousRow = Arrays.copyOf(previousRow, addresses.length);
    }
    int known = ids.size();
    int id = ids.add(row.in.bytes, row.keyFrom, row.keyTo, row.keyHash());
    addresses[rows] = ((long) batch << 32) | row.rowFrom;
    previousRow[rows] = ids.size() > known ? NONE : ids.getInt(id, 0);
    ids.setInt(id, 0, rows++);
  }

  private void settlePerson(
      int id, List<byte[]> batches, BiConsumer<Row, Row> conflicts, Consumer<Employees> out) {
    int latest = ids.getInt(id, 0);
    if (previousRow[latest] == NONE && !needsHistory(cursorAt(latest, batches))) {
      groups.add(cursorAt(latest, batches), out);
      return;
    }
    String key = ids.key(id);
    History history =
        new History(
            duplicates,
            endDate,
            snapshots,
            (row, settled) -> {
              lateEntries +=
                  duplicates != Duplicates.EACH && snapshots.isLateEntry(row, settled) ? 1 : 0;
              groups.add(row, key, settled, out);
            });
    for (int row = latest; row != NONE; row = previousRow[row]) {
      history.add(cursorAt(row, batches).row());
    }
    history.settle().forEach(conflicts);
  }

  private EmployeeRow cursorAt(int row, List<byte[]> batches) {
    EmployeeRow cursor = new EmployeeRow(batches.get((int) (addresses[row] >>> 32)));
    cursor.in.at = (int) addresses[row];
    cursor.next();
    return cursor;
  }
}
