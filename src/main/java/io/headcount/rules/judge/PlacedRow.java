package io.headcount.rules.judge;

import io.headcount.rules.history.SettledRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import java.util.List;

/** A row with its place in its person's history. */
public record PlacedRow(Row row, SettledRow settled) implements JudgedRow {

  @Override
  public List<Doubt> doubts() {
    return row.doubts();
  }

  @Override
  public RowDetails details() {
    return row.details();
  }
}
