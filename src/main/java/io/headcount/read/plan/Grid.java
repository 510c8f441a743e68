package io.headcount.read.plan;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes a table apart into its numbers, each with whose it is, its month and its label. */
final class Grid {
  /** Only a part tells apart rows that are added up. Other text may name versions. */
  enum Kind {
    GROUP,
    PART,
    MONTH,
    TEXT,
    NUMBERS,
    NOTE
  }

  /**
   * @param keys the folded cells of its group and parts
   * @param section changes at each blank row or heading
   */
  record Row(Cells cells, List<String> keys, boolean isTotal, int section) {}

  /**
   * @param month as it is written; null in a plan with no months
   */
  record Figure(Row row, int column, @Nullable String month) {
    String text() {
      return row.cells().text(column);
    }
  }

  private static final Set<Words> OF_TIME = Set.of(Words.PERIOD, Words.FISCAL, Words.PLAN);

  /** By the place of a group's value, its column. */
  final Map<Integer, Integer> groups = new TreeMap<>();

  private final Sheet sheet;
  private final Months months;
  private final Set<Integer> filtered;
  private final List<Kind> kinds = new ArrayList<>();

  /** {@code filtered} are the columns that a filter names. */
  Grid(Sheet sheet, Months months, List<List<String>> wanted, Set<Integer> filtered) {
    this.filtered = filtered;
    this.sheet = sheet;
    this.months = months;
    Header header = sheet.header();
    for (int place = wanted.size() - 1; place >= 0; place--) {
      List<List<Integer>> ways = new ArrayList<>();
      wanted.get(place).forEach(name -> ways.add(header.named(name)));
      for (int rank : place == 0 && !ways.isEmpty() ? List.of(0, 1, 2) : List.<Integer>of()) {
        ways.add(header.matching(at -> header.rank(Field.DEPT, at) == rank && !isGroup(at)));
      }
      ways.removeIf(List::isEmpty);
      if (!ways.isEmpty() && ways.get(0).size() > 1) {
        throw sheet.refusal(sheet.names(ways.get(0)) + " may each be the group. Keep one.");
      } else if (!ways.isEmpty()) {
        groups.put(place, ways.get(0).get(0));
      }
    }
    IntStream.range(0, header.size()).forEach(at -> kinds.add(kindOf(at)));
  }

  List<Integer> of(Kind... wanted) {
    return sheet.header().matching(column -> List.of(wanted).contains(kinds.get(column)));
  }

  /** By their label, which is what their column's name says apart from the month. */
  Map<String, List<Figure>> figures() {
    List<Integer> down = new ArrayList<>(of(Kind.MONTH));
    long across = sheet.header().names().stream().filter(months::is).count();
    Integer years =
        down.size() + Math.min(across, 1) == 2
            ? down.stream().filter(this::holdsCalendarYears).findFirst().orElse(null)
            : null;
    down.remove(years);
    if (down.size() + Math.min(across, 1) > 1) {
      throw sheet.refusal(
          sheet.names(down) + " cannot be joined. Write each month once, like Jan 2025.");
    }
    List<Row> rows = rows();
    Map<String, List<Figure>> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int column : of(Kind.NUMBERS)) {
      String name = sheet.header().name(column);
      Caption says = Caption.of(name);
      String own = months.is(name) ? name : null;
      // Beside the months, any column but a bare "Budget" sums them up.
      if (across < 2 || own != null || (says.has(Words.PLAN) && says.rest().isEmpty())) {
        List<Figure> all =
            found.computeIfAbsent(own == null ? name : says.known(), label -> new ArrayList<>());
        for (Row row : rows) {
          String month = down.isEmpty() ? own : row.cells().text(down.get(0));
          if (month != null && years != null) {
            month = inYear(month, row.cells().text(years));
          }
          // A total over the months is no month's plan.
          if (month == null || !row.isTotal() || months.is(month)) {
            all.add(new Figure(row, column, month));
          }
        }
      }
    }
    return found;
  }

  private boolean holdsCalendarYears(int column) {
    return !Caption.of(sheet.header().name(column)).has(Words.FISCAL)
        && !sheet.titleHas(Words.FISCAL)
        && sheet.rows().stream()
            .map(row -> row.text(column))
            .allMatch(cell -> cell.matches("(?:20\\d\\d)?") || PlanTotals.isLabel(cell));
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
    String text = sheet.header().names().get(column);
    Caption name = Caption.of(text);
    List<String> cells =
        sheet.rows().stream()
            .filter(row -> row.filled() > 1 || sheet.header().size() == 1)
            .map(row -> row.text(column))
            .filter(cell -> !Numbers.isBlank(cell))
            .distinct()
            .toList();
    boolean isNumeric = cells.stream().filter(Numbers::isOne).count() * 2 > cells.size();
    boolean isTime = name.has(Words.PERIOD) && Caption.of(text, OF_TIME).rest().isEmpty();
    boolean hasMonths = cells.stream().filter(months::is).count() * 2 > cells.size();
    boolean hasYears = cells.stream().allMatch(cell -> cell.matches("20\\d\\d"));
    boolean isSum = isNumeric && !hasYears && sheet.header().names().stream().anyMatch(months::is);
    if (isGroup(column) || months.is(text)) {
      return isGroup(column) ? Kind.GROUP : Kind.NUMBERS;
    } else if (name.isAllKnown() || (isNumeric && !name.known().isEmpty() && !hasMonths)) {
      return Kind.NUMBERS;
    } else if (name.has(Words.NOTE) || cells.isEmpty()) {
      return Kind.NOTE;
    } else if ((isTime && !isSum) || (name.has(Words.FISCAL) && (hasYears || !isNumeric))) {
      return Kind.MONTH;
    } else if (hasMonths && !isNumeric) {
      throw sheet.refusal(Text.quote(text) + " has dates. Call the column Month, or delete it.");
    } else if (filtered.contains(column) && !isNumeric) {
      return Kind.PART;
    } else if (!name.has(Words.SCENARIO)
        && !(cells.size() > 1 && cells.stream().allMatch(cell -> Caption.of(cell).isAllKnown()))
        && (name.has(Words.PART) || sheet.header().rank(Field.DEPT, column) != Field.NO_RANK)) {
      return Kind.PART;
    } else if (name.has(Words.SCENARIO) || cells.stream().anyMatch(Grid::saysWhat)) {
      if (cells.size() > 1) {
        throw sheet.refusal(Text.quote(text) + " may name scenarios. Keep only the plan's rows.");
      }
      sheet.title().addAll(cells);
      return Kind.TEXT;
    }
    return isNumeric ? Kind.NUMBERS : Kind.TEXT;
  }

  private static boolean saysWhat(String cell) {
    return !Caption.of(cell).known().isEmpty();
  }

  /** Without headings and notes. What is named once goes on in the empty cells that lead a row. */
  private List<Row> rows() {
    List<Integer> keys = of(Kind.GROUP, Kind.PART);
    List<Integer> texts = of(Kind.GROUP, Kind.PART, Kind.MONTH, Kind.TEXT);
    List<Integer> namedOnce = new ArrayList<>(texts);
    List<Row> rows = new ArrayList<>();
    Cells above = new TextCells(0, List.of());
    int section = 0;
    for (Cells row : sheet.rows()) {
      boolean isTotal = texts.stream().map(row::text).anyMatch(PlanTotals::isLabel);
      int first = texts.stream().filter(at -> !row.isEmpty(at)).findFirst().orElse(0);
      List<String> cells = new ArrayList<>(row.texts());
      for (Integer at : isTotal ? List.<Integer>of() : texts) {
        if (!row.isEmpty(at) && row.text(at).equals(above.text(at))) {
          namedOnce.remove(at);
        } else if (at < first && namedOnce.contains(at) && !PlanTotals.isLabel(above.text(at))) {
          cells.set(at, above.text(at));
        }
      }
      section += row.line() > above.line() + 1 || above.filled() == 1 ? 1 : 0;
      above = new TextCells(row.line(), cells);
      if (row.filled() > 1 || texts.stream().allMatch(row::isEmpty)) {
        List<String> own =
            keys.stream().map(above::text).map(Text::singleSpaced).map(Text::fold).toList();
        rows.add(new Row(above, own, isTotal, section));
      }
    }
    return rows;
  }
}
