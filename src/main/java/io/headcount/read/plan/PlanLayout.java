package io.headcount.read.plan;

import static java.util.stream.Collectors.toSet;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.rows.TotalLabel;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what each column of a plan holds, and unpivots the numbers by measure, row and month. */
final class PlanLayout {
  /**
   * Rows of one group are added up only if a DETAIL column, such as Role, tells them apart. A TEXT
   * column may name versions of the plan instead.
   */
  enum Kind {
    GROUP,
    DETAIL,
    MONTH,
    TEXT,
    NUMBERS,
    NOTE
  }

  /**
   * A row with numbers.
   *
   * @param keys its group and detail cells, in one case and spacing
   * @param section changes at each blank row or heading
   */
  record DataRow(Cells cells, List<String> keys, boolean isTotal, int section) {}

  /** One cell of numbers, with its month as it is written, or null in a plan with no months. */
  record Value(DataRow row, int column, @Nullable String month) {
    String text() {
      return row.cells().text(column);
    }
  }

  private static final Set<Words> OF_TIME = Set.of(Words.PERIOD, Words.FISCAL, Words.PLAN);

  /** Maps the position of each value in the result's group to the plan's column for it. */
  final Map<Integer, Integer> groups = new TreeMap<>();

  /** The scenario whose rows were kept, as a message shows it; empty if the plan has no others. */
  String scenario = "";

  private final PlanTable table;
  private final PlanMonths months;
  private final Set<Integer> filtered;
  private final List<Kind> kinds = new ArrayList<>();

  /** Text in a {@code filtered} column, which a filter names, counts as a detail. */
  PlanLayout(PlanTable table, PlanMonths months, List<List<String>> wanted, Set<Integer> filtered) {
    this.filtered = filtered;
    this.table = table;
    this.months = months;
    Header header = table.header();
    for (int place = wanted.size() - 1; place >= 0; place--) {
      List<List<Integer>> matches = new ArrayList<>();
      wanted.get(place).forEach(name -> matches.add(header.named(name)));
      for (int rank : place == 0 && !matches.isEmpty() ? List.of(0, 1, 2) : List.<Integer>of()) {
        matches.add(header.matching(at -> header.rank(Field.DEPT, at) == rank && !isGroup(at)));
      }
      matches.removeIf(List::isEmpty);
      if (!matches.isEmpty() && matches.get(0).size() > 1) {
        throw table.refusal(table.names(matches.get(0)) + " may each be the group. Keep one.");
      } else if (!matches.isEmpty()) {
        groups.put(place, matches.get(0).get(0));
      }
    }
    header.matching(at -> !isGroup(at)).forEach(this::keepThePlansRows);
    IntStream.range(0, header.size()).forEach(at -> kinds.add(kindOf(at)));
  }

  /**
   * Of scenarios such as Budget and Actual in one column, keeps the only one that is called a plan.
   * They are scenarios only if the other rows are mostly about the same groups and roles as the
   * plan's.
   */
  private void keepThePlansRows(int column) {
    List<String> cells =
        table.rows().stream()
            .filter(row -> row.filled() > 1)
            .map(row -> Text.fold(row.text(column)))
            .distinct()
            .toList();
    List<String> plans =
        cells.stream()
            .filter(
                cell ->
                    Keywords.of(cell).has(Words.PLAN)
                        && !Keywords.of(cell).has(Words.NO_PLAN, Words.MONEY))
            .toList();
    if (plans.size() != 1
        || !cells.stream()
            .allMatch(cell -> plans.contains(cell) || Keywords.of(cell).has(Words.NO_PLAN))
        || Keywords.of(table.header().name(column)).has(Words.NOTE, Words.PART)) {
      return;
    }
    Predicate<Cells> isOther =
        row -> row.filled() > 1 && !plans.contains(Text.fold(row.text(column)));
    List<Integer> parts =
        table
            .header()
            .matching(
                at ->
                    at != column
                        && (isGroup(at) || Keywords.of(table.header().name(at)).has(Words.PART)));
    Function<Cells, List<String>> subject =
        row -> parts.stream().map(row::text).map(Text::fold).toList();
    Set<List<String>> planned =
        table.rows().stream().filter(isOther.negate()).map(subject).collect(toSet());
    List<Cells> others = table.rows().stream().filter(isOther).toList();
    if (!others.isEmpty()
        && 2 * others.stream().map(subject).filter(planned::contains).count() >= others.size()) {
      table.rows().removeIf(isOther);
      scenario =
          Text.inColumn(
              table.rows().stream()
                  .filter(row -> row.filled() > 1)
                  .findFirst()
                  .orElseThrow()
                  .text(column),
              table.header().name(column));
    }
  }

  List<Integer> columns(Kind... wanted) {
    return table.header().matching(column -> List.of(wanted).contains(kinds.get(column)));
  }

  /** Returns the values by measure, which is what a column's name says apart from the month. */
  Map<String, List<Value>> values() {
    List<Integer> down = new ArrayList<>(columns(Kind.MONTH));
    long across = table.header().names().stream().filter(months::isMonth).count();
    Integer years = null;
    if (down.size() + Math.min(across, 1) == 2) {
      years = down.stream().filter(this::holdsCalendarYears).findFirst().orElse(null);
    }
    down.remove(years);
    if (down.size() + Math.min(across, 1) > 1) {
      throw table.refusal(
          table.names(down) + " cannot be joined. Write each month once, like Jan 2025.");
    }
    List<DataRow> rows = rows();
    Map<String, List<Value>> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int column : columns(Kind.NUMBERS)) {
      String name = table.header().name(column);
      Keywords says = Keywords.of(name);
      String own = months.isMonth(name) ? name : null;
      // Beside columns of months, any other column is their summary, except a bare "Budget".
      if (across < 2 || own != null || (says.has(Words.PLAN) && says.rest().isEmpty())) {
        String measure = own == null ? name : says.keywords();
        List<Value> all = found.computeIfAbsent(measure, none -> new ArrayList<>());
        for (DataRow row : rows) {
          String month = down.isEmpty() ? own : row.cells().text(down.get(0));
          if (month != null && years != null) {
            month = inYear(month, row.cells().text(years));
          }
          // A total over all months belongs to no month, so it is skipped.
          if (month == null || !row.isTotal() || months.isMonth(month)) {
            all.add(new Value(row, column, month));
          }
        }
      }
    }
    return found;
  }

  private boolean holdsCalendarYears(int column) {
    return !Keywords.of(table.header().name(column)).has(Words.FISCAL)
        && !table.titleHas(Words.FISCAL)
        && table.rows().stream()
            .map(row -> row.text(column))
            .allMatch(cell -> cell.matches("(?:20\\d\\d)?") || TotalLabel.isPlanTotal(cell));
  }

  private static String inYear(String month, String year) {
    return month.matches("\\d\\d?")
        ? year + (month.length() == 1 ? "-0" : "-") + month
        : month + " " + year;
  }

  private boolean isGroup(int column) {
    return groups.containsValue(column);
  }

  private Kind kindOf(int column) {
    String text = table.header().names().get(column);
    Keywords name = Keywords.of(text);
    List<String> cells =
        table.rows().stream()
            .filter(row -> row.filled() > 1 || table.header().size() == 1)
            .map(row -> row.text(column))
            .filter(cell -> !PlanNumbers.isBlank(cell))
            .distinct()
            .toList();
    boolean isNumeric = cells.stream().filter(PlanNumbers::isNumber).count() * 2 > cells.size();
    boolean isTime = name.has(Words.PERIOD) && Keywords.of(text, OF_TIME).rest().isEmpty();
    boolean hasMonths = cells.stream().filter(months::isMonth).count() * 2 > cells.size();
    boolean hasYears = cells.stream().allMatch(cell -> cell.matches("20\\d\\d"));
    boolean isSum =
        isNumeric && !hasYears && table.header().names().stream().anyMatch(months::isMonth);
    if (isGroup(column) || months.isMonth(text)) {
      return isGroup(column) ? Kind.GROUP : Kind.NUMBERS;
    } else if (name.isOnlyKeywords() || (isNumeric && !name.keywords().isEmpty() && !hasMonths)) {
      return Kind.NUMBERS;
    } else if (name.has(Words.NOTE) || cells.isEmpty()) {
      return Kind.NOTE;
    } else if ((isTime && !isSum) || (name.has(Words.FISCAL) && (hasYears || !isNumeric))) {
      return Kind.MONTH;
    } else if (hasMonths && !isNumeric) {
      throw table.refusal(Text.quote(text) + " has dates. Call the column Month, or delete it.");
    } else if (filtered.contains(column) && !isNumeric) {
      return Kind.DETAIL;
    } else if (!name.has(Words.SCENARIO)
        && !(cells.size() > 1
            && cells.stream().allMatch(cell -> Keywords.of(cell).isOnlyKeywords()))
        && (name.has(Words.PART) || table.header().rank(Field.DEPT, column) != Field.NO_RANK)) {
      return Kind.DETAIL;
    } else if (name.has(Words.SCENARIO) || cells.stream().anyMatch(PlanLayout::hasKeyword)) {
      if (cells.size() > 1) {
        throw table.refusal(Text.quote(text) + " may name scenarios. Keep only the plan's rows.");
      }
      table.title().addAll(cells);
      return Kind.TEXT;
    }
    return isNumeric ? Kind.NUMBERS : Kind.TEXT;
  }

  private static boolean hasKeyword(String cell) {
    return !Keywords.of(cell).keywords().isEmpty();
  }

  /** Skips headings and notes, and fills a value that is written once down into leading blanks. */
  private List<DataRow> rows() {
    List<Integer> keys = columns(Kind.GROUP, Kind.DETAIL);
    List<Integer> texts = columns(Kind.GROUP, Kind.DETAIL, Kind.MONTH, Kind.TEXT);
    List<Integer> namedOnce = new ArrayList<>(texts);
    List<DataRow> rows = new ArrayList<>();
    Cells above = new TextCells(0, List.of());
    int section = 0;
    for (Cells row : table.rows()) {
      boolean isTotal = texts.stream().map(row::text).anyMatch(TotalLabel::isPlanTotal);
      int first = texts.stream().filter(at -> !row.isEmpty(at)).findFirst().orElse(0);
      List<String> cells = new ArrayList<>(row.texts());
      for (Integer at : isTotal ? List.<Integer>of() : texts) {
        String upper = above.text(at);
        if (!row.isEmpty(at) && row.text(at).equals(upper)) {
          namedOnce.remove(at);
        } else if (at < first && namedOnce.contains(at) && !TotalLabel.isPlanTotal(upper)) {
          cells.set(at, upper);
        }
      }
      section += row.line() > above.line() + 1 || above.filled() == 1 ? 1 : 0;
      above = new TextCells(row.line(), cells);
      if (row.filled() > 1 || texts.stream().allMatch(row::isEmpty)) {
        List<String> own =
            keys.stream().map(above::text).map(Text::singleSpaced).map(Text::fold).toList();
        rows.add(new DataRow(above, own, isTotal, section));
      }
    }
    return rows;
  }
}
