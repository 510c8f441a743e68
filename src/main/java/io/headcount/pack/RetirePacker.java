package io.headcount.pack;

import io.headcount.rules.Ids;
import io.headcount.rules.RetireRow;
import java.util.function.Consumer;

/** Packs lines of the retired list, for {@link RetireCursor} to read. */
public final class RetirePacker implements Packer<RetireRow, RetireBlock> {

  private final boolean exactIds;
  private final ByteWriter open = new ByteWriter();
  private long firstPosition;

  public RetirePacker(boolean exactIds) {
    this.exactIds = exactIds;
  }

  /** A block of one line, for a step that is never told when its input ends. */
  public static RetireBlock alone(RetireRow row, boolean exactIds) {
    RetirePacker packer = new RetirePacker(exactIds);
    packer.append(row);
    return new RetireBlock(row.position(), packer.open.drain());
  }

  @Override
  public void add(RetireRow row, Consumer<RetireBlock> out) {
    append(row);
    if (open.size() >= BLOCK_BYTES) {
      flush(out);
    }
  }

  private void append(RetireRow row) {
    if (open.size() == 0) {
      firstPosition = row.position();
    }
    String key = Ids.key(row.id(), exactIds);
    open.text(key);
    open.text(key.equals(row.id()) ? "" : row.id());
    open.day(row.day());
    open.position(row.position());
  }

  @Override
  public void flush(Consumer<RetireBlock> out) {
    if (open.size() > 0) {
      out.accept(new RetireBlock(firstPosition, open.drain()));
    }
  }
}
