package io.headcount.read.discovery;

import io.headcount.diagnostics.Origin;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Layout;
import io.headcount.read.rows.DateOrders;
import io.headcount.read.rows.RosterReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Field;
import io.headcount.rules.Refusal;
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

  /**
   * Reads a table by a layout.
   *
   * @throws Refusal if a row stands above its header
   */
  public static SurveyedFile of(FoundTable found, Layout layout) {
    found.checkAbove(layout);
    FoundTable checked =
        found.table() instanceof PartitionedTable table
            ? found.in(table.checkingOnly(layout))
            : found;
    SurveyedFile file = new SurveyedFile(checked, layout, false, null, List.of(), Days.ALWAYS);
    return layout.profile().top().stream().anyMatch(new DateOrders(layout)::isNeededFor)
        ? new SurveyedFile(
            checked, layout, true, file.dateOrder().orElse(null), List.of(), Days.ALWAYS)
        : file;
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
    return origin(
        input,
        table().unit(),
        (found.headerLine() < 0 ? "bare ids" : layout.describe())
            + (order == null ? "" : ", dates in the order " + order));
  }

  @Override
  public Optional<TableReader> reread() throws IOException {
    return Optional.of(found.open());
  }

  /** Always from the top of the file, so that every slice comes to the same answer. */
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

  /** Whether it has nothing but a header, empty rows and totals. */
  public boolean isEmpty() throws IOException {
    RosterReader reader = new RosterReader(this, Span.NO_DAY, new TaskReport(false));
    return found.readWhile(row -> !reader.read(row, 0, read -> {}));
  }

  /** For a roster of snapshots. If a column dates them, this reads all rows. */
  public void forEachSnapshot(Consumer<LocalDate> out) {
    int column = layout.column(Field.SNAPSHOT);
    if (column == Layout.MISSING) {
      Optional.ofNullable(Days.toDate(snapshot)).ifPresent(out);
      return;
    }
    RosterReader reader = new RosterReader(this, Span.NO_DAY, new TaskReport(false));
    Map<String, Integer> days = new HashMap<>();
    try {
      found.forEach(
          cells -> {
            if (!days.containsKey(cells.dateText(column))) {
              reader.read(
                  cells, 0, row -> days.put(cells.dateText(column), row.details().snapshot()));
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    days.values().forEach(day -> out.accept(LocalDate.ofEpochDay(day)));
  }

  SurveyedFile inDoubt(Doubt doubt) {
    return new SurveyedFile(found, layout, orderIsKnown, order, List.of(doubt), snapshot);
  }

  SurveyedFile asSnapshotOf(LocalDate day) {
    return new SurveyedFile(found, layout, orderIsKnown, order, doubts, Days.of(day));
  }
}
