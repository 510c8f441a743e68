package io.headcount.rules.row;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.text.Text;

/** A row that cannot be read. A file may have millions, so it carries no stack trace. */
public final class BadRow extends RuntimeException {

  private final Doubt fault;

  public BadRow(ProblemKind kind, String detail) {
    this(kind, detail, "");
  }

  /** {@code answer} is as in {@link Doubt}. */
  public BadRow(ProblemKind kind, String detail, String answer) {
    this(Doubt.of(kind, detail, answer));
  }

  public BadRow(Doubt fault) {
    super(fault.detail(), null, false, false);
    this.fault = fault;
  }

  public Doubt fault() {
    return fault;
  }

  /** The same fault without the cell's value, for a column that may hold dates of birth. */
  public BadRow withoutItsValue(String column) {
    return new BadRow(fault().kind(), Text.hiddenInColumn(column));
  }
}
