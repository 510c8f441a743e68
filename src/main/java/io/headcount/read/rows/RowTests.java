package io.headcount.read.rows;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Layout;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Ids;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The conditions of one setting, ready to be put to a table's rows. */
final class RowTests {

  private static final Set<Words> AFTER_HIRE =
      Set.of(Words.PRESENT_EVENT, Words.TRANSFER_EVENT, Words.BOOKKEEPING_EVENT);

  private record Test(int column, Memo<Boolean> passes) {}

  private final List<Test> tests = new ArrayList<>();

  /** Conditions of the form COLUMN=VALUES on one column add their values up. */
  RowTests(TableSource table, Setting setting, TaskReport report) {
    this(table, table.layout().tests(setting), report);
  }

  RowTests(TableSource table, List<Layout.Test> all, TaskReport report) {
    Map<Integer, List<Predicate<String>>> listsByColumn = new TreeMap<>();
    for (Layout.Test test : all) {
      Condition.Operator operator = test.condition().operator();
      if (operator == Condition.Operator.IS) {
        listsByColumn
            .computeIfAbsent(test.column(), none -> new ArrayList<>())
            .add(isAmong(test.condition(), report));
      } else {
        Predicate<String> passes =
            operator.compares()
                ? comparison(table, test)
                : isAmong(test.condition(), report).negate();
        tests.add(new Test(test.column(), new Memo<>(passes::test)));
      }
    }
    for (Map.Entry<Integer, List<Predicate<String>>> lists : listsByColumn.entrySet()) {
      // Unlike anyMatch, count tests every list, and so each reports the values that it saw.
      Memo<Boolean> passes =
          new Memo<>(cell -> lists.getValue().stream().filter(list -> list.test(cell)).count() > 0);
      tests.add(new Test(lists.getKey(), passes));
    }
  }

  boolean isEmpty() {
    return tests.isEmpty();
  }

  boolean allPass(Cells row) {
    return passed(row) == tests.size();
  }

  boolean anyPasses(Cells row) {
    return passed(row) > 0;
  }

  /** Whether the row passes all tests but those on some columns. */
  boolean allPassBeside(List<Integer> columns, Cells row) {
    return tests.stream()
        .allMatch(
            test -> columns.contains(test.column()) || test.passes().of(row.text(test.column())));
  }

  /** The row as an event, which records the tests that it fails or has an empty cell for. */
  Event asEvent(Cells row, Set<Words> action) {
    int unstated = 0;
    int failed = 0;
    for (int i = 0; i < tests.size(); i++) {
      Test test = tests.get(i);
      unstated |= row.isEmpty(test.column()) ? Event.bit(i) : 0;
      failed |= test.passes().of(row.text(test.column())) ? 0 : Event.bit(i);
    }
    return new Event(
        action.contains(Words.BOOKKEEPING_EVENT),
        false,
        !action.contains(Words.HIRE_EVENT) && !Collections.disjoint(action, AFTER_HIRE),
        unstated,
        failed);
  }

  /** Runs every test, with no short cut, so that the summary learns of each value that occurs. */
  private int passed(Cells row) {
    int passed = 0;
    for (int i = 0; i < tests.size(); i++) {
      passed += tests.get(i).passes().of(row.text(tests.get(i).column())) ? 1 : 0;
    }
    return passed;
  }

  /** A value may itself hold commas, so the whole list also counts as one value. */
  private static Predicate<String> isAmong(Condition condition, TaskReport report) {
    Map<String, List<String>> wordingsByKey = new HashMap<>();
    wordingsByKey.put(Condition.key(String.join(", ", condition.values())), condition.each());
    wordingsByKey.put(Condition.key(String.join(",", condition.values())), condition.each());
    for (int i = 0; i < condition.values().size(); i++) {
      wordingsByKey.put(Condition.key(condition.values().get(i)), List.of(condition.each().get(i)));
    }
    return cell -> {
      List<String> seen = wordingsByKey.getOrDefault(Condition.key(cell), List.of());
      seen.forEach(report::sawValue);
      return !seen.isEmpty();
    };
  }

  /** An empty cell passes no comparison. */
  private static Predicate<String> comparison(TableSource table, Layout.Test test) {
    Condition.Operator operator = test.condition().operator();
    String name = table.layout().header().name(test.column());
    if (test.condition().comparesDates()) {
      int bound = Days.of(test.condition().date().orElseThrow());
      DateColumn dates = new DateColumn(table, test.column(), false);
      Predicate<String> passes =
          cell -> {
            DateColumn.Day date = dates.read(cell);
            boolean holds =
                date.day() != Days.ALWAYS && operator.accepts(Integer.compare(date.day(), bound));
            for (Doubt other : date.others()) {
              if (operator.accepts(Integer.compare(other.other().start(), bound)) != holds) {
                throw new BadRow(other);
              }
            }
            return holds;
          };
      return table.layout().header().meaning(test.column()).contains(Words.BIRTH_DATE)
          ? cell -> showingNoValue(passes, cell, name)
          : passes;
    }
    BigDecimal bound = test.condition().number().orElseThrow();
    return cell -> {
      List<Boolean> outcomes =
          DecimalMark.readings(cell, table.options().decimalMark()).stream()
              .map(number -> operator.accepts(number.compareTo(bound)))
              .distinct()
              .toList();
      if (outcomes.size() > 1) {
        throw new BadRow(ProblemKind.AMBIGUOUS_NUMBER, Text.inColumn(cell, name));
      }
      if (outcomes.isEmpty() && (!Ids.isMissing(cell) || cell.startsWith("#"))) {
        throw new BadRow(
            ProblemKind.UNREADABLE_NUMBER, Text.inColumn(cell, name) + " is no number");
      }
      return outcomes.contains(true);
    };
  }

  private static boolean showingNoValue(Predicate<String> passes, String cell, String column) {
    try {
      return passes.test(cell);
    } catch (BadRow bad) {
      throw bad.withoutItsValue(column);
    }
  }
}
