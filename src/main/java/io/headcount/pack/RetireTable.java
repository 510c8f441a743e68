package io.headcount.pack;

import io.headcount.rules.RetireRow;
import io.headcount.rules.Retirement;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One part of the retire ids, as broadcast state holds them. Every subtask has all parts on its
 * heap, so an id costs a few dozen bytes and no object.
 */
public final class RetireTable {

  /** Enough that no array needs heap regions of its own, which could double its cost. */
  public static final int PARTS = 1024;

  /** Stands where a position would, if there is no such line. */
  public static final long NO_LINE = -1;

  private static final int FIRST_LINE = 0;
  private static final int DAY = Long.BYTES;

  /** A rough cost of an entry in {@link #severalDays}. */
  private static final int ENTRY_BYTES = 100;

  final KeyTable ids = new KeyTable(Long.BYTES + Integer.BYTES);
  private final Map<Integer, Retirement> severalDays = new HashMap<>();

  /** Speeds up adding a block's lines to these parts, and changes nothing. */
  public static void fetchAhead(RetireBlock block, RetireTable[] parts) {
    for (RetireCursor line = block.cursor(); line.next(); ) {
      parts[line.part()].ids.touchSlot(line.keyHash());
    }
  }

  /** Adds a line. If its id is known, returns the later of the two lines, else {@link #NO_LINE}. */
  public long add(RetireCursor line) {
    int known = ids.size();
    int id = ids.add(line.in.bytes, line.keyFrom, line.keyTo, line.keyHash());
    if (ids.size() > known) {
      ids.setInt(id, DAY, line.day);
      ids.setLong(id, FIRST_LINE, line.position());
      return NO_LINE;
    }
    if (line.day != ids.getInt(id, DAY)) {
      severalDays.put(id, retirement(id).and(line.day));
    }
    long first = firstLine(id);
    ids.setLong(id, FIRST_LINE, Math.min(first, line.position()));
    return Math.max(first, line.position());
  }

  public long heapBytes() {
    return ids.heapBytes() + (long) ENTRY_BYTES * severalDays.size();
  }

  /** The table as packed lines, from which {@link #of} builds an equal one. */
  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Consumer<RetireBlock> out = block -> bytes.writeBytes(block.ids());
    RetirePacker packer = new RetirePacker(true);
    ids.forEachEntry(
        id ->
            IntStream.of(retirement(id).days())
                .forEach(day -> packer.add(new RetireRow(ids.key(id), day, firstLine(id)), out)));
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

  long firstLine(int id) {
    return ids.getLong(id, FIRST_LINE);
  }

  Retirement retirement(int id) {
    Retirement several = severalDays.isEmpty() ? null : severalDays.get(id);
    return several == null ? Retirement.on(ids.getInt(id, DAY)) : several;
  }
}
