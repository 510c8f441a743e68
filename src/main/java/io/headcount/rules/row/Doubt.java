package io.headcount.rules.row;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import java.io.Serializable;

/**
 * A second way to read a row. It travels with the row, since only the person's other rows and
 * retire ids can tell whether it would change the answer.
 *
 * @param detail names the column, and no cell but the one in doubt
 * @param answer the value of the kind's setting that would read it so, if there is one
 * @param other the row as it would then read
 * @param reach the days before the row's own that would change too, since a later snapshot or
 *     version can correct the earlier ones
 */
public record Doubt(ProblemKind kind, String detail, String answer, Stint other, Span reach)
    implements Serializable {

  public Doubt(ProblemKind kind, String detail, String answer, Stint other) {
    this(kind, detail, answer, other, Span.NO_DAY);
  }

  /** Creates a doubt that matters wherever the row counts: its other reading drops the row. */
  public static Doubt of(ProblemKind kind, String detail, String answer) {
    return new Doubt(kind, detail, answer, Stint.NONE);
  }

  /** Whether it says that the row may be that of a leaver whom a filter drops. */
  public boolean isOfTheFilter() {
    return kind == ProblemKind.FILTERED_LEAVER;
  }

  /** False of a doubt about another cell, such as the department, which no other row depends on. */
  boolean mayRedate() {
    return !other.equals(Stint.NONE) || kind == ProblemKind.ARCHIVED;
  }

  public Doubt readAs(Stint stint) {
    return new Doubt(kind, detail, answer, stint, reach);
  }

  Doubt reaching(Span days) {
    return new Doubt(kind, detail, answer, other, days);
  }
}
