package io.headcount.batch;

import io.headcount.runtime.Operators;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * Roster rows whose ids fall in one shard, so that a shard holds whole people.
 *
 * @param table whose rows they are, see {@link Joining}
 */
public record RosterShard(int shard, int table, byte[] rows) implements ByShard.Batch {

  public static final TypeInformation<RosterShard> TYPE = Types.POJO(RosterShard.class);

  /** How many shards a stream or a table has, whose size nobody knows. */
  public static final int FOR_UNKNOWN_SIZE = 1024;

  private static final long TEXT_BYTES_PER_SHARD = 4 << 20;
  private static final int MOST = 2048;

  /** Marks rows that were read as a roster's as those of a joined table. */
  public static DataStream<RosterShard> ofTable(int table, DataStream<RosterShard> rows) {
    return Operators.named(
        rows.map(batch -> new RosterShard(batch.shard(), table, batch.rows()), TYPE),
        "mark-joined",
        "Mark joined rows");
  }

  /** Each subtask gets the same number, and holds one at a time on its heap. */
  public static int forText(long bytes, int parallelism) {
    int subtasks = Math.max(1, parallelism);
    return subtasks * (int) (Math.min(MOST, bytes / TEXT_BYTES_PER_SHARD) / subtasks + 1);
  }
}
