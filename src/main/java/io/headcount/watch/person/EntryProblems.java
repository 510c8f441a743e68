package io.headcount.watch.person;

import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Duplicates;
import io.headcount.rules.Setting;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.WatchProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the entries of a person that can be read, but may not do what their sender meant. */
final class EntryProblems {

  private static final String TO_REPLACE =
      ". If it is a correction, start afresh with " + Setting.DUPLICATES.to("replace");

  private static final String TO_SHARE_A_KEY =
      ". A correction needs the earlier record's key, and " + Setting.DUPLICATES.to("replace");

  private EntryProblems() {}

  /** A record with a key never ends one that has none, nor the other way round. */
  static Optional<ProblemLine> ofMixedKeys(Entry news, List<Entry> others, boolean allReplace) {
    for (Entry other : others) {
      Entry later = other.isLaterThan(news) ? other : news;
      Entry earlier = other.isLaterThan(news) ? news : other;
      if (other.isOfRoster() == news.isOfRoster()
          && other.hasRecordKey() != news.hasRecordKey()
          && (allReplace || later.replaces())
          && earlier.kind() != Entry.Kind.NOTHING) {
        String why = " has the same id and still stands, since only one of the two has a key";
        return Optional.of(WatchProblem.REPLACES_NOTHING.about(later, earlier.stamp() + why));
      }
    }
    return Optional.empty();
  }

  /**
   * The first correction without effect, between a new entry and the others that stand.
   *
   * @param addUp whether the user has said that rows add up
   */
  static Optional<ProblemLine> of(Entry news, List<Entry> others, boolean addUp) {
    for (Entry other : others) {
      Optional<ProblemLine> problem =
          other.isLaterThan(news)
              ? withoutEffect(other, news, addUp)
              : withoutEffect(news, other, addUp);
      if (problem.isPresent() && news.kind() != Entry.Kind.UNDO) {
        return problem;
      }
    }
    return Optional.empty();
  }

  /** The conflicts in which a new row takes part, on either side. Two rows get one line. */
  static List<ProblemLine> conflicts(
      List<Entry> entries, List<Integer> snapshots, CountRules rules, Predicate<Entry> isNew) {
    List<ProblemLine> lines = new ArrayList<>();

    Map<Row, Row> all = PersonOnDay.settle(entries, snapshots, rules, (row, settled) -> {});
    all.forEach(
        (row, other) -> {
          Entry entry = entries.get((int) row.position());
          Entry beside = entries.get((int) other.position());
          boolean isToldByOther =
              row.equals(all.get(other)) && isNew.test(beside) && beside.isLaterThan(entry);
          if (isNew.test(entry) ? !isToldByOther : isNew.test(beside) && !all.containsKey(other)) {
            Problem problem = Problem.conflict(row, other, Duplicates.LATEST);
            lines.add(
                entry.problem(problem.kind().label(), problem.detail() + " " + beside.stamp()));
          }
        });
    return lines;
  }

  /** A later entry that looks like a correction of an earlier one, and does not act as one. */
  private static Optional<ProblemLine> withoutEffect(Entry later, Entry earlier, boolean addUp) {
    if (later.replaces()
        || !later.isLaterThan(earlier)
        || later.isOfRoster() != earlier.isOfRoster()) {
      return Optional.empty();
    }
    String advice = later.key().equals(earlier.key()) ? TO_REPLACE : TO_SHARE_A_KEY;
    if (earlier.kind() == Entry.Kind.RETIREMENT
        && (later.kind() == Entry.Kind.NOTHING
            || (later.kind() == Entry.Kind.CALLING_OFF
                && later.row().start() != earlier.row().start()))) {
      return Optional.of(
          WatchProblem.RETIREMENT_STANDS.about(later, "this line does not cancel it" + advice));
    }
    Row row = later.row();
    if (later.kind() != Entry.Kind.ROW
        || earlier.kind() != Entry.Kind.ROW
        || row.secondJob()
        || row.details().ordering().ordersRows()
        || earlier.row().secondJob()
        || row.start() >= earlier.row().start()) {
      return Optional.empty();
    }
    // One file may well list a history from its end.
    boolean inOneFile =
        later.stamp().time() == 0 && later.stamp().name().equals(earlier.stamp().name());
    boolean mayBeCorrection =
        !addUp && !inOneFile && row.end() == Days.FOREVER && !row.details().isEvent();
    if (row.start() != Days.ALWAYS && !mayBeCorrection) {
      return Optional.empty();
    }
    String why = row.start() == Days.ALWAYS ? "it has no start date" : "it starts earlier";
    String detail = why + ", so " + earlier.stamp() + " holds instead" + advice;
    return Optional.of(WatchProblem.ROW_DOES_NOT_HOLD.about(later, detail));
  }
}
