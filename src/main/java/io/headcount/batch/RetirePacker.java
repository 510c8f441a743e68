package io.headcount.batch;

import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.row.RetireRow;
import java.util.function.Consumer;

/** Packs lines of the retired list, for {@link RetireLine} to read. */
public final class RetirePacker implements Consumer<RetireRow> {

  /** The more ids {@link RetiredList} gets at once, the less each costs it. */
  private static final int BATCH_BYTES = 2 << 20;

  private final boolean exactIds;
  private final Consumer<RetireIds> out;
  private final ByteWriter open = new ByteWriter();
  private long firstPosition;

  public RetirePacker(boolean exactIds, Consumer<RetireIds> out) {
    this.out = out;
    this.exactIds = exactIds;
  }

  /** A batch of one line, for a step that is never told when its input ends. */
  public static RetireIds alone(RetireRow row, boolean exactIds) {
    ByteWriter out = new ByteWriter();
    RetireLine.write(out, row, exactIds);
    return new RetireIds(row.position(), out.drain());
  }

  @Override
  public void accept(RetireRow row) {
    firstPosition = open.size() == 0 ? row.position() : firstPosition;
    RetireLine.write(open, row, exactIds);
    if (open.size() >= BATCH_BYTES) {
      flush();
    }
  }

  public void flush() {
    if (open.size() > 0) {
      out.accept(new RetireIds(firstPosition, open.drain()));
    }
  }
}
