package io.headcount.read.discovery;

import io.headcount.diagnostics.Origin;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Layout;
import io.headcount.read.rows.DateOrders;
import io.headcount.read.rows.RosterReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Field;
import io.headcount.rules.Span;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A file whose format, header and columns are known, so that any part of it can be read.
 *
 * @param orderIsKnown false if no date near the top needed an order, so none was looked for
 */
public record SurveyedFile(
    FoundTable found,
    Layout layout,
    boolean orderIsKnown,
    @Nullable DateOrder order,
    List<Doubt> doubts,
    int snapshot)
    implements TableSource {

  /** Pairs a table with its layout. Refuses a table that has a row above its header. */
  public static SurveyedFile of(FoundTable found, Layout layout) {
    found.checkAbove(layout);
    if (found.table() instanceof PartitionedTable table) {
      found = found.in(table.checkingOnly(layout));
    }
    SurveyedFile file = new SurveyedFile(found, layout, false, null, List.of(), Days.ALWAYS);
    boolean needsOrder =
        layout.profile().top().stream().anyMatch(new DateOrders(layout)::isNeededFor);
    DateOrder order = needsOrder ? file.dateOrder().orElse(null) : null;
    return new SurveyedFile(found, layout, needsOrder, order, List.of(), Days.ALWAYS);
  }

  public TableFile table() {
    return found.table();
  }

  @Override
  public String name() {
    return table().name();
  }

  @Override
  public Origin origin(int input) {
    String columns = found.headerLine() < 0 ? "bare ids" : layout.describe();
    String dates = order == null ? "" : ", dates in the order " + order;
    boolean isNumbered = found.headerLine() == 0 && !table().namesItsColumns();
    return origin(input, table().unit(), (isNumbered ? "no header, " : "") + columns + dates);
  }

  @Override
  public Optional<TableReader> reread() throws IOException {
    return Optional.of(found.open());
  }

  @Override
  public boolean isSheet() {
    return table().part().isPresent() && !table().namesItsColumns();
  }

  /** Searches from the top of the file, so that every slice comes to the same date order. */
  @Override
  public Optional<DateOrder> dateOrder() {
    if (orderIsKnown) {
      return Optional.ofNullable(order);
    }
    try (TableReader rows = found.open()) {
      return new DateOrders(layout).find(rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Whether the header has no usual name, and its cells are of the same kinds as those below them.
   */
  public boolean headerMayBeData() {
    return found.headerLine() > 0
        && layout.header().mayBeData()
        && PeopleHeader.isLikeTheRest(
            new TextCells(0, layout.header().names()), layout.profile().top());
  }

  /** Whether it has nothing but a header, empty rows and totals. */
  public boolean isEmpty() throws IOException {
    RosterReader reader = new RosterReader(this, Span.NO_DAY, new TaskReport(false));
    return found.readWhile(row -> !reader.read(row, 0, read -> {}));
  }

  /** Reports the day of each snapshot in the file. If a column dates them, this reads all rows. */
  public void forEachSnapshot(Consumer<LocalDate> out) {
    int column = layout.column(Field.SNAPSHOT);
    if (column == Layout.MISSING) {
      Optional.ofNullable(Days.toDate(snapshot)).ifPresent(out);
      return;
    }
    RosterReader reader = new RosterReader(this, Span.NO_DAY, new TaskReport(false));
    Map<String, Integer> days = new HashMap<>();
    Consumer<Cells> noteDay =
        cells -> {
          if (!days.containsKey(cells.dateText(column))) {
            reader.read(
                cells, 0, row -> days.put(cells.dateText(column), row.details().snapshot()));
          }
        };
    Uncheck.run(() -> found.forEach(noteDay));
    days.values().forEach(day -> out.accept(LocalDate.ofEpochDay(day)));
  }

  SurveyedFile inDoubt(Doubt doubt) {
    return new SurveyedFile(found, layout, orderIsKnown, order, List.of(doubt), snapshot);
  }

  SurveyedFile asSnapshotOf(LocalDate day) {
    return new SurveyedFile(found, layout, orderIsKnown, order, doubts, Days.of(day));
  }
}
