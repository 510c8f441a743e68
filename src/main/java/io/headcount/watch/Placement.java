package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.Doubt;
import io.headcount.rules.Doubts;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Fate;
import io.headcount.rules.Groups;
import io.headcount.rules.History;
import io.headcount.rules.Retirement;
import io.headcount.rules.Row;
import io.headcount.rules.SettledRow;
import io.headcount.rules.Snapshots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/**
 * A person on one day, by the rules of a count.
 *
 * @param nextChange the next day on which the shares may change, or {@link Days#FOREVER}
 * @param contradictions of the rows whose status contradicts their date
 */
record Placement(List<Person.Share> shares, int nextChange, List<ProblemLine> contradictions) {

  static Placement of(List<Entry> standing, List<Integer> snapshots, CountRules rules) {
    Retirement retirement = retirementIn(standing);
    List<Map.Entry<Row, SettledRow>> out = new ArrayList<>(standing.size());
    settle(
        standing, snapshots, rules.endDate(), (row, settled) -> out.add(Map.entry(row, settled)));

    List<Person.Share> shares = new ArrayList<>(1);
    List<ProblemLine> contradictions = new ArrayList<>(0);
    int nextChange = Days.FOREVER;
    for (Map.Entry<Row, SettledRow> one : out) {
      Row row = one.getKey();
      SettledRow settled = one.getValue();
      if (settled.worksOn(rules.day(), retirement, rules.endDate())) {
        shares.add(
            new Person.Share(
                Groups.spelling(row.group()),
                rules.fateOf(settled, retirement) == Fate.COUNTED ? 1 : 0,
                Math.max(0, row.details().workingTime())));
      }
      for (Doubt doubt : Doubts.thatMatter(settled, List.of(), retirement, rules)) {
        contradictions.add(
            EntryProblems.line(
                standing.get((int) row.position()),
                doubt.kind().label(),
                doubt.detail() + "; the date holds"));
      }
      int lastDay = settled.stint().lastDay(retirement, rules.endDate());
      int change = settled.stint().start() > rules.today() ? settled.stint().start() : lastDay + 1;
      if (lastDay >= settled.stint().start() && change > rules.today()) {
        nextChange = Math.min(nextChange, change);
      }
    }
    return new Placement(shares, nextChange, contradictions);
  }

  static Retirement retirementIn(List<Entry> standing) {
    Retirement retirement = Retirement.NONE;
    for (Entry entry : standing) {
      if (entry.kind() == Entry.Kind.RETIREMENT) {
        retirement = retirement.and(Retirement.on(entry.row().start()));
      } else if (entry.kind() == Entry.Kind.CALLING_OFF) {
        retirement = retirement.and(Retirement.calledOff(entry.row().start()));
      }
    }
    return retirement;
  }

  /**
   * Settles the rows among some entries. A row's position is its place among them.
   *
   * @return each row that conflicts, with one that it conflicts with
   */
  static Map<Row, Row> settle(
      List<Entry> inOrder,
      List<Integer> snapshots,
      EndDateRule endDate,
      BiConsumer<Row, SettledRow> out) {
    List<Row> rows = new ArrayList<>(inOrder.size());
    for (int at = 0; at < inOrder.size(); at++) {
      if (inOrder.get(at).kind() == Entry.Kind.ROW) {
        rows.add(inOrder.get(at).row().at(at));
      }
    }
    if (rows.size() < 2 && snapshots.isEmpty() && rows.stream().noneMatch(History::isNeededFor)) {
      rows.forEach(row -> out.accept(row, SettledRow.alone(row)));
      return Map.of();
    }
    History history =
        new History(
            Duplicates.LATEST, endDate, new Snapshots(new TreeSet<>(snapshots), endDate), out);
    rows.forEach(history::add);
    return history.settle();
  }
}
