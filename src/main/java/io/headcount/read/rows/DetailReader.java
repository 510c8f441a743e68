package io.headcount.read.rows;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads a row's group, and the details that only some counts need, such as its amounts. */
final class DetailReader {

  private final Layout layout;
  private final TaskReport report;
  private final Span span;
  private final boolean isSnapshots;
  private final boolean isEvents;
  private final boolean hasDetails;
  private final boolean mayFillDown;
  private final Memo<Optional<Doubt>> namedOnce;
  private final int dept;

  /** The place of the value of --split-by in a group, or 0. */
  private final int splitBy;

  private final List<Function<Cells, String>> per = new ArrayList<>();
  private final List<MeasureReader> measures;
  private final List<Integer> currencyPlaces;

  /** For the amounts that other tables hold, since this one may name their currency. */
  private final List<CurrencyColumns> currenciesOfOthers;

  private final int snapshotColumn;
  private final int fileSnapshot;
  private final RowTests only;
  private final RowTests voluntary;
  private final Memo<Set<Words>> actions = new Memo<>(Words::of);
  private final Memo<Integer> snapshotDays;
  private final StringBuilder group = new StringBuilder();

  DetailReader(TableSource table, Span span, RowTests only, TaskReport report) {
    this.layout = table.layout();
    this.report = report;
    this.span = span;
    this.only = only;
    Breakdown breakdown = table.options().breakdown();
    this.isSnapshots = table.options().isSnapshots();
    this.isEvents = !isSnapshots && layout.status() != null && layout.status().isEvents();
    this.dept = layout.column(Field.DEPT);
    this.mayFillDown =
        dept != Layout.MISSING && !isEvents && !table.options().settings().has(Setting.FILL_DOWN);
    this.namedOnce = new Memo<>(once -> namedOnce(table));
    this.splitBy = breakdown.splitPlace();
    List<Integer> perColumns = layout.all(Field.PER);
    for (int at = 0; at < perColumns.size(); at++) {
      per.add(valueOf(breakdown.splits().get(at), perColumns.get(at), table));
    }
    this.measures =
        breakdown.measures().stream()
            .map(measure -> new MeasureReader(measure, table, span, isEvents, report))
            .toList();
    this.currencyPlaces = breakdown.currencyPlaces();
    this.currenciesOfOthers =
        Measure.listedIn(table.options().settings()).stream()
            .filter(measure -> measure instanceof Amount && !breakdown.measures().contains(measure))
            .map(measure -> new CurrencyColumns((Amount) measure, Layout.MISSING, layout, report))
            .toList();
    this.fileSnapshot = table.snapshot();
    this.snapshotColumn =
        isSnapshots
            ? layout.column(Field.SNAPSHOT)
            : fileSnapshot == Days.ALWAYS ? layout.snapshotColumn() : Layout.MISSING;
    this.voluntary = new RowTests(table, Setting.VOLUNTARY, report);
    this.snapshotDays = snapshotDays(table);
    this.hasDetails =
        isEvents
            || !measures.isEmpty()
            || snapshotColumn != Layout.MISSING
            || fileSnapshot != Days.ALWAYS
            || !voluntary.isEmpty()
            || !layout.all(Field.SHOWN).isEmpty();
    if (isSnapshots && fileSnapshot != Days.ALWAYS) {
      report.sawSnapshot(fileSnapshot);
    }
  }

  boolean isSnapshots() {
    return isSnapshots;
  }

  String group(Cells cells) {
    String department = dept == Layout.MISSING ? Groups.ALL : Groups.clean(cells.text(dept));
    if (per.isEmpty()) {
      return department;
    }
    group.setLength(0);
    group.append(department);
    for (Function<Cells, String> value : per) {
      Groups.append(group, value.apply(cells));
    }
    return group.toString();
  }

  private Function<Cells, String> valueOf(Split split, int column, TableSource table) {
    if (split.subject() == Split.Subject.TENURE) {
      List<BandColumn> dates =
          layout.hireDates().stream().map(at -> new BandColumn(table, at, split, span)).toList();
      String unstated = layout.startMayBeHire() ? "" : Split.NO_HIRE_DATE;
      return cells -> {
        String latest = "";
        for (BandColumn date : dates) {
          latest = latest.isEmpty() ? date.of(cells) : latest;
        }
        return latest.isEmpty() ? unstated : latest;
      };
    }
    return split.isCut()
        ? new BandColumn(table, column, split, span)::of
        : column == Layout.MISSING
            ? cells -> Groups.TO_LOOK_UP
            : cells -> Groups.clean(cells.text(column));
  }

  /**
   * The group's value of --split-by. It is empty if there is none, or if another table gives it.
   */
  String fileOf(String group) {
    String value = splitBy == 0 ? Groups.TO_LOOK_UP : Groups.value(group, splitBy);
    return value.equals(Groups.TO_LOOK_UP) ? "" : Groups.key(value);
  }

  RowDetails details(Cells cells, Stint stint, boolean wanted, String group, List<Doubt> doubts) {
    String among = measures.isEmpty() && currenciesOfOthers.isEmpty() ? "" : addedUpAmong(group);
    if (!currenciesOfOthers.isEmpty() && wanted && MeasureReader.mayCountIn(span, stint)) {
      currenciesOfOthers.forEach(columns -> columns.note(cells, among, ""));
    }
    if (mayFillDown && cells.isEmpty(dept)) {
      namedOnce.of("").ifPresent(doubts::add);
    }
    if (!hasDetails) {
      return RowDetails.NONE;
    }
    List<Integer> shown = layout.all(Field.SHOWN);
    int snapshot =
        snapshotColumn == Layout.MISSING
            ? fileSnapshot
            : snapshotDays.of(cells.dateText(snapshotColumn));
    return new RowDetails(
        Amounts.of(
            measures.size(),
            at -> measures.get(at).read(cells, stint, snapshot, wanted, among, doubts)),
        !voluntary.isEmpty() && voluntary.anyPasses(cells),
        snapshot,
        isEvents ? only.asEvent(cells, actions.of(cells.text(layout.column(Field.STATUS)))) : null,
        shown.isEmpty() ? List.of() : shown.stream().map(cells::text).toList(),
        List.of(),
        RowOrdering.NONE);
  }

  /**
   * Each file of --split-by may have a currency of its own, and so may each value of a split by
   * currency.
   */
  private String addedUpAmong(String group) {
    return currencyPlaces.isEmpty()
        ? fileOf(group)
        : currencyPlaces.stream()
            .map(place -> Groups.key(Groups.value(group, place)))
            .collect(Collectors.joining("\n", fileOf(group) + "\n", ""));
  }

  /** Doubts a file that names each department on its first row only, as printed reports do. */
  private Optional<Doubt> namedOnce(TableSource table) {
    Set<String> named = new HashSet<>();
    long empty = 0;
    try (TableReader rows = table.reread().orElse(() -> null)) {
      for (Cells row = rows.next(); row != null; row = rows.next()) {
        if (row.isEmpty(dept)) {
          empty += row.filled() > 0 && !named.isEmpty() ? 1 : 0;
        } else if (!named.add(row.text(dept))
            && !row.text(dept).equals(layout.header().name(dept))) {
          return Optional.empty();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    named.removeIf(
        name -> TotalLabel.leads(new TextCells(0, List.of(name)), layout.header().vocabulary()));
    String name = layout.header().typed(dept);
    return empty > named.size()
        ? Optional.of(
            Doubt.of(ProblemKind.NAMED_ONCE, "column " + Text.quote(name) + " is empty", name))
        : Optional.empty();
  }

  /** Reads the snapshot column. If snapshots are only suspected, a cell may well be no date. */
  private Memo<Integer> snapshotDays(TableSource table) {
    SnapshotDates months = new SnapshotDates(table.options().dates());
    PossibleDates possible = new PossibleDates(table.options().dates());
    DateColumn dates = new DateColumn(table, snapshotColumn, false);
    return new Memo<>(
        cell -> {
          Optional<Integer> month = months.ofMonth(cell).map(Days::of);
          if (!isSnapshots) {
            return month
                .or(() -> possible.of(cell).map(days -> suspectedDay(cell, days, dates)))
                .orElse(Days.ALWAYS);
          }
          int day = month.orElseGet(() -> dates.read(cell).sure());
          if (day == Days.ALWAYS) {
            String detail = Text.inColumn(cell, layout.header().name(snapshotColumn));
            throw new BadRow(ProblemKind.UNREADABLE_DATE, detail + " dates no snapshot");
          }
          report.sawSnapshot(day);
          return day;
        });
  }

  /** The file's order of day and month decides, where the cell could be either. */
  private static int suspectedDay(String cell, Span days, DateColumn dates) {
    try {
      return days.first() == days.last() ? days.first() : dates.read(cell).day();
    } catch (BadRow notForACount) {
      return days.last();
    }
  }
}
