package io.headcount.batch;

import io.headcount.rules.group.JoinedColumns;
import io.headcount.runtime.Operators;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;

/**
 * Roster rows whose ids fall in one shard, so that a shard holds whole people.
 *
 * @param table whose rows they are, see {@link JoinedColumns}
 */
public record RosterShard(int shard, int table, byte[] rows) implements ByShard.Batch {

  public static final TypeInformation<RosterShard> TYPE = Types.POJO(RosterShard.class);

  /** How many shards a stream or a table has, whose size nobody knows. */
  public static final int FOR_UNKNOWN_SIZE = 1024;

  private static final long TEXT_BYTES_PER_SHARD = 4 << 20;
  private static final int MOST = 2048;

  /** A joined table is read like a roster, so this marks its batches with the table's number. */
  public static DataStream<RosterShard> ofTable(int table, DataStream<RosterShard> rows) {
    MapFunction<RosterShard, RosterShard> mark = one -> new RosterShard(one.shard, table, one.rows);
    return Operators.named(rows.map(mark, TYPE), "mark-joined", "Mark joined rows");
  }

  /** How many shards a text needs. Subtasks get equally many, and hold one at a time in memory. */
  public static int forText(long bytes, int parallelism) {
    int subtasks = Math.max(1, parallelism);
    return subtasks * (int) (Math.min(MOST, bytes / TEXT_BYTES_PER_SHARD) / subtasks + 1);
  }
}
