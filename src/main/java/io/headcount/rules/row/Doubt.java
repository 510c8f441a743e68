package io.headcount.rules.row;

import io.headcount.rules.ProblemKind;
import java.io.Serializable;

/**
 * A second way to read a row. It travels with the row, since only the person's other rows and
 * retire ids can tell whether it would change the answer.
 *
 * @param detail names the column, and no cell but the one in doubt
 * @param answer the value of the kind's setting that would read it so, if there is one
 * @param other the row as it would then read
 */
public record Doubt(ProblemKind kind, String detail, String answer, Stint other)
    implements Serializable {
  /** Creates a doubt that matters wherever the row counts: its other reading drops the row. */
  public static Doubt of(ProblemKind kind, String detail, String answer) {
    return new Doubt(kind, detail, answer, Stint.NONE);
  }

  /** Whether it says that the row may be that of a leaver whom a filter drops. */
  public boolean isOfTheFilter() {
    return kind == ProblemKind.FILTERED_LEAVER;
  }

  public Doubt readAs(Stint stint) {
    return new Doubt(kind, detail, answer, stint);
  }
}
