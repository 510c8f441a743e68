package io.headcount.read.discovery;

import io.headcount.read.discovery.PlanColumns.Kind;
import io.headcount.read.discovery.PlanMonths.When;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Plan;
import io.headcount.rules.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a plan from a budget as finance saves it. */
public final class PlanFile {

  /** From here on, a number that nothing calls people may well be money. */
  private static final BigDecimal LIKE_MONEY = BigDecimal.valueOf(10_000);

  /**
   * What the user has said about the file.
   *
   * @param column names a column, a band over columns, or a scenario
   */
  public record Choices(@Nullable String sheet, @Nullable String column) {}

  /** A column of numbers, with what its header says beside the period, and the period. */
  private record Series(int column, List<String> label, Optional<When> when) {}

  private final PlanTable table;
  private final PlanMonths months;
  private final PlanColumns columns;
  private final PlanMeasures measures;
  private final ReadOptions options;
  private final List<String> reading = new ArrayList<>();

  private PlanFile(
      PlanTable table,
      List<List<String>> groupColumns,
      @Nullable String column,
      ReadOptions options) {
    this.table = table;
    this.options = options;
    months =
        new PlanMonths(
            options.dates(),
            Stream.concat(
                    Stream.of(table.header().names(), table.bands()),
                    table.rows().stream().map(Cells::texts))
                .flatMap(List::stream)
                .toList());
    columns = new PlanColumns(table, months, groupColumns, column);
    List<Integer> named = column == null ? List.of() : table.header().named(column);
    measures =
        new PlanMeasures(table, named.size() == 1 ? table.header().name(named.get(0)) : column);
  }

  /**
   * Reads the whole file.
   *
   * @param groupColumns for each value of the result's group, the names that its column may have,
   *     the best first; none for the department of a result that has no departments
   * @throws io.headcount.rules.Refusal if anything about the plan is not sure
   */
  public static Plan read(
      String path,
      List<List<String>> groupColumns,
      boolean wantsFte,
      Choices choices,
      ReadOptions options) {
    Predicate<Header> hasDepartments =
        header -> header.has(Field.DEPT, ReadOptions.defaults(options.today()));
    Predicate<Header> hasGroup =
        header ->
            groupColumns.stream()
                .flatMap(List::stream)
                .anyMatch(name -> !header.named(name).isEmpty());
    try {
      PlanTable table = PlanTable.at(path, choices.sheet(), hasGroup.or(hasDepartments), options);
      PlanFile file = new PlanFile(table, groupColumns, choices.column(), options);
      List<String> wanted = groupColumns.stream().flatMap(List::stream).distinct().toList();
      boolean mayAdd =
          wanted.isEmpty() || !file.columns.groups.isEmpty() || hasDepartments.test(table.header());
      return file.read(wantsFte, mayAdd ? List.of() : wanted);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Plan read(boolean wantsFte, List<String> missing) {
    note("groups from ", columns.groups.values());
    note("periods from ", columns.of(Kind.TIME));
    List<Cells> rows = filledRows();
    List<Series> series = series();
    Map<List<String>, List<Cells>> byScenario = byScenario(rows);
    Set<List<String>> labels = new LinkedHashSet<>();
    byScenario
        .keySet()
        .forEach(scenario -> series.forEach(one -> labels.add(label(one, scenario))));
    Map<List<String>, Boolean> taken = measures.among(labels, wantsFte);
    PlanLines lines = new PlanLines(table, columns, months, missing);
    Set<Long> totals = new TreeSet<>();
    taken.forEach(
        (label, isFte) -> {
          reading.add((isFte ? "FTE from " : "heads from ") + PlanMeasures.show(label));
          byScenario.forEach(
              (scenario, own) -> {
                List<Series> read =
                    series.stream().filter(one -> label(one, scenario).equals(label)).toList();
                if (!read.isEmpty()) {
                  add(own, read, label, isFte, lines)
                      .forEach(total -> totals.add(total.cells().line()));
                }
              });
        });
    List<Plan.Line> planned = lines.all();
    reading.addAll(lines.reading());
    List<String> leftOut = new ArrayList<>();
    labels.stream()
        .filter(label -> !taken.containsKey(label))
        .map(PlanMeasures::show)
        .forEach(leftOut::add);
    columns.of(Kind.NUMBERS, Kind.IGNORED).stream()
        .filter(
            column ->
                !table.header().names().get(column).isEmpty()
                    && series.stream().noneMatch(one -> one.column() == column))
        .map(table::name)
        .forEach(leftOut::add);
    if (!leftOut.isEmpty()) {
      reading.add("left out " + Text.few(leftOut, 8, ", "));
    }
    noteLines("left out as totals that add up: ", totals.stream());
    return new Plan(
        table.file().name(),
        String.join("; ", reading),
        List.copyOf(columns.groups.keySet()),
        planned);
  }

  /** Adds the rows of one measure, and gives back those that are totals. */
  private List<PlanTotals.Row> add(
      List<Cells> cells, List<Series> series, List<String> label, boolean isFte, PlanLines lines) {
    PlanNumbers numbers =
        new PlanNumbers(
            table,
            cells.stream()
                .flatMap(row -> series.stream().map(one -> row.text(one.column())))
                .toList(),
            options.decimalMark());
    List<Integer> keys = columns.of(Kind.GROUP, Kind.TIME, Kind.UNSURE, Kind.DETAIL);
    boolean saysPeople = measures.saysPeople(label);
    List<PlanTotals.Row> rows = new ArrayList<>();
    for (Cells row : cells) {
      Map<Integer, BigDecimal> found = new HashMap<>();
      for (Series one : series) {
        Optional.ofNullable(numbers.read(row, one.column(), isFte))
            .ifPresent(number -> found.put(one.column(), number));
      }
      rows.add(
          new PlanTotals.Row(
              row,
              keys.stream().map(key -> Text.fold(Text.singleSpaced(row.text(key)))).toList(),
              found));
    }
    List<PlanTotals.Row> totals =
        rows.size() == 1 && columns.groups.isEmpty() ? List.of() : PlanTotals.among(rows, table);
    rows.removeAll(new HashSet<>(totals));
    for (PlanTotals.Row row : rows) {
      if (!saysPeople
          && row.numbers().values().stream()
              .anyMatch(number -> number.compareTo(LIKE_MONEY) >= 0)) {
        throw table.refusal(
            row.cells(),
            "numbers this large may be money. If they are people, say \"Headcount\" in the title"
                + (label.isEmpty() ? "." : ", or name their column with --plan-column."));
      }
      series.forEach(
          one ->
              lines.add(
                  row.cells(), one.column(), one.when(), row.numbers().get(one.column()), isFte));
    }
    return totals;
  }

  /**
   * Where periods run across, only the shortest count. Any other column beside them sums them up.
   */
  private List<Series> series() {
    List<Series> all = new ArrayList<>();
    for (int column : columns.of(Kind.NUMBERS)) {
      all.add(
          new Series(
              column,
              parts(column)
                  .map(
                      part ->
                          months.inName(part) == null
                              ? part
                              : String.join(" ", PlanWord.ofNumbers(part)))
                  .filter(part -> !part.isEmpty())
                  .toList(),
              columns.when(column)));
    }
    List<When> periods =
        all.stream()
            .filter(one -> one.label().isEmpty() || measures.mayBePlan(one.label()))
            .flatMap(one -> one.when().stream())
            .distinct()
            .toList();
    int shortest = periods.stream().mapToInt(When::length).min().orElse(0);
    String chosen = measures.chosen();
    if (periods.stream().filter(when -> when.length() == shortest).count() > 1
        && (chosen == null || table.header().named(chosen).size() != 1)) {
      return all.stream()
          .filter(one -> one.when().filter(when -> when.length() == shortest).isPresent())
          .toList();
    }
    // "Budget 2025" by itself holds all year.
    return all.stream()
        .map(
            one ->
                new Series(
                    one.column(),
                    one.label().isEmpty() && chosen == null && periods.size() == 1
                        ? one.label()
                        : parts(one.column()).toList(),
                    one.when()
                        .filter(
                            when ->
                                when.length() < 12
                                    || !columns.of(Kind.TIME).isEmpty()
                                    || (one.label().isEmpty() && chosen == null))))
        .toList();
  }

  private Stream<String> parts(int column) {
    String name = table.header().names().get(column);
    return Stream.of(
            table.bands().get(column),
            name.isEmpty() || columns.when(column).isEmpty() ? table.header().name(column) : name)
        .filter(part -> !part.isEmpty());
  }

  private static List<String> label(Series series, List<String> scenario) {
    return Stream.concat(scenario.stream(), series.label().stream()).toList();
  }

  /** A total that names no scenario belongs to the only one, and else to none. */
  private Map<List<String>, List<Cells>> byScenario(List<Cells> rows) {
    List<Integer> scenarios = columns.of(Kind.SCENARIO);
    Map<String, List<String>> spellings = new HashMap<>();
    Map<List<String>, List<Cells>> found = new LinkedHashMap<>();
    List<Cells> ofNone = new ArrayList<>();
    for (Cells row : rows) {
      List<String> scenario =
          scenarios.stream()
              .map(row::text)
              .filter(cell -> !cell.isEmpty() && !PlanTotals.isLabel(cell))
              .toList();
      if (scenario.size() < scenarios.size() && isTotal(row)) {
        ofNone.add(row);
      } else {
        found
            .computeIfAbsent(
                spellings.computeIfAbsent(Text.fold(scenario.toString()), key -> scenario),
                key -> new ArrayList<>())
            .add(row);
      }
    }
    if (found.size() == 1) {
      found.replaceAll((scenario, own) -> rows);
    } else {
      noteLines("left out as of no scenario: ", ofNone.stream().map(Cells::line));
    }
    return found;
  }

  private boolean isTotal(Cells row) {
    return columns.keys().stream().map(row::text).anyMatch(PlanTotals::isLabel);
  }

  /**
   * The rows without headings and notes. A value that is named once goes on in the empty cells
   * under it, as far as these lead their rows.
   */
  private List<Cells> filledRows() {
    List<Integer> keys = columns.keys();
    List<Integer> numbers = columns.of(Kind.NUMBERS);
    List<Cells> all = table.rows();
    List<Integer> namedOnce =
        keys.stream()
            .filter(
                key ->
                    IntStream.range(1, all.size())
                        .noneMatch(
                            at ->
                                !all.get(at).isEmpty(key)
                                    && all.get(at).text(key).equals(all.get(at - 1).text(key))
                                    && !isTotal(all.get(at))))
            .toList();
    Set<Integer> filled = new TreeSet<>();
    Map<Integer, String> above = new HashMap<>();
    List<Cells> rows = new ArrayList<>();
    List<Long> notes = new ArrayList<>();
    for (Cells row : all) {
      List<String> cells =
          new ArrayList<>(IntStream.range(0, table.header().size()).mapToObj(row::text).toList());
      int first = keys.stream().filter(key -> !row.isEmpty(key)).findFirst().orElse(-1);
      for (int key : first < 0 ? List.<Integer>of() : keys) {
        if (key >= first) {
          above.put(key, PlanTotals.isLabel(row.text(key)) ? "" : row.text(key));
        } else if (namedOnce.contains(key)
            && !above.getOrDefault(key, "").isEmpty()
            && !isTotal(row)) {
          cells.set(key, Objects.requireNonNull(above.get(key)));
          filled.add(key);
        }
      }
      if (row.filled() > 1 || !numbers.stream().allMatch(row::isEmpty)) {
        rows.add(new TextCells(row.line(), cells));
      } else {
        notes.add(row.line());
      }
    }
    note("filled down ", filled);
    noteLines("no numbers in ", notes.stream());
    return rows;
  }

  private void note(String what, Collection<Integer> some) {
    if (!some.isEmpty()) {
      reading.add(what + columns.names(some));
    }
  }

  private void noteLines(String what, Stream<Long> lines) {
    List<String> all = lines.map(String::valueOf).toList();
    if (!all.isEmpty()) {
      reading.add(
          what + table.file().unit() + (all.size() > 1 ? "s " : " ") + Text.few(all, 8, ", "));
    }
  }
}
