package io.headcount.pack;

import io.headcount.rules.RetireRow;
import io.headcount.rules.Retirement;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One part of the retire ids, as broadcast state holds them. Every subtask has all parts on its
 * heap, so an id costs a few array slots and no object.
 */
public final class RetireTable {

  /** Enough that no single array grows huge. */
  public static final int PARTS = 64;

  /** Stands where a position would, if there is no such line. */
  public static final long NO_LINE = -1;

  /** A rough cost of an entry in {@link #listedAgain}. */
  private static final int ENTRY_BYTES = 100;

  private final KeyTable ids = new KeyTable();
  private final Map<Integer, Retirement> listedAgain = new HashMap<>();
  private int[] days = new int[16];
  private long[] firstLines = new long[16];

  /** What the list says of an id, and the first line that names it. */
  public record Match(Retirement retirement, long line) {
    public static final Match NONE = new Match(Retirement.NONE, NO_LINE);
  }

  /** Which of the {@link #PARTS} would hold a roster row's id. */
  public static int partOf(RowCursor row) {
    return KeyTable.bucket(row.keyHash(), PARTS);
  }

  /** Adds a line. If its id is known, returns the later of the two lines, else {@link #NO_LINE}. */
  public long add(RetireCursor line) {
    int known = ids.size();
    int id = ids.add(line.in.bytes, line.keyFrom, line.keyTo, line.keyHash());
    if (id == known) {
      if (id == days.length) {
        days = Arrays.copyOf(days, id + (id >> 1));
        firstLines = Arrays.copyOf(firstLines, days.length);
      }
      days[id] = line.day;
      firstLines[id] = line.position();
      return NO_LINE;
    }
    if (line.day != days[id]) {
      listedAgain.put(id, retirement(id).and(line.day));
    }
    long later = Math.max(firstLines[id], line.position());
    firstLines[id] = Math.min(firstLines[id], line.position());
    return later;
  }

  public Match match(RowCursor row) {
    int id = ids.find(row.in.bytes, row.keyFrom, row.keyTo, row.keyHash());
    return id == KeyTable.ABSENT ? Match.NONE : new Match(retirement(id), firstLines[id]);
  }

  public long heapBytes() {
    return ids.heapBytes() + 12L * days.length + (long) ENTRY_BYTES * listedAgain.size();
  }

  /** The table as packed lines, from which {@link #of} builds an equal one. */
  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Consumer<RetireBlock> out = block -> bytes.writeBytes(block.ids());
    RetirePacker packer = new RetirePacker(true);
    for (int id = 0; id < ids.size(); id++) {
      for (int day : retirement(id).days()) {
        packer.add(new RetireRow(ids.key(id), day, firstLines[id]), out);
      }
    }
    packer.flush(out);
    return bytes.toByteArray();
  }

  public static RetireTable of(byte[] packed) {
    RetireTable table = new RetireTable();
    for (RetireCursor line = new RetireCursor(packed); line.next(); ) {
      table.add(line);
    }
    return table;
  }

  private Retirement retirement(int id) {
    Retirement several = listedAgain.isEmpty() ? null : listedAgain.get(id);
    return several == null ? Retirement.on(days[id]) : several;
  }
}
