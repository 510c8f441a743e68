package io.headcount.rules.group;

import io.headcount.rules.row.Groups;

/** Whether a result has a row for each leading part of a group, with a mark for the rest. */
public enum Totals {
  NONE(Groups.ALL),
  AMONG_ROWS(Groups.ALL),
  /** Totals for display only, with a mark that no real value can be mistaken for. */
  APART("\0");

  private final String mark;

  Totals(String mark) {
    this.mark = mark;
  }

  public String mark() {
    return mark;
  }
}
