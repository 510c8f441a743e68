package io.headcount.watch.person;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.History;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.history.Snapshots;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/**
 * A person on one day, by the rules of a count.
 *
 * @param nextChange the next day on which any of this may change, or {@link Days#FOREVER}
 * @param questions what a count would ask about the person's rows
 */
public record PersonOnDay(List<Person.Share> shares, int nextChange, List<Question> questions) {
  /**
   * A doubt that matters, or a status that contradicts a date.
   *
   * @param mark the same for all rows that raise the same doubt; savepoints hold it
   */
  public record Question(
      int mark, Entry entry, Doubt doubt, boolean isContradiction, boolean leavesOut) {
    public static Question of(
        Entry entry, Doubt doubt, boolean isContradiction, boolean leavesOut) {
      return new Question(
          (doubt.kind().name() + doubt.detail()).hashCode(),
          entry,
          doubt,
          isContradiction,
          leavesOut);
    }

    public ProblemLine line() {
      return entry.problem(
          doubt.kind().label(),
          doubt.detail()
              + (isContradiction
                  ? "; the date holds"
                  : (leavesOut ? ". The row is left out. " : ". ") + doubt.kind().advice()));
    }
  }

  static PersonOnDay of(List<Entry> standing, List<Integer> snapshots, CountRules rules) {
    Retirement retirement = retirementIn(standing);
    List<Map.Entry<Row, SettledRow>> out = new ArrayList<>(standing.size());
    settle(
        standing, snapshots, rules.endDate(), (row, settled) -> out.add(Map.entry(row, settled)));
    List<Person.Share> shares = new ArrayList<>(1);
    List<Question> questions = new ArrayList<>(0);
    int nextChange = Days.FOREVER;
    boolean hasStarts = false;
    boolean isLeftOut = false;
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
      for (Doubt doubt : Doubts.thatMatter(settled, row.doubts(), retirement, rules)) {
        boolean isOwn = row.doubts().contains(doubt);
        boolean leavesOut = isOwn && Doubts.leavesOut(doubt, settled, retirement, rules);
        questions.add(Question.of(standing.get((int) row.position()), doubt, !isOwn, leavesOut));
        isLeftOut |= leavesOut;
      }
      nextChange =
          Math.min(nextChange, Doubts.nextChange(settled, row.doubts(), retirement, rules));
      hasStarts |= row.start() != Days.ALWAYS;
    }
    for (Entry entry : standing) {
      // Which day in the past a person retired on can only tell a rehire from a leaver.
      if (hasStarts && entry.kind() == Entry.Kind.RETIREMENT) {
        entry
            .row()
            .doubts()
            .forEach(doubt -> questions.add(Question.of(entry, doubt, false, false)));
      }
    }
    return new PersonOnDay(isLeftOut ? List.of() : shares, nextChange, questions);
  }

  /** By halves, so that many lines cost little more than in proportion. */
  public static Retirement retirementIn(List<Entry> standing) {
    if (standing.size() > 1) {
      Retirement some = retirementIn(standing.subList(0, standing.size() / 2));
      Retirement more = retirementIn(standing.subList(standing.size() / 2, standing.size()));
      return some.equals(Retirement.NONE) ? more : some.and(more);
    }
    return switch (standing.isEmpty() ? Entry.Kind.NOTHING : standing.get(0).kind()) {
      case RETIREMENT -> Retirement.on(standing.get(0).row().start());
      case CALLING_OFF -> Retirement.calledOff(standing.get(0).row().start());
      default -> Retirement.NONE;
    };
  }

  /**
   * Settles the rows among some entries. A row's position is its place among them.
   *
   * @return each row that conflicts, with one that it conflicts with
   */
  public static Map<Row, Row> settle(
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
