package io.headcount.result;

import io.headcount.rules.Periods;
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

  /** The same, followed by the whole company's moves in the months up to the day, for a report. */
  record TotalsAndPast(Periods months) implements Question {
    @Override
    public List<Column> columns() {
      return new Totals().columns();
    }
  }

  /** One line per employee, in roster order. */
  record Running() implements Question {
    @Override
    public List<Column> columns() {
      return List.of(Column.text("dept"), Column.number("count"), Column.text("retired"));
    }
  }

  /** Each department's moves in each period. */
  record Trend(Periods periods) implements Question {
    @Override
    public List<Column> columns() {
      return List.of(
          Column.text("period"),
          Column.text("dept"),
          Column.number("opening"),
          Column.number("hired"),
          Column.number("moved_in"),
          Column.number("left"),
          Column.number("moved_out"),
          Column.number("closing"),
          new Column("turnover", Column.Kind.DECIMAL));
    }
  }
}
