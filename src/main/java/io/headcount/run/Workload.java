package io.headcount.run;

/**
 * What a local run is sized by.
 *
 * @param textBytes about how much input there is
 * @param retiredBytes how much of that is the retired list, of which each slot holds a copy
 * @param inBlocks whether rows travel only in blocks, with no SQL and no step that takes them
 *     singly
 */
public record Workload(long textBytes, long retiredBytes, boolean inBlocks) {

  /** For a table, whose size nobody knows. */
  public static final long UNKNOWN_SIZE = 1L << 30;
}
