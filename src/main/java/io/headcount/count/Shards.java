package io.headcount.count;

/**
 * How many shards the ids are dealt into. A subtask holds one shard at a time, so more shards need
 * less heap. Each sends at least one block per department, so fewer make fewer records.
 */
public final class Shards {

  private static final long TEXT_BYTES_PER_SHARD = 8 << 20;
  private static final int PER_SUBTASK = 16;
  private static final int MOST = 8192;

  /** For a stream or a table, whose size nobody knows. */
  public static final int FOR_UNKNOWN_SIZE = 512;

  private Shards() {}

  public static int forText(long bytes, int parallelism) {
    return (int)
        Math.min(
            MOST,
            Math.max(
                parallelism > 1 ? (long) PER_SUBTASK * parallelism : 1,
                bytes / TEXT_BYTES_PER_SHARD + 1));
  }
}
