package io.headcount.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of the result. */
public sealed interface ResultRow extends Outcome permits Total, RunningLine, TrendRow, QueryRow {

  /** One per column of the result; an empty cell is null. */
  List<@Nullable String> cells();

  /** The row in the {@code records} format. */
  String asRecord();
}
