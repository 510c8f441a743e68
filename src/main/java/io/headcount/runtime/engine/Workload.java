package io.headcount.runtime.engine;

/**
 * What a local run is sized by.
 *
 * @param textBytes about how much input there is
 * @param retiredBytes how much of that is the retired list, of which each slot holds a copy
 * @param inBatches whether rows travel only in batches, with no SQL and no step that takes them
 *     singly
 */
public record Workload(long textBytes, long retiredBytes, boolean inBatches) {

  /** Stands for the size of a SQL table, which nobody knows. */
  public static final long UNKNOWN_SIZE = 1L << 30;

  /** Adds a second roster's work. The two retired lists are never in memory together. */
  public Workload and(Workload more) {
    return new Workload(
        textBytes + more.textBytes,
        Math.max(retiredBytes, more.retiredBytes),
        inBatches && more.inBatches);
  }
}
