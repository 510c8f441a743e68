package io.headcount.analysis;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.rules.history.Fate;
import io.headcount.rules.row.Retirement;
import java.util.List;

/** How an analysis lists the people behind its numbers. */
public interface PeopleListing {

  /** The list's columns, without the roster's columns that the user adds after them. */
  List<Column> columns();

  /** Whether the list ends with the department at the other end of a move. */
  default boolean namesOtherEnd() {
    return false;
  }

  Lister lister(AuditSettings settings);

  /** Gives a row its lines, if it has any. */
  interface Lister {
    void list(EmployeeRow employee, Retirement retirement, Fate fate, Out out);
  }

  /**
   * Takes a line's sort order in the list, its cells before and after the group, and the other end
   * of its move, if any.
   */
  interface Out {
    void line(long order, List<String> before, List<String> after, String otherDept);
  }
}
