package io.headcount.diagnostics;

import io.headcount.rules.row.Positions;
import java.io.Serializable;

/**
 * A file or a table, as messages and the summary speak of it.
 *
 * @param input its number, see {@link Positions}
 * @param unit what messages call its lines, such as "line" or "row"
 * @param reading which columns were taken for what
 * @param datedBy what would date it as a snapshot: its name, a column, or nothing
 * @param firstHire the column of original hire dates, or nothing
 * @param setAside which option sets aside the only columns that say who left, or nothing
 */
public record Origin(
    int input,
    Kind kind,
    String name,
    String unit,
    String reading,
    boolean saysWhoLeft,
    String datedBy,
    String firstHire,
    String setAside)
    implements Serializable {
  /** The role of an input in the count. The summary lists inputs in this order. */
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
