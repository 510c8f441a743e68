package io.headcount.batch;

import io.headcount.batch.bytes.Bins;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Packs settled rows by group, under one cap on all rows that it holds.
 *
 * <p>Only as many groups are open at once as stay in the processor's cache. From then on all rows
 * wait in piles of a few groups each, and are packed pile by pile.
 */
final class GroupPacker {

  /** The cap on buffered bytes. It is divided by the cores, since each may run a subtask. */
  private static final long OPEN_BYTES =
      Math.min(
          256 << 20,
          Runtime.getRuntime().maxMemory() / 10 / Runtime.getRuntime().availableProcessors());

  private static final int MOST_OPEN_GROUPS = 2048;
  private static final int PILES = 256;
  private static final int PILE_BATCH_BYTES = 4096;

  private static final class Open {
    final String spelling;
    final ByteWriter rows = new ByteWriter();
    int wanted;

    Open(String group) {
      this.spelling = Groups.spelling(group);
    }
  }

  private final int batchBytes;
  private final GroupTable<Open> open = new GroupTable<>(Open::new);
  private final List<List<byte[]>> piles =
      Stream.<List<byte[]>>generate(ArrayList::new).limit(PILES).toList();
  private final Bins waiting =
      new Bins(PILES, PILE_BATCH_BYTES, (rows, pile) -> piles.get(pile).add(rows));
  private final ByteWriter oneRow = new ByteWriter();
  private long openBytes;

  GroupPacker(int batchBytes) {
    this.batchBytes = batchBytes;
  }

  /** Adds a person's only row as it was packed. */
  void add(EmployeeRow row, Consumer<Employees> out) {
    if (open.size() < MOST_OPEN_GROUPS) {
      append(row, open.of(row), out);
    } else {
      waiting.add(row.groupHash(), row.in.bytes, row.rowFrom, row.in.at);
      openBytes += row.size();
    }
    if (openBytes > OPEN_BYTES) {
      flush(out);
    }
  }

  void add(Row row, String key, @Nullable SettledRow settled, Consumer<Employees> out) {
    EmployeeRow.write(oneRow, row, key, settled);
    EmployeeRow packed = new EmployeeRow(oneRow.drain());
    packed.next();
    add(packed, out);
  }

  void flush(Consumer<Employees> out) {
    waiting.flush();
    open.drain(batch -> sendIfHolds(1, batch, out));
    for (List<byte[]> pile : piles) {
      pile.forEach(rows -> appendAll(rows, out));
      pile.clear();
      open.drain(batch -> sendIfHolds(1, batch, out));
    }
    openBytes = 0;
  }

  private void appendAll(byte[] rows, Consumer<Employees> out) {
    for (EmployeeRow row = new EmployeeRow(rows); row.next(); ) {
      append(row, open.of(row), out);
    }
  }

  private void append(EmployeeRow row, Open batch, Consumer<Employees> out) {
    batch.wanted += row.isWanted() ? 1 : 0;
    openBytes -= batch.rows.capacity();
    // The batch names the group, so each row's own is empty.
    batch.rows.number(0);
    row.copyAllButGroup(batch.rows);
    openBytes += batch.rows.capacity();
    sendIfHolds(batchBytes, batch, out);
  }

  private static void sendIfHolds(int bytes, Open batch, Consumer<Employees> out) {
    if (batch.rows.size() >= bytes) {
      out.accept(new Employees(batch.spelling, batch.wanted, batch.rows.drain()));
      batch.wanted = 0;
    }
  }
}
