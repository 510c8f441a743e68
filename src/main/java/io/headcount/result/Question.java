package io.headcount.result;

import java.io.Serializable;
import java.util.List;

/** What a job is asked for. Each is answered by the same pass over the rows. */
public sealed interface Question extends Serializable {

  List<Column> columns();

  /** Each department's count. */
  record Totals() implements Question {
    @Override
    public List<Column> columns() {
      return List.of(Column.text("dept"), Column.number("count"));
    }
  }

  /** One line per employee, in roster order. */
  record Running() implements Question {
    @Override
    public List<Column> columns() {
      return List.of(Column.text("dept"), Column.number("count"), Column.text("retired"));
    }
  }
}
