package io.headcount.watch.person;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Span;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.History;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.history.Snapshots;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.judge.Judge;
import io.headcount.rules.judge.PlacedRow;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A person on one day, by the rules of a count.
 *
 * @param nextChange the next day on which any of this may change, or {@link Days#FOREVER}
 * @param questions what a count would ask about the person's rows
 */
public record PersonOnDay(List<Person.Share> shares, int nextChange, List<OpenDoubt> questions) {
  /**
   * A doubt that matters, or a status that contradicts a date.
   *
   * @param leavesOut whether the person is not counted while it is open
   */
  public record OpenDoubt(Entry entry, Doubt doubt, boolean leavesOut) {

    /** Is equal for all rows that raise the same doubt. Savepoints hold it. */
    int hash() {
      return (doubt.kind().name() + doubt.detail()).hashCode();
    }

    boolean isContradiction() {
      return doubt.kind() == ProblemKind.ENDED_BUT_PRESENT
          || doubt.kind() == ProblemKind.GONE_BUT_NOT_ENDED;
    }

    public ProblemLine line() {
      String label = doubt.kind().label();
      if (isContradiction()) {
        return entry.problem(label, doubt.detail() + "; the date holds");
      }
      String outcome = leavesOut ? ". The row is left out. " : ". ";
      return entry.problem(label, doubt.detail() + outcome + doubt.kind().advice());
    }
  }

  static PersonOnDay of(List<Entry> standing, List<Integer> snapshots, CountRules rules) {
    Retirement retirement = retirementIn(standing);
    List<PlacedRow> rows = new ArrayList<>(standing.size());
    settle(standing, snapshots, rules, (row, how) -> rows.add(new PlacedRow(row, how)));
    List<Person.Share> shares = new ArrayList<>(1);
    List<OpenDoubt> questions = new ArrayList<>(0);
    int nextChange = Days.FOREVER;
    boolean hasStarts = false;
    boolean isLeftOut = false;
    for (PlacedRow one : rows) {
      Row row = one.row();
      SettledRow settled = one.settled();
      Fate fate = rules.fateOf(settled, retirement);
      if (rules.works(settled, retirement, fate)) {
        int people = fate == Fate.COUNTED ? 1 : 0;
        shares.add(new Person.Share(Groups.spelling(row.group()), people, one.amounts().stated(0)));
      }
      for (Doubt doubt : new Judge(rules).doubtsAbout(one, retirement, fate)) {
        boolean leavesOut =
            row.doubts().contains(doubt) && Doubts.leavesOut(doubt, settled, retirement, rules);
        questions.add(new OpenDoubt(standing.get((int) row.position()), doubt, leavesOut));
        isLeftOut |= leavesOut;
      }
      nextChange =
          Math.min(nextChange, Doubts.nextChange(settled, row.doubts(), retirement, rules));
      hasStarts |= row.start() != Days.ALWAYS;
    }
    for (Entry entry : standing) {
      // A past day of retirement matters only beside start dates, to tell a rehire from a leaver.
      if (hasStarts && entry.kind() == Entry.Kind.RETIREMENT) {
        entry.row().doubts().forEach(doubt -> questions.add(new OpenDoubt(entry, doubt, false)));
      }
    }
    return new PersonOnDay(isLeftOut ? List.of() : shares, nextChange, questions);
  }

  /** What the retired list's entries among these say together. */
  public static Retirement retirementIn(List<Entry> standing) {
    List<Retirement> lines = new ArrayList<>(0);
    for (Entry entry : standing) {
      if (entry.kind() == Entry.Kind.RETIREMENT || entry.kind() == Entry.Kind.CALLING_OFF) {
        lines.add(Retirement.on(entry.row().start(), entry.kind() == Entry.Kind.CALLING_OFF));
      }
    }
    return Retirement.of(lines);
  }

  /**
   * Settles the rows among some entries. A row's position is its place among them.
   *
   * @return each row that conflicts, with one that it conflicts with
   */
  public static Map<Row, Row> settle(
      List<Entry> inOrder,
      List<Integer> snapshots,
      CountRules rules,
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
    History history = rules.history(new Snapshots(snapshots, rules.endDate()), Span.ANY_DAY, out);
    rows.forEach(history::add);
    return history.settle();
  }
}
