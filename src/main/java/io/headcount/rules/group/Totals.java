package io.headcount.rules.group;

import io.headcount.rules.row.Groups;

/** Whether a result has a row for each leading part of a group, with a mark for the rest. */
public enum Totals {
  NONE(Groups.ALL),
  AMONG_ROWS(Groups.ALL),
  /** Only for the forms of a result that people look at. No value can be taken for its mark. */
  APART("\0");

  private final String mark;

  Totals(String mark) {
    this.mark = mark;
  }

  public String mark() {
    return mark;
  }
}
