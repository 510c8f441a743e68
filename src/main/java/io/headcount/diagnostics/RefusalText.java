package io.headcount.diagnostics;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.Duplicates;
import io.headcount.rules.Option;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Remedy;
import io.headcount.rules.Setting;
import io.headcount.rules.Text;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Words the refusal: every question and every kind of fault at once, so that nobody answers one per
 * run.
 */
record RefusalText(Audit audit, AuditSettings settings) {

  /** Nothing if the result may be shown. */
  Optional<Refusal> refusal() {
    return ofFaults()
        .or(() -> matchesNobody() ? Optional.of(new Refusal(unmatchedList())) : Optional.empty());
  }

  private Optional<Refusal> ofFaults() {
    List<ProblemKind> kinds =
        Stream.of(ProblemKind.values())
            .filter(kind -> audit.total(kind) > 0 && kind.refuses(settings.rules().skipBadRows()))
            .toList();
    if (kinds.isEmpty()) {
      return Optional.empty();
    }
    StringJoiner text = new StringJoiner("\n\n").add("This input has no sure count.");
    kinds.forEach(
        kind ->
            text.add(heading(kind) + examples(kind) + "  " + kind.remedy().in(settings.wording())));
    if (matchesNobody() && audit.total(Figure.SKIPPED) == 0) {
      text.add(unmatchedList());
    }
    if (!settings.listsEveryProblem() && kinds.get(0).weight() != ProblemKind.Weight.HEADER) {
      text.add(
          Remedy.of("%s lists every such row.", Setting.PROBLEMS.to("FILE"))
              .in(settings.wording()));
    }
    return Optional.of(new Refusal(text.toString(), answers(kinds)));
  }

  private boolean matchesNobody() {
    long unmatched = audit.total(ProblemKind.UNMATCHED);
    return unmatched > 0
        && unmatched == audit.distinctRetireIds()
        && !settings.rules().allowUnmatched();
  }

  private String unmatchedList() {
    return "No id of the retired list is in the roster, so the two may use different kinds of id.\n"
        + examples(ProblemKind.UNMATCHED)
        + "  "
        + ProblemKind.UNMATCHED.remedy().in(settings.wording());
  }

  private String heading(ProblemKind kind) {
    if (kind.weight() == ProblemKind.Weight.HEADER) {
      return kind.label() + (kind.label().endsWith("?") ? "\n" : ":\n");
    }
    return kind.label()
        + ", "
        + Text.number(audit.total(kind))
        + (audit.total(kind) == 1 ? " row:\n" : " rows:\n");
  }

  private String examples(ProblemKind kind) {
    long rest = audit.total(kind) - audit.examples(kind).size();
    return audit.examples(kind).stream()
            .map(problem -> "  " + problem.describe(audit.origins()) + "\n")
            .collect(joining())
        + (rest > 0 ? "  and " + Text.number(rest) + " more\n" : "");
  }

  /**
   * The first answer for each setting holds, unless its values add up. "None" adds nothing to
   * others.
   */
  private List<Option> answers(List<ProblemKind> kinds) {
    Map<Setting, Set<Option>> bySetting = new LinkedHashMap<>();
    for (ProblemKind kind : kinds) {
      for (Option choice : proposals(kind, kinds)) {
        Set<Option> chosen =
            bySetting.computeIfAbsent(choice.setting(), none -> new LinkedHashSet<>());
        if (chosen.isEmpty() || choice.setting().repeats()) {
          chosen.add(choice);
        }
      }
    }
    return bySetting.values().stream()
        .flatMap(
            chosen ->
                chosen.stream()
                    .filter(choice -> chosen.size() == 1 || !choice.value().equals("none")))
        .toList();
  }

  private List<Option> proposals(ProblemKind kind, List<ProblemKind> kinds) {
    if (kind.weight() == ProblemKind.Weight.BAD_ROW) {
      // If most rows are bad, it is the file that is.
      boolean few =
          2 * (audit.total(Figure.SKIPPED) + audit.total(Figure.RETIRE_ROWS_SKIPPED))
              <= audit.total(Figure.ROWS_READ) + audit.total(Figure.RETIRE_ROWS_READ);
      return few ? List.of(Setting.SKIP_BAD_ROWS.bare()) : List.of();
    }
    if (kind == ProblemKind.LOOKS_LIKE_SNAPSHOTS) {
      return kind.choices(audit.origins().of(audit.examples(kind).get(0).position()).datedBy());
    }
    if (kind == ProblemKind.CONFLICT) {
      boolean hasOtherCause =
          kinds.contains(ProblemKind.LOOKS_LIKE_SNAPSHOTS)
              || kinds.contains(ProblemKind.ARCHIVED)
              || kinds.contains(ProblemKind.POSSIBLE_START);
      return hasOtherCause
          ? List.of()
          : kind.choices(
              (audit.origins().of(audit.examples(kind).get(0).position()).sharesIds()
                      ? Duplicates.EACH
                      : Duplicates.LATEST)
                  .toString());
    }
    // Ignoring both the status and the dates would bring every leaver back.
    if (kind == ProblemKind.GONE_BUT_NOT_ENDED && kinds.contains(ProblemKind.ENDED_BUT_PRESENT)) {
      return List.of();
    }
    return audit.examples(kind).stream()
        .flatMap(problem -> kind.choices(problem.answer()).stream())
        .toList();
  }
}
