package io.headcount.count;

import io.headcount.result.Briefing;
import io.headcount.result.Figure;
import io.headcount.result.FirstFew;
import io.headcount.rules.Origins;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the refusal: every kind of fault at once, so that nobody fixes one per run. */
record Verdict(Briefing briefing, Sums sums, FirstFew firstFew) {

  Optional<String> refusal() {
    List<String> faults = new ArrayList<>();
    for (ProblemKind kind : ProblemKind.values()) {
      if (sums.of(kind) > 0 && kind.refuses(briefing.rules().skipBadRows())) {
        faults.add(
            kind.label()
                + ", "
                + Text.number(sums.of(kind))
                + (sums.of(kind) == 1 ? " row:\n" : " rows:\n")
                + examples(kind)
                + "  "
                + kind.remedy());
      }
    }
    if (!faults.isEmpty()) {
      String more =
          briefing.listEveryProblem() || briefing.origins().equals(Origins.STREAMS)
              ? ""
              : "\n\n--problems FILE lists every such row.";
      return Optional.of("This input has no sure count.\n\n" + String.join("\n\n", faults) + more);
    }
    long unmatched = sums.of(ProblemKind.UNMATCHED);
    if (unmatched > 0
        && unmatched == sums.distinctRetireIds()
        && !briefing.rules().allowUnmatched()) {
      return Optional.of(
          "No id of the retired list is in the roster, so the two may use different kinds of id.\n"
              + examples(ProblemKind.UNMATCHED)
              + "  Name the right columns with --id-column and --retired-id-column, or accept the list with --allow-unmatched.");
    }
    if (briefing.trendPeriods().isPresent() && sums.of(Figure.DATED_ROWS) == 0) {
      return Optional.of(
          "A trend needs dates, and no row of the roster has a start date, an end date or a dated retire id."
              + " Name the date columns with --start-column and --end-column, or use count.");
    }
    return Optional.empty();
  }

  private String examples(ProblemKind kind) {
    StringBuilder lines = new StringBuilder();
    firstFew
        .of(kind)
        .forEach(
            problem ->
                lines.append("  ").append(problem.describe(briefing.origins())).append('\n'));
    long rest = sums.of(kind) - firstFew.of(kind).size();
    return lines + (rest > 0 ? "  and " + Text.number(rest) + " more\n" : "");
  }
}
