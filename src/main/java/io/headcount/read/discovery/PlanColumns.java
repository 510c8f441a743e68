package io.headcount.read.discovery;

import static io.headcount.read.discovery.PlanWord.any;

import io.headcount.read.discovery.PlanMonths.When;
import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.rules.Text;
import io.headcount.rules.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each column of a plan holds. */
final class PlanColumns {
  enum Kind {
    GROUP,
    TIME,
    NUMBERS,
    /** Says what a row's numbers are, such as Budget or Actual, and Headcount or FTE. */
    SCENARIO,
    /** May be either of its neighbours here, so that rows are neither chosen nor added by it. */
    UNSURE,
    /** Tells apart rows that are added up. */
    DETAIL,
    IGNORED
  }

  private final PlanTable table;
  private final PlanMonths months;
  private final List<Kind> kinds = new ArrayList<>();

  /** By the place of a group's value, its column. */
  final SortedMap<Integer, Integer> groups = new TreeMap<>();

  PlanColumns(
      PlanTable table, PlanMonths months, List<List<String>> wanted, @Nullable String chosen) {
    this.table = table;
    this.months = months;
    for (int place = wanted.size() - 1; place >= 0; place--) {
      List<Integer> found = ofGroup(table.header(), wanted, place, groups.values());
      if (found.size() > 1) {
        throw table.refusal(
            "each of " + names(found) + " may be the column to count by. Keep one.");
      }
      if (!found.isEmpty()) {
        groups.put(place, found.get(0));
      }
    }
    List<Cells> rows =
        table.rows().stream()
            .filter(row -> row.filled() > 1 || table.header().size() == 1)
            .toList();
    for (int column = 0; column < table.header().size(); column++) {
      boolean isChosen = chosen != null && table.header().named(chosen).contains(column);
      kinds.add(
          groups.containsValue(column)
              ? Kind.GROUP
              : isChosen ? Kind.NUMBERS : kindOf(column, rows));
    }
  }

  /** The columns with the first of a value's names that the header has. */
  static List<Integer> ofGroup(
      Header header, List<List<String>> wanted, int place, Collection<Integer> taken) {
    List<String> names = wanted.get(place);
    return Stream.concat(
            names.stream().map(header::named),
            Stream.of(0, 1, 2)
                .filter(rank -> place == 0 && !names.isEmpty())
                .map(
                    rank ->
                        header.matching(
                            at -> header.rank(Field.DEPT, at) == rank && !taken.contains(at))))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  List<Integer> of(Kind... wanted) {
    return table.header().matching(column -> List.of(wanted).contains(kinds.get(column)));
  }

  /** All that say whose numbers a row has. */
  List<Integer> keys() {
    return of(Kind.GROUP, Kind.TIME, Kind.SCENARIO, Kind.UNSURE, Kind.DETAIL);
  }

  String names(Collection<Integer> columns) {
    return Text.few(columns.stream().map(table::name).toList(), 8, ", ");
  }

  /** The period that the header gives a column. */
  Optional<When> when(int column) {
    return Stream.of(table.header().name(column), table.bands().get(column))
        .map(months::inName)
        .filter(Objects::nonNull)
        .reduce(When::and);
  }

  private Kind kindOf(int column, List<Cells> rows) {
    String name = table.header().name(column);
    Set<Words> meaning = table.header().meaning(column);
    List<String> cells =
        rows.stream()
            .map(row -> row.text(column))
            .distinct()
            .filter(cell -> !PlanNumbers.isBlank(cell) && !PlanTotals.isLabel(cell))
            .toList();
    long numbers = cells.stream().filter(PlanNumbers::isOne).count();
    long periods =
        cells.stream().map(cell -> months.inCell(cell, name)).filter(Objects::nonNull).count();
    boolean saysNumbers = any(name, PlanWord.PLAN, PlanWord.HEADS, PlanWord.FTE);
    boolean saysTime =
        any(name, PlanWord.MONTH, PlanWord.QUARTER, PlanWord.PERIOD, PlanWord.FISCAL);
    boolean isPeriod = months.inName(name) != null;
    if (!isPeriod && saysTime && periods * 2 > cells.size() && isOnlyTime(name)) {
      return Kind.TIME;
    }
    if (any(name, PlanWord.SCENARIO) && !cells.isEmpty()) {
      return Kind.SCENARIO;
    }
    if (any(name, PlanWord.CODE)
        || !Collections.disjoint(
            meaning,
            Set.of(
                Words.ID, Words.ID_2, Words.DEPARTMENT, Words.DEPARTMENT_2, Words.DEPARTMENT_3))) {
      return Kind.DETAIL;
    }
    if (isPeriod && (numbers > 0 || periods == 0)) {
      return Kind.NUMBERS;
    }
    if (saysTime && !saysNumbers && !cells.isEmpty() && isOnlyTime(name)) {
      return Kind.TIME;
    }
    if (numbers * 2 > cells.size() || (saysNumbers && (numbers > 0 || cells.isEmpty()))) {
      return any(name, PlanWord.NOTE) ? Kind.IGNORED : Kind.NUMBERS;
    }
    if (cells.isEmpty() || any(name, PlanWord.NOTE)) {
      return Kind.IGNORED;
    }
    if (periods * 2 > cells.size()) {
      // The day of a hire or of an approval is no month of the plan.
      return table.header().parts(column).stream().anyMatch(Words::isOfNames) || saysNumbers
          ? Kind.IGNORED
          : Kind.TIME;
    }
    List<String> known =
        cells.stream().filter(cell -> !PlanWord.ofNumbers(cell).isEmpty()).toList();
    List<String> bare =
        known.stream()
            .filter(cell -> PlanWord.without(PlanWord.OF_NUMBERS, cell).matches("\\P{L}*"))
            .toList();
    if (bare.size() == cells.size()) {
      return Kind.SCENARIO;
    }
    return known.size() == cells.size()
            || bare.stream()
                .anyMatch(
                    cell ->
                        !any(cell, PlanWord.MONEY) && !cell.matches("(?i)staff|employees|people"))
        ? Kind.UNSURE
        : Kind.DETAIL;
  }

  /** True of "Plan month" and "Month end", and false of "Start date". */
  private static boolean isOnlyTime(String name) {
    return PlanWord.without(
                Set.of(
                    PlanWord.MONTH,
                    PlanWord.QUARTER,
                    PlanWord.PERIOD,
                    PlanWord.FISCAL,
                    PlanWord.PLAN),
                name)
            .matches("(?i)\\P{L}*(?:calendar|reporting|name|no|number)?\\P{L}*")
        || Words.MEANS_A_SNAPSHOT.lists(name)
        || name.matches("(?i)(?:month|period|quarter).?(?:start|end|ending)(?:.?date)?");
  }
}
