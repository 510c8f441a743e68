package io.headcount.read.rows;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.rules.Span;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.util.List;

/** Reads a row's amount for one measure. */
final class MeasureReader {

  /** Joins a row's cells into one key. No number holds it. */
  private static final String BETWEEN_CELLS = "\0";

  private final Measure measure;
  private final Layout layout;
  private final Span span;
  private final boolean isEvents;
  private final int[] columns;
  private final Memo<Long> amounts;

  /** {@code span} holds the days on which a row must have a value. */
  MeasureReader(Measure measure, Layout layout, Span span, boolean isEvents) {
    List<Measure.Input> all = layout.options().breakdown().measured();
    DecimalMark mark = layout.options().decimalMark();
    this.measure = measure;
    this.layout = layout;
    this.span = span;
    this.isEvents = isEvents;
    this.columns =
        measure.inputs().stream()
            .mapToInt(input -> layout.all(Field.MEASURED).get(all.indexOf(input)))
            .toArray();
    this.amounts =
        new Memo<>(key -> measure.amount(List.of(key.split(BETWEEN_CELLS, columns.length)), mark));
  }

  /** Exports often have no value for leavers, so an empty cell matters only if its row counts. */
  long read(Cells cells, Stint stint, int snapshot, boolean wanted, List<Doubt> doubts) {
    if (cells.isEmpty(columns[0]) && (isEvents || layout.options().isJoined())) {
      return Amounts.UNSTATED;
    }
    String key = "";
    int empty = Layout.MISSING;
    for (int at = columns.length - 1; at >= 0; at--) {
      String cell = cells.text(columns[at]);
      key = at == columns.length - 1 ? cell : cell + BETWEEN_CELLS + key;
      empty = cells.isEmpty(columns[at]) ? columns[at] : empty;
    }
    if (isEvents || empty == Layout.MISSING) {
      return amounts.of(key);
    }
    if (stint.lacksItsEnd() || (layout.options().isSnapshots() && stint.end() < snapshot)) {
      String name = Text.quote(layout.header().name(empty));
      doubts.add(Doubt.of(measure.missing(), "column " + name + " is empty", ""));
      return 0;
    }
    boolean counts = wanted && stint.end() >= span.first() && stint.start() <= span.last();
    return counts ? amounts.of(key) : 0;
  }
}
