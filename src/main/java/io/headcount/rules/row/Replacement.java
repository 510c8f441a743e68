package io.headcount.rules.row;

import io.headcount.rules.Duplicates;

/**
 * The rule of {@link Duplicates#REPLACE}: of an id's rows, only the last in the input stands. Main
 * jobs, second jobs and retire ids each have their own last.
 */
public final class Replacement {

  private Replacement() {}

  /** Snapshots follow each other by date and not by file name, so none replaces another. */
  public static boolean applies(boolean asked, boolean amongSnapshots) {
    return asked && !amongSnapshots;
  }

  /** Whether only chance makes one of two positions the later, as in a table or a stream. */
  public static boolean isByChance(long position, long other) {
    return !Positions.isOrdered(Math.max(position, other));
  }
}
