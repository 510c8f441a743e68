package io.headcount.source;

import io.headcount.diagnostics.TaskReport;
import io.headcount.model.Employee;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.format.TextCells;
import io.headcount.read.rows.BandColumn;
import io.headcount.read.rows.MeasureReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.io.Serial;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a row's group and amounts from the columns of a record in a user's stream. */
final class RecordColumns implements Serializable {
  @Serial private static final long serialVersionUID = 1L;

  private final Breakdown breakdown;
  private final Span span;
  private final boolean isJoined;
  private final boolean skipsBadRows;
  private final ReadOptions options;
  private final boolean ordersJobs;
  private transient @Nullable Memo<Boolean> isCurrency;
  private transient @Nullable Map<List<String>, List<MeasureReader>> readers;
  private transient @Nullable Memo<Header> headers;
  private transient @Nullable Map<Split, BandColumn> bands;

  /** {@code table} is the stream's number in {@link JoinedColumns}. */
  RecordColumns(CountRules rules, int table) {
    this.breakdown = rules.breakdown().partIn(table);
    this.span = rules.span();
    this.isJoined = table != JoinedColumns.ROSTER;
    this.options = ReadOptions.defaults(LocalDate.ofEpochDay(rules.knownOn()));
    this.skipsBadRows = rules.skipBadRows();
    this.ordersJobs = rules.duplicates() == Duplicates.JOBS && rules.breakdown().fte().isEmpty();
  }

  /**
   * Returns a row whose id, department and dates the caller has yet to fill in.
   *
   * @throws BadRow if a column is missing, or a cell has no sure reading
   */
  Row read(Employee employee, boolean voluntary, long position, TaskReport report) {
    StringBuilder group = new StringBuilder();
    breakdown.splits().forEach(split -> Groups.append(group, value(employee, split)));
    RowDetails details = voluntary ? RowDetails.NONE.asVoluntary() : RowDetails.NONE;
    details =
        details.with(breakdown.measures().isEmpty() ? Amounts.NONE : amounts(employee, report));
    // Any working time keeps pay from ordering a person's jobs in place of FTE.
    details =
        ordersJobs ? details.with(new RowOrdering(null, 0, "", 0, 0, 1, Days.ALWAYS)) : details;
    return Row.of("", "", Stint.NONE, true, position).with(group.toString(), true, details);
  }

  private String value(Employee employee, Split split) {
    String name = split.column();
    boolean isTenure = split.subject() == Split.Subject.TENURE;
    if (isTenure && !isJoined) {
      return "";
    }
    if (!split.isCut()) {
      boolean isLookedUp =
          breakdown.lookedUp().contains(name)
              && employee.columns().keySet().stream().noneMatch(name::equalsIgnoreCase);
      return isLookedUp ? Groups.TO_LOOK_UP : Groups.clean(cell(employee, name));
    }
    if (headers == null || bands == null) {
      headers = new Memo<>(one -> new Header(List.of(one)));
      bands = new HashMap<>();
    }
    Memo<Header> named = headers;
    Predicate<String> fits =
        one -> isTenure ? named.of(one).isHireDate(0) : !named.of(one).births().isEmpty();
    String column =
        split.subject() == Split.Subject.COLUMN
            ? name
            : employee.columns().keySet().stream()
                .filter(fits)
                .min(Comparator.naturalOrder())
                .orElse(name);
    return bands
        .computeIfAbsent(split.headed(column), none -> bandColumn(split, column))
        .of(new TextCells(0, List.of(cell(employee, column))));
  }

  private BandColumn bandColumn(Split split, String column) {
    return new BandColumn(
        TableSource.Streamed.of("", List.of(column), List.of(), Role.ROSTER, options),
        0,
        split,
        span);
  }

  /** Reads the measures' columns and any of currencies as a table of their own. */
  private Amounts amounts(Employee employee, TaskReport report) {
    if (readers == null || isCurrency == null) {
      readers = new HashMap<>();
      isCurrency = new Memo<>(name -> Words.ofName(name).contains(Words.CURRENCY));
    }
    List<String> names =
        Stream.concat(
                breakdown.measured().stream().map(Measure.Input::column),
                employee.columns().keySet().stream().filter(isCurrency::of))
            .distinct()
            .toList();
    Cells cells = new TextCells(0, names.stream().map(name -> cell(employee, name)).toList());
    List<MeasureReader> own = readers.computeIfAbsent(names, none -> readers(names, report));
    String among =
        breakdown.currencyPlaces().stream()
            .map(place -> Groups.key(value(employee, breakdown.splits().get(place - 1))))
            .collect(Collectors.joining("\n"));
    return Amounts.of(
        own.size(),
        at -> own.get(at).read(cells, Stint.UNDATED, Days.ALWAYS, true, among, new ArrayList<>()));
  }

  private List<MeasureReader> readers(List<String> names, TaskReport report) {
    Settings settings =
        skipsBadRows ? Settings.NONE.with(Setting.SKIP_BAD_ROWS.bare()) : Settings.NONE;
    ReadOptions measuring =
        new ReadOptions(
            settings,
            options.today(),
            Breakdown.NONE.measuring(breakdown.measures()),
            false,
            isJoined);
    TableSource table = TableSource.Streamed.of("", names, List.of(), Role.ROSTER, measuring);
    return breakdown.measures().stream()
        .map(measure -> new MeasureReader(measure, table, span, false, report))
        .toList();
  }

  private static String cell(Employee employee, String column) {
    try {
      return Text.trim(Objects.toString(employee.column(column), ""));
    } catch (IllegalArgumentException missing) {
      throw new BadRow(ProblemKind.UNKNOWN_COLUMN, String.valueOf(missing.getMessage()));
    }
  }
}
