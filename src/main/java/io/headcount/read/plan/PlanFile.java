package io.headcount.read.plan;

import static io.headcount.rules.words.Words.FTE;
import static io.headcount.rules.words.Words.HEADS;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.headcount.read.format.Cells;
import io.headcount.read.plan.Grid.Figure;
import io.headcount.read.plan.Grid.Kind;
import io.headcount.read.plan.Grid.Row;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Plan;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Groups;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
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
import org.jspecify.annotations.Nullable;

/** Reads a plan from a budget as finance saves it: chooses a label, checks its totals, adds up. */
public final class PlanFile {
  /** From here on, a number that nothing calls people may well be money. */
  private static final int LIKE_MONEY = 10_000;

  /**
   * What the user has said about the file.
   *
   * @param column the name of the plan's column, or what its months' names say beside the month
   */
  public record Choices(@Nullable String sheet, @Nullable String column) {}

  private record Place(List<String> group, Optional<YearMonth> month) {}

  private final Sheet sheet;
  private final Months months;
  private final Grid grid;
  private final Map<String, List<String>> spellings = new HashMap<>();
  private final Map<Place, Map<Boolean, BigDecimal>> sums = new LinkedHashMap<>();
  private final Map<Optional<YearMonth>, Map<Boolean, BigDecimal>> zeros = new HashMap<>();
  private final Set<Long> totalLines = new TreeSet<>();
  private final List<String> reading = new ArrayList<>();
  private final Map<Integer, List<Condition>> filters = new HashMap<>();

  private PlanFile(Sheet sheet, List<List<String>> groupColumns, ReadOptions options) {
    this.sheet = sheet;
    months = new Months(sheet, options.dates());
    List<Condition> all = options.conditions(Setting.ONLY);
    grid =
        new Grid(
            sheet, months, groupColumns, all.stream().flatMap(this::columnsOf).collect(toSet()));
    for (Condition only : all) {
      boolean isOfDepartments =
          groupColumns.get(0).stream()
              .limit(1)
              .map(Text::squeeze)
              .anyMatch(Text.squeeze(only.column())::equals);
      Stream.concat(columnsOf(only), Stream.ofNullable(isOfDepartments ? grid.groups.get(0) : null))
          .filter(column -> !only.operator().compares())
          .findFirst()
          .ifPresentOrElse(
              column -> filters.computeIfAbsent(column, none -> new ArrayList<>()).add(only),
              () -> note("not filtered by ", Text.quote(only.column())));
    }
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
    List<String> wanted = groupColumns.stream().flatMap(List::stream).toList();
    Predicate<Header> hasGroup =
        header ->
            header.has(Field.DEPT, ReadOptions.defaults(options.today()))
                || wanted.stream().anyMatch(name -> !header.named(name).isEmpty());
    try {
      String encoding = ReadOptions.encoding(options.settings());
      Sheet sheet = Sheet.at(path, choices.sheet(), hasGroup, encoding);
      PlanFile file = new PlanFile(sheet, groupColumns, options);
      boolean hasNames = sheet.rows().size() > 1 && !file.grid.of(Kind.PART, Kind.TEXT).isEmpty();
      if (hasNames && !wanted.isEmpty() && !hasGroup.test(sheet.header())) {
        throw sheet.refusal(sheet.header().faultOf(wanted.get(0)) + " Give the groups that name.");
      }
      return file.read(choices.column(), wantsFte, options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The plan that the settings name, if they name one. */
  public static @Nullable Plan in(ReadOptions options, List<String> departmentNames) {
    Settings settings = options.settings();
    return settings
        .text(Setting.PLAN)
        .map(
            path ->
                read(
                    path,
                    Stream.concat(
                            Stream.of(departmentNames),
                            options.breakdown().per().stream().map(List::of))
                        .toList(),
                    settings.has(Setting.FTE),
                    new Choices(
                        settings.text(Setting.PLAN_SHEET).orElse(null),
                        settings.text(Setting.PLAN_COLUMN).orElse(null)),
                    options))
        .orElse(null);
  }

  /** By its name, or else by another usual name for the department. */
  private Stream<Integer> columnsOf(Condition only) {
    Header header = sheet.header();
    List<Integer> named = header.named(only.column());
    return named.isEmpty() && new Header(List.of(only.column())).rank(Field.DEPT, 0) == 0
        ? header.matching(column -> header.rank(Field.DEPT, column) == 0).stream()
        : named.stream();
  }

  private Plan read(@Nullable String chosen, boolean wantsFte, ReadOptions options) {
    note("groups from ", sheet.names(grid.of(Kind.GROUP)));
    note("added up over ", sheet.names(grid.of(Kind.PART)));
    Map<String, List<Figure>> all = grid.figures();
    Set<Integer> unread = new TreeSet<>(grid.of(Kind.NUMBERS));
    Labels labels = new Labels(sheet, all.keySet(), chosen);
    Map<String, Boolean> taken = all.isEmpty() ? Map.of() : labels.choose(wantsFte);
    for (Map.Entry<String, Boolean> label : taken.entrySet()) {
      note(label.getValue() ? "FTE from " : "heads from ", Labels.show(List.of(label.getKey())));
      List<Figure> figures = all.getOrDefault(label.getKey(), List.of());
      figures.forEach(one -> unread.remove(one.column()));
      List<String> cells = figures.stream().map(Figure::text).toList();
      Numbers numbers = Numbers.of(sheet, cells, options.decimalMark(), label.getValue());
      boolean saysPeople = labels.saysPeople(label.getKey()) || sheet.titleHas(HEADS, FTE);
      figures.stream()
          .collect(groupingBy(this::monthOf, LinkedHashMap::new, toList()))
          .forEach((month, own) -> add(month, own, numbers, saysPeople));
    }
    List<YearMonth> span = zeros.keySet().stream().flatMap(Optional::stream).sorted().toList();
    if (zeros.isEmpty()) {
      throw sheet.refusal("the plan has no numbers.");
    } else if (!span.isEmpty() && span.size() < zeros.size()) {
      throw sheet.refusal("only some of its numbers have a month. Give each column one.");
    }
    note("for ", span.isEmpty() ? "" : span.get(0) + " to " + span.get(span.size() - 1));
    note("left out ", sheet.names(List.copyOf(unread)));
    List<String> totals = totalLines.stream().map(at -> sheet.file().unit() + " " + at).toList();
    note("left out as totals that add up: ", Text.few(totals, 8, ", "));
    List<Plan.Line> lines = sums.keySet().stream().flatMap(this::line).toList();
    List<Integer> places = List.copyOf(grid.groups.keySet());
    return new Plan(sheet.file().name(), String.join("; ", reading), places, lines);
  }

  private void add(Optional<YearMonth> month, List<Figure> all, Numbers of, boolean saysPeople) {
    List<Integer> columns = all.stream().map(Figure::column).distinct().toList();
    if (columns.size() > 1) {
      throw sheet.refusal(sheet.names(columns) + " plan the same. Keep one column.");
    }
    List<Row> rows = all.stream().map(Figure::row).toList();
    List<BigDecimal> numbers =
        rows.stream().map(it -> of.read(it.cells(), columns.get(0))).toList();
    PlanTotals totals = new PlanTotals(rows, numbers);
    Map<List<String>, Row> firsts = new HashMap<>();
    Set<List<String>> seen = new HashSet<>();
    for (int at = 0; at < rows.size(); at++) {
      Row row = rows.get(at);
      Cells cells = row.cells();
      if (row.isTotal() && (rows.size() > 1 || !grid.groups.isEmpty())) {
        if (numbers.get(at).signum() > 0 && !totals.addsUp(at, -1) && !totals.addsUp(at, 1)) {
          throw sheet.refusal(cells, "the total is not the sum of its rows. Correct or delete it.");
        }
        if (totals.leavesOutLaterRows(at)) {
          throw sheet.refusal(
              rows.get(at + 1).cells(),
              "the row stands under the total. Delete it, or make it a part of the total.");
        }
        totalLines.add(cells.line());
        continue;
      }
      if (filters.entrySet().stream()
          .anyMatch(only -> !Condition.allPass(only.getValue(), cells.text(only.getKey())))) {
        continue;
      }
      Place place = new Place(groupOf(cells), month);
      Row other = firsts.putIfAbsent(place.group(), row);
      if (!seen.add(row.keys())) {
        throw sheet.refusal(cells, "its group is planned twice. Keep one, or add a column Role.");
      } else if (grid.groups.values().stream().anyMatch(cells::isEmpty)
          || (other != null && (row.keys().contains("") || other.keys().contains("")))) {
        throw sheet.refusal(
            other != null && !row.keys().contains("") ? other.cells() : cells,
            "the row may be a total. Write Total, a name or (none) in its empty cells.");
      } else if (!saysPeople && numbers.get(at).doubleValue() >= LIKE_MONEY) {
        throw sheet.refusal(
            cells, "numbers this large may be money. If not, say Headcount in the title.");
      }
      Map<Boolean, BigDecimal> own = sums.computeIfAbsent(place, first -> new HashMap<>());
      own.merge(of.isFte(), numbers.get(at), BigDecimal::add);
      if (!Numbers.isBlank(all.get(at).text())) {
        zeros.computeIfAbsent(month, first -> new HashMap<>()).put(of.isFte(), BigDecimal.ZERO);
      }
    }
  }

  /** None in a month that has no number. In any other, what a group lacks is 0. */
  private Stream<Plan.Line> line(Place place) {
    Map<Boolean, BigDecimal> own = new HashMap<>(zeros.getOrDefault(place.month(), Map.of()));
    own.replaceAll(sums.getOrDefault(place, Map.of())::getOrDefault);
    own.replaceAll((isFte, sum) -> new BigDecimal(sum.stripTrailingZeros().toPlainString()));
    YearMonth month = place.month().orElse(null);
    Plan.Line line = new Plan.Line(place.group(), month, own.get(false), own.get(true));
    return own.isEmpty() ? Stream.of() : Stream.of(line);
  }

  private Optional<YearMonth> monthOf(Figure figure) {
    return Optional.ofNullable(figure.month()).map(months::of);
  }

  private List<String> groupOf(Cells row) {
    try {
      Stream<String> cells = grid.groups.values().stream().map(row::text);
      List<String> group = cells.map(Groups::clean).map(Groups::spelling).toList();
      return spellings.computeIfAbsent(Groups.key(Groups.of(group)), first -> group);
    } catch (BadRow bad) {
      throw sheet.refusal(row, bad.getMessage() + ". Correct or delete the row.");
    }
  }

  private void note(String what, String some) {
    if (!some.isEmpty()) {
      reading.add(what + some);
    }
  }
}
