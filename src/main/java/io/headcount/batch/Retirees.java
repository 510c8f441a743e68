package io.headcount.batch;

import io.headcount.rules.row.Retirement;

/** What the retired list says of the employees of one batch. */
public final class Retirees {

  private final Retirement[] byRow;

  Retirees(Retirement[] byRow) {
    this.byRow = byRow;
  }

  public Retirement retirementOf(EmployeeRow employee) {
    return byRow[employee.number];
  }
}
