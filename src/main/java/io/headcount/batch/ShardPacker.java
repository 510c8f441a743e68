package io.headcount.batch;

import io.headcount.batch.bytes.Bins;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.batch.bytes.KeyTable;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.row.Ids;
import io.headcount.rules.row.Row;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Packs roster rows by shard of id. */
public final class ShardPacker implements Consumer<Row> {

  /** The size at which a batch is sent. */
  public static final int BATCH_BYTES = 64 * 1024;

  /** The cap on all open batches together. */
  private static final int OPEN_BYTES = 8 << 20;

  private final boolean exactIds;
  private final Bins shards;
  private final ByteWriter packed = new ByteWriter();

  public ShardPacker(int shards, boolean exactIds, Consumer<RosterShard> out) {
    this.exactIds = exactIds;
    ObjIntConsumer<byte[]> send =
        (rows, shard) -> out.accept(new RosterShard(shard, JoinedColumns.ROSTER, rows));
    this.shards = new Bins(shards, batchBytes(shards), send);
  }

  static int batchBytes(int shards) {
    return Math.min(BATCH_BYTES, OPEN_BYTES / shards);
  }

  /** A batch of one row, for a step that is never told when its input ends. */
  public static RosterShard alone(Row row, int shards, boolean exactIds) {
    ByteWriter packed = new ByteWriter();
    long keyHash = EmployeeRow.write(packed, row, Ids.key(row.id(), exactIds), null);
    return new RosterShard(KeyTable.bucket(keyHash, shards), JoinedColumns.ROSTER, packed.drain());
  }

  @Override
  public void accept(Row row) {
    long keyHash = EmployeeRow.write(packed, row, Ids.key(row.id(), exactIds), null);
    packed.drainTo(shards, keyHash);
  }

  /** Sends the batches that are still open. */
  public void flush() {
    shards.flush();
  }
}
