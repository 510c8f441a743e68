package io.headcount.diagnostics;

import io.headcount.rules.row.Positions;
import java.io.Serializable;

/**
 * A file or a table, as messages and the summary speak of it.
 *
 * @param input its number, see {@link Positions}
 * @param unit what its lines are called
 * @param reading which columns were taken for what
 * @param datedBy what would date it as a snapshot: its name, a column, or nothing
 */
public record Origin(
    int input,
    Kind kind,
    String name,
    String unit,
    String reading,
    boolean saysWhoLeft,
    String datedBy)
    implements Serializable {
  /** Its part in the count, in the order of the summary. */
  public enum Kind {
    ROSTER("Roster"),
    JOINED("Joined"),
    RETIRED("Retired list");

    public final String label;

    Kind(String label) {
      this.label = label;
    }
  }
}
