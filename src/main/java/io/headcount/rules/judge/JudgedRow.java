package io.headcount.rules.judge;

import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.RowDetails;
import java.util.List;

/** What the {@link Judge} looks at: a row, and its place in its person's history. */
public interface JudgedRow {

  SettledRow settled();

  /** The second readings that the row got when it was read. */
  List<Doubt> doubts();

  RowDetails details();

  /** The amounts of its details. An implementation may return them without building those. */
  default Amounts amounts() {
    return details().amounts();
  }

  /** True if the row is known to be its person's only one, with no end date and no doubts. */
  default boolean isPlain() {
    return false;
  }
}
