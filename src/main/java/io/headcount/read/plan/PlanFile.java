package io.headcount.read.plan;

import static io.headcount.rules.words.Words.FTE;
import static io.headcount.rules.words.Words.HEADS;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.headcount.read.format.Cells;
import io.headcount.read.plan.PlanLayout.DataRow;
import io.headcount.read.plan.PlanLayout.Kind;
import io.headcount.read.plan.PlanLayout.Value;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.PlanCovers;
import io.headcount.rules.PlanYears;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Plan;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import java.math.BigDecimal;
import java.time.Month;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads a plan from a budget as finance saves it, checks its totals and adds up its rows. */
public final class PlanFile {
  /** A number this large may well be money, unless the file says that it counts people. */
  private static final int LIKE_MONEY = 10_000;

  private record GroupMonth(List<String> group, Optional<YearMonth> month) {}

  private final PlanTable table;
  private final PlanMonths months;
  private final PlanLayout layout;
  private final Map<String, List<String>> spellings = new HashMap<>();
  private final Map<GroupMonth, Map<Boolean, BigDecimal>> sums = new LinkedHashMap<>();
  private final Map<Optional<YearMonth>, Map<Boolean, BigDecimal>> zeros = new HashMap<>();
  private final Set<Long> totalLines = new TreeSet<>();
  private final List<String> reading = new ArrayList<>();
  private final Map<Integer, List<Condition>> filters = new HashMap<>();

  /** Whether there are filters, and the plan has a column for each. */
  private boolean isFiltered;

  private PlanFile(PlanTable table, List<List<String>> groupColumns, ReadOptions options) {
    this.table = table;
    months = new PlanMonths(table, options.dates());
    List<Condition> all = options.conditions(Setting.ONLY);
    Set<Integer> filtered = all.stream().flatMap(this::columnsOf).collect(toSet());
    layout = new PlanLayout(table, months, groupColumns, filtered);
    Optional<String> department = groupColumns.get(0).stream().findFirst().map(Text::squeeze);
    isFiltered = !all.isEmpty();
    for (Condition only : all) {
      boolean isOfDepartments = department.equals(Optional.of(Text.squeeze(only.column())));
      Integer column =
          columnsOf(only).findFirst().orElse(isOfDepartments ? layout.groups.get(0) : null);
      if (column == null || only.operator().compares()) {
        isFiltered = false;
        note("not filtered by ", Text.quote(only.column()));
      } else {
        filters.computeIfAbsent(column, none -> new ArrayList<>()).add(only);
      }
    }
  }

  /**
   * Reads the plan that the settings name, or returns null if they name none.
   *
   * @param departmentNames what the department's column may be called, the best name first; none
   *     for a result that has no departments
   * @throws Refusal if anything about the plan is not sure
   */
  public static @Nullable Plan in(ReadOptions options, List<String> departmentNames) {
    Settings settings = options.settings();
    String path = settings.text(Setting.PLAN).orElse(null);
    if (path == null) {
      return null;
    }
    List<List<String>> groupColumns = new ArrayList<>(List.of(departmentNames));
    options.breakdown().per().forEach(name -> groupColumns.add(List.of(name)));
    List<String> wanted = groupColumns.stream().flatMap(List::stream).toList();
    Predicate<Header> hasGroup =
        header ->
            header.has(Field.DEPT, ReadOptions.defaults(options.today()))
                || wanted.stream().anyMatch(name -> !header.named(name).isEmpty());
    String sheet = settings.text(Setting.PLAN_SHEET).orElse(null);
    PlanTable table =
        Uncheck.get(() -> PlanTable.at(path, sheet, hasGroup, ReadOptions.encoding(settings)));
    PlanFile file = new PlanFile(table, groupColumns, options);
    boolean hasNames =
        table.rows().size() > 1 && !file.layout.columns(Kind.DETAIL, Kind.TEXT).isEmpty();
    if (hasNames && !wanted.isEmpty() && !hasGroup.test(table.header())) {
      throw table.refusal(table.header().faultOf(wanted.get(0)) + " Give the groups that name.");
    }
    return file.read(options);
  }

  /** Finds a filter's column by its name, or else by another usual name for the department. */
  private Stream<Integer> columnsOf(Condition only) {
    Header header = table.header();
    List<Integer> named = header.named(only.column());
    return named.isEmpty() && new Header(List.of(only.column())).rank(Field.DEPT, 0) == 0
        ? header.matching(column -> header.rank(Field.DEPT, column) == 0).stream()
        : named.stream();
  }

  private Plan read(ReadOptions options) {
    String chosen = options.settings().text(Setting.PLAN_COLUMN).orElse(null);
    boolean wantsFte = options.settings().has(Setting.FTE);
    note("groups from ", table.names(layout.columns(Kind.GROUP)));
    note("only the rows with ", layout.scenario);
    note("added up over ", table.names(layout.columns(Kind.DETAIL)));
    Map<String, List<Value>> all = layout.values();
    Set<Integer> unread = new TreeSet<>(layout.columns(Kind.NUMBERS));
    PlanSeries measures = new PlanSeries(table, all.keySet(), chosen);
    Map<String, Boolean> taken = all.isEmpty() ? Map.of() : measures.choose(wantsFte);
    for (Map.Entry<String, Boolean> measure : taken.entrySet()) {
      String name = measure.getKey();
      note(measure.getValue() ? "FTE from " : "heads from ", PlanSeries.show(List.of(name)));
      List<Value> values = all.getOrDefault(name, List.of());
      values.forEach(one -> unread.remove(one.column()));
      List<String> cells = values.stream().map(Value::text).toList();
      PlanNumbers numbers = PlanNumbers.of(table, cells, options.decimalMark(), measure.getValue());
      boolean saysPeople = measures.saysPeople(name) || table.titleHas(HEADS, FTE);
      Map<Optional<YearMonth>, List<Value>> byMonth =
          values.stream()
              .collect(groupingBy(this::monthOf, LinkedHashMap::new, toCollection(ArrayList::new)));
      Set<Long> subtotals = PlanOutline.subtotals(table, byMonth.values(), numbers);
      totalLines.addAll(subtotals);
      byMonth
          .values()
          .forEach(own -> own.removeIf(one -> subtotals.contains(one.row().cells().line())));
      byMonth.forEach((month, own) -> add(month, own, numbers, saysPeople));
    }
    List<YearMonth> span = zeros.keySet().stream().flatMap(Optional::stream).sorted().toList();
    if (zeros.isEmpty()) {
      throw table.refusal("the plan has no numbers.");
    } else if (!span.isEmpty() && span.size() < zeros.size()) {
      throw table.refusal("only some of its numbers have a month. Give each column one.");
    }
    note("for ", span.isEmpty() ? "" : span.get(0) + " to " + span.get(span.size() - 1));
    note("left out ", table.names(List.copyOf(unread)));
    List<String> totals =
        totalLines.stream().map(at -> table.source().file().unit() + " " + at).toList();
    note("left out as totals that add up: ", Text.few(totals, 8, ", "));
    List<Plan.Line> lines = sums.keySet().stream().flatMap(this::line).toList();
    List<Integer> places = List.copyOf(layout.groups.keySet());
    List<Integer> years = span.isEmpty() ? months.yearsOf(taken.keySet()) : List.of();
    PlanYears holds = options.settings().word(Setting.PLAN_YEARS, PlanYears.class).orElse(null);
    PlanCovers covers = options.settings().word(Setting.PLAN_COVERS, PlanCovers.class).orElse(null);
    return new Plan(
        table.source().file().name(),
        String.join("; ", reading),
        places,
        holds == PlanYears.TITLED && !years.isEmpty() ? inEachMonth(lines, years) : lines,
        holds == null ? years : List.of(),
        isFiltered ? PlanCovers.FILTERED : covers);
  }

  private static List<Plan.Line> inEachMonth(List<Plan.Line> lines, List<Integer> years) {
    List<Plan.Line> all = new ArrayList<>();
    for (int year : years) {
      for (Month month : Month.values()) {
        lines.forEach(
            line ->
                all.add(
                    new Plan.Line(
                        line.group(), YearMonth.of(year, month), line.heads(), line.fte())));
      }
    }
    return all;
  }

  private void add(
      Optional<YearMonth> month, List<Value> all, PlanNumbers reader, boolean saysPeople) {
    List<Integer> columns = all.stream().map(Value::column).distinct().toList();
    if (columns.size() > 1) {
      throw table.refusal(table.names(columns) + " plan the same. Keep one column.");
    }
    List<DataRow> rows = all.stream().map(Value::row).toList();
    List<BigDecimal> numbers =
        rows.stream().map(it -> reader.read(it.cells(), columns.get(0))).toList();
    PlanTotals totals = new PlanTotals(rows, numbers);
    Map<List<String>, DataRow> firsts = new HashMap<>();
    Set<List<String>> seen = new HashSet<>();
    for (int at = 0; at < rows.size(); at++) {
      DataRow row = rows.get(at);
      Cells cells = row.cells();
      if (row.isTotal() && (rows.size() > 1 || !layout.groups.isEmpty())) {
        if (numbers.get(at).signum() > 0 && !totals.addsUp(at, -1) && !totals.addsUp(at, 1)) {
          throw table.refusal(cells, "the total is not the sum of its rows. Correct or delete it.");
        }
        if (totals.leavesOutLaterRows(at)) {
          String cause =
              "the row stands under the total. Delete it, or make it a part of the total.";
          throw table.refusal(rows.get(at + 1).cells(), cause);
        }
        totalLines.add(cells.line());
        continue;
      }
      if (filters.entrySet().stream()
          .anyMatch(only -> !Condition.allPass(only.getValue(), cells.text(only.getKey())))) {
        continue;
      }
      GroupMonth key = new GroupMonth(groupOf(cells), month);
      DataRow other = firsts.putIfAbsent(key.group(), row);
      if (!seen.add(row.keys())) {
        throw table.refusal(cells, "its group is planned twice. Keep one, or add a column Role.");
      } else if (layout.groups.values().stream().anyMatch(cells::isEmpty)
          || (other != null && (row.keys().contains("") || other.keys().contains("")))) {
        throw table.refusal(
            other != null && !row.keys().contains("") ? other.cells() : cells,
            "the row may be a total. Write Total, a name or (none) in its empty cells.");
      } else if (!saysPeople && numbers.get(at).doubleValue() >= LIKE_MONEY) {
        throw table.refusal(
            cells, "numbers this large may be money. If not, say Headcount in the title.");
      }
      Map<Boolean, BigDecimal> own = sums.computeIfAbsent(key, first -> new HashMap<>());
      own.merge(reader.isFte(), numbers.get(at), BigDecimal::add);
      if (!PlanNumbers.isBlank(all.get(at).text())) {
        zeros.computeIfAbsent(month, first -> new HashMap<>()).put(reader.isFte(), BigDecimal.ZERO);
      }
    }
  }

  /** A month with no number at all has no line. In any other month, a missing number is 0. */
  private Stream<Plan.Line> line(GroupMonth key) {
    Map<Boolean, BigDecimal> own = new HashMap<>(zeros.getOrDefault(key.month(), Map.of()));
    own.replaceAll(sums.getOrDefault(key, Map.of())::getOrDefault);
    own.replaceAll((isFte, sum) -> new BigDecimal(sum.stripTrailingZeros().toPlainString()));
    YearMonth month = key.month().orElse(null);
    Plan.Line line = new Plan.Line(key.group(), month, own.get(false), own.get(true));
    return own.isEmpty() ? Stream.of() : Stream.of(line);
  }

  private Optional<YearMonth> monthOf(Value value) {
    return Optional.ofNullable(value.month()).map(months::of);
  }

  private List<String> groupOf(Cells row) {
    try {
      Stream<String> cells = layout.groups.values().stream().map(row::text);
      List<String> group = cells.map(Groups::clean).map(Groups::spelling).toList();
      return spellings.computeIfAbsent(Groups.key(Groups.of(group)), first -> group);
    } catch (BadRow bad) {
      throw table.refusal(row, bad.getMessage() + ". Correct or delete the row.");
    }
  }

  private void note(String what, String some) {
    if (!some.isEmpty()) {
      reading.add(what + some);
    }
  }
}
