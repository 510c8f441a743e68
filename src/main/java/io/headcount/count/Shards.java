package io.headcount.count;

/** How many shards the ids are dealt into. A subtask holds one shard at a time on its heap. */
public final class Shards {

  /** For a stream or a table, whose size nobody knows. */
  public static final int FOR_UNKNOWN_SIZE = 1024;

  private static final long TEXT_BYTES_PER_SHARD = 4 << 20;
  private static final int MOST = 2048;

  private Shards() {}

  /** The same number for each subtask. */
  public static int forText(long bytes, int parallelism) {
    int subtasks = Math.max(1, parallelism);
    return subtasks * (int) (Math.min(MOST, bytes / TEXT_BYTES_PER_SHARD) / subtasks + 1);
  }
}
