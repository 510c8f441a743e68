package io.headcount.read.rows;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.measure.Share;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Reads a row's amount for one measure. */
public final class MeasureReader {

  /** Joins a row's cells into one key. No number holds it. */
  private static final String BETWEEN_CELLS = "\0";

  private final Measure measure;
  private final Layout layout;
  private final Span span;
  private final boolean isEvents;
  private final boolean skipsBadRows;
  private final boolean hasRetiredList;
  private final int[] columns;
  private final ToLongFunction<Cells> amounts;
  private final @Nullable AmountColumn money;

  /** {@code span} holds the days on which a row must have a value. */
  public MeasureReader(
      Measure measure, TableSource table, Span span, boolean isEvents, TaskReport report) {
    this.measure = measure;
    this.layout = table.layout();
    this.span = span;
    this.isEvents = isEvents;
    this.skipsBadRows = table.options().settings().has(Setting.SKIP_BAD_ROWS);
    this.hasRetiredList = table.options().settings().has(Setting.RETIRED);
    List<Measure.Input> all = table.options().breakdown().measured();
    this.columns =
        measure.inputs().stream()
            .mapToInt(input -> layout.all(Field.MEASURED).get(all.indexOf(input)))
            .toArray();
    this.money =
        measure instanceof Amount amount
            ? new AmountColumn(amount, columns[0], layout, report)
            : null;
    if (measure instanceof Fte fte) {
      DecimalMark mark = table.options().decimalMark();
      Memo<Long> byCells =
          new Memo<>(key -> fte.amount(List.of(key.split(BETWEEN_CELLS, columns.length)), mark));
      this.amounts =
          cells ->
              byCells.of(
                  cells.text(columns[0])
                      + (columns.length == 1 ? "" : BETWEEN_CELLS + cells.text(columns[1])));
    } else if (measure instanceof Share share) {
      RowTests test =
          new RowTests(table, List.of(new Layout.Test(columns[0], share.condition())), report);
      this.amounts = cells -> test.allPass(cells) ? 1 : 0;
    } else {
      this.amounts = money == null ? cells -> 0 : money::of;
    }
  }

  /**
   * Exports often have no value for leavers, so an empty cell matters only if its row counts.
   *
   * @param among the same for all rows whose amounts may be added up
   */
  public long read(
      Cells cells, Stint stint, int snapshot, boolean wanted, String among, List<Doubt> doubts) {
    if (columns.length > 0 && isEvents && cells.isEmpty(columns[0])) {
      return Amounts.UNSTATED;
    }
    boolean mayCount = wanted && mayCountIn(span, stint);
    if (measure instanceof Fte) {
      return workingTime(cells, stint, snapshot, mayCount, doubts);
    }
    if (money == null) {
      return amounts.applyAsLong(cells);
    }
    if (!isEvents && (!mayCount || stint.lacksItsEnd())) {
      long amount = amountIfReadable(cells);
      if (amount != Amounts.UNSTATED && wanted && stint.lacksItsEnd() && hasRetiredList) {
        money.noteCurrency(cells, among);
      }
      return amount;
    }
    long amount = amounts.applyAsLong(cells);
    if (amount == Amounts.UNSTATED && skipsBadRows && !layout.options().isJoined()) {
      throw new BadRow(emptyCell(columns[0]));
    } else if (amount != Amounts.UNSTATED && wanted) {
      money.noteCurrency(cells, among);
    }
    return amount;
  }

  /** Whether a row neither ends before the span nor starts after it. */
  static boolean mayCountIn(Span span, Stint stint) {
    return stint.end() >= span.first() && stint.start() <= span.last();
  }

  /**
   * The judge has the last word on a row that seems not to count, since a retire id may date it.
   */
  private long amountIfReadable(Cells cells) {
    try {
      return amounts.applyAsLong(cells);
    } catch (BadRow unreadable) {
      return Amounts.UNSTATED;
    }
  }

  private long workingTime(
      Cells cells, Stint stint, int snapshot, boolean mayCount, List<Doubt> doubts) {
    if (cells.isEmpty(columns[0]) && layout.options().isJoined()) {
      return Amounts.UNSTATED;
    }
    int empty = cells.isEmpty(columns[0]) ? columns[0] : columns[columns.length - 1];
    if (isEvents || !cells.isEmpty(empty)) {
      return amounts.applyAsLong(cells);
    }
    if (stint.lacksItsEnd() || (layout.options().isSnapshots() && stint.end() < snapshot)) {
      doubts.add(emptyCell(empty));
      return 0;
    }
    return mayCount ? amounts.applyAsLong(cells) : 0;
  }

  private Doubt emptyCell(int column) {
    return Doubt.of(
        measure.missing(), "column " + Text.quote(layout.header().name(column)) + " is empty", "");
  }
}
