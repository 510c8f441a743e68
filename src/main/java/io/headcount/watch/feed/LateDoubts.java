package io.headcount.watch.feed;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.format.Cells;
import io.headcount.rules.Refusal;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.judge.Doubts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.person.PersonOnDay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A feed's row is read once, by what the rows so far have shown. This reports those that later rows
 * put in doubt or give another meaning, the first of each kind.
 */
public final class LateDoubts {
  private static final String AS_BEFORE =
      "If it was read before the rows that show this, it and others like it count as they did then.";

  /**
   * What one reading makes of a row, for the days to come.
   *
   * @param claims whom it counts or retires, where and when
   */
  public record Verdict(Stamp stamp, List<List<?>> claims, List<ProblemLine> problems) {}

  private final CountRules rules;
  private final Set<String> reported = new HashSet<>();

  public LateDoubts(WatchSettings settings) {
    this.rules = settings.rulesFromNowOn();
  }

  public Verdict of(ArrivalReader reader, Cells cells, Stamp stamp) {
    Verdict verdict = new Verdict(stamp, new ArrayList<>(1), new ArrayList<>(0));
    try {
      reader.checkColumns();
      reader.read(cells, stamp, arrival -> add(arrival.entry(), verdict), verdict.problems()::add);
    } catch (Refusal unsure) {
      String why = String.valueOf(unsure.getMessage());
      verdict.problems().add(WatchProblem.READ_TOO_SOON.at(stamp, why));
    }
    return verdict;
  }

  /** Reports a row that now reads otherwise, unless it was reported when it was first read. */
  public void compare(Verdict then, Verdict now, Consumer<ProblemLine> out) {
    if (!then.problems().isEmpty()) {
      return;
    }
    Stamp stamp = now.stamp();
    List<ProblemLine> found = now.problems();
    if (found.isEmpty() && !now.claims().equals(then.claims())) {
      String advice = "Name its columns with options, and start afresh.";
      found = List.of(WatchProblem.READ_TOO_SOON.at(stamp, advice));
    }
    for (ProblemLine one : found) {
      if (reported.add(one.kind())) {
        String detail = one.detail().replace(ArrivalReader.LEFT_OUT, "");
        detail += (detail.matches("(?s).*[.?]") ? " " : ". ") + AS_BEFORE;
        out.accept(
            new ProblemLine(one.kind(), stamp.name(), stamp.line(), one.id(), one.dept(), detail));
      }
    }
  }

  private void add(Entry entry, Verdict verdict) {
    Row row = entry.row();
    int first = Math.max(row.start(), rules.knownOn());
    int last = row.stint().lastDay(Retirement.NONE, rules.endDate());
    if (entry.kind() != Entry.Kind.ROW || (row.wanted() && first <= last)) {
      List<?> claim = List.of(entry.kind(), row.id(), row.group(), row.secondJob(), first, last);
      verdict.claims().add(claim);
    }
    if (entry.kind() == Entry.Kind.ROW) {
      for (Doubt doubt : Doubts.aboutLoneRow(row, rules)) {
        verdict.problems().add(new PersonOnDay.OpenDoubt(entry, doubt, false).line());
      }
    }
  }
}
