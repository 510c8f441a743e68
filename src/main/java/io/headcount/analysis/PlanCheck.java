package io.headcount.analysis;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.group.Totals;
import io.headcount.rules.text.Text;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Decides whether a plan fits the groups that were counted, and says in the summary what it lacks.
 */
record PlanCheck(Plan plan, PlanSums sums, Breakdown breakdown, List<LocalDate> days) {
  private static final int NAMES_LISTED = 10;

  /** {@code listsSomeGroup} is whether the plan has a line for any group that is counted. */
  Optional<Refusal> refusal(boolean listsSomeGroup, boolean filterDropsSomebody) {
    if (sums.depth <= breakdown.splits().size() && breakdown.totals() != Totals.AMONG_ROWS) {
      String missing =
          sums.depth == 0 ? "the department" : Text.quote(breakdown.per().get(sums.depth - 1));
      String message =
          "%s has no column for %s. Add one, or give %s to set the plan against the totals.";
      String name = Text.printable(plan.name());
      return Optional.of(
          new Refusal(words -> message.formatted(name, missing, words.of(Setting.TOTALS))));
    }
    if (!listsSomeGroup) {
      String message =
          "%s plans none of the groups that are counted. Write them as the result does, or regroup the roster with %s.";
      return Optional.of(
          new Refusal(words -> message.formatted(plan.name(), words.of(Setting.DEPARTMENTS))));
    }
    List<Question> questions = new ArrayList<>();
    List<LocalDate> outside =
        days.stream().filter(day -> !plan.years().contains(day.getYear())).toList();
    if (!plan.years().isEmpty() && !outside.isEmpty()) {
      String years = plan.years().stream().map(String::valueOf).collect(joining(" or "));
      String cause =
          "%s is for %s, and would be set against %s".formatted(plan.name(), years, outside.get(0));
      questions.add(ProblemKind.WHICH_PLAN_YEARS.question(cause, Stream.empty()));
    }
    if (plan.covers() == null && filterDropsSomebody) {
      String cause = plan.name() + " has no column for a filter that drops people";
      questions.add(ProblemKind.WHOM_PLAN_COVERS.question(cause, Stream.empty()));
    }
    return Optional.of(questions).filter(any -> !any.isEmpty()).map(Refusal::new);
  }

  void describe(
      List<GroupRows.Group> groups,
      Audit audit,
      List<Summary.Line> summary,
      Consumer<ProblemLine> problems) {
    if (sums.isNarrowed()) {
      String text = "everybody, so it is empty for a group of which the filter keeps only some";
      summary.add(new Summary.Line("Plan covers", text, "The plan is for " + text + "."));
    }
    summary.add(new Summary.Line("Plan", plan.name() + " (" + plan.reading() + ")"));
    List<String> lacking =
        days.stream().filter(sums::lacks).map(day -> YearMonth.from(day).toString()).toList();
    if (!lacking.isEmpty()) {
      summary.add(new Summary.Line("Months with no plan", Text.few(lacking, NAMES_LISTED, ", ")));
    }
    List<String> unplanned = new ArrayList<>();
    for (GroupRows.Group group : groups) {
      if (group.leading() == sums.depth && !sums.lists(group.values()) && hasPeople(group.sums())) {
        String name = String.join(", ", group.values().subList(0, sums.depth));
        unplanned.add(name);
        audit.notice(
            ProblemKind.NOT_PLANNED, plan.name(), name, "its plan is taken as 0", problems);
      }
    }
    if (!unplanned.isEmpty()) {
      String caveat =
          Text.count(unplanned.size(), "group has", "groups have")
              + " no plan, which is taken as a plan of 0.";
      summary.add(
          new Summary.Line("Groups with no plan", Text.few(unplanned, NAMES_LISTED, "; "), caveat));
    }
  }

  private static boolean hasPeople(GroupSums sums) {
    return sums.at(GroupSums.COUNT) > 0
        || !sums.measures().isZero()
        || Arrays.stream(sums.sums()).skip(GroupSums.OWN).anyMatch(sum -> sum != 0);
  }
}
