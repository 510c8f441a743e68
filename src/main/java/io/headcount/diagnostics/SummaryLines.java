package io.headcount.diagnostics;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.EndDateRule;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.stream.Stream;

/** Words the summary. */
final class SummaryLines {

  private static final int NAMES_LISTED = 3;
  private static final int STATUSES_LISTED = 20;

  private SummaryLines() {}

  /** {@code when} are the lines that say which days were asked about. */
  static List<Summary.Line> of(Audit audit, AuditSettings settings, List<Summary.Line> when) {
    CountRules rules = settings.rules();
    Collection<Origin> inputs = audit.origins().inputs().values();
    List<Summary.Line> lines = new ArrayList<>(inputs(inputs));
    List<String> statuses = audit.statuses();
    if (!statuses.isEmpty()) {
      lines.add(new Summary.Line(Statuses.LABEL, Text.few(statuses, STATUSES_LISTED, "; ")));
    }
    lines.addAll(settings.notes());
    if (!audit.snapshots().isEmpty()) {
      lines.add(snapshots(audit.snapshots(), rules.day()));
      if (audit.total(Figure.LATE_ENTRIES) > 0) {
        lines.add(
            new Summary.Line(
                "Late entries",
                Text.number(audit.total(Figure.LATE_ENTRIES))
                    + " with dates that contradict an earlier snapshot, which keeps its count"));
      }
      if (audit.total(Figure.SKIPPED) > 0) {
        lines.add(
            new Summary.Line(
                "Skipped",
                "whoever's row was skipped is missing from that snapshot, and may show as a leaver and then a joiner"));
      }
    } else if (!inputs.isEmpty() && inputs.stream().noneMatch(Origin::saysWhoLeft)) {
      lines.add(
          new Summary.Line(
              "Leavers",
              "nothing in the input says who left: there is no end date, no status and no retired list"));
    }
    lines.addAll(when);
    long undated = audit.undatedLeaversOn(rules.day());
    if (undated > 0) {
      lines.add(
          new Summary.Line(
              "Leavers with no date",
              Text.number(undated) + ", taken to have left before this day"));
    }
    if (audit.total(Figure.END_DATES) > 0) {
      lines.add(
          new Summary.Line(
              "End-date rule",
              rules.endDate()
                  + (rules.endDate() == EndDateRule.FIRST_DAY_GONE
                      ? " (no longer counted on the end date)"
                      : " (still counted on the end date)")));
    }
    if (audit.total(Figure.LEAVING_EVENTS) > 0) {
      lines.add(
          new Summary.Line(
              "Leaving events",
              rules.endDate() == EndDateRule.LAST_DAY
                  ? "last-day (still counted on the event's date)"
                  : "first-day-gone (no longer counted on the event's date)"));
    }
    lines.add(new Summary.Line("Rows read", rows(audit)));
    if (audit.total(Figure.RETIRE_ROWS_READ) > 0
        || inputs.stream().anyMatch(input -> input.kind() == Origin.Kind.RETIRED)) {
      lines.add(new Summary.Line("Retire ids", retireIds(audit)));
    }

    if (audit.total(Figure.JOINED_ROWS) > 0) {
      lines.add(new Summary.Line("Joined rows read", Text.number(audit.total(Figure.JOINED_ROWS))));
    }
    String problems =
        Stream.of(ProblemKind.values())
            .filter(kind -> audit.total(kind) > 0)
            .map(kind -> kind.label() + " (" + Text.number(audit.total(kind)) + ")")
            .collect(joining("; "));
    lines.add(new Summary.Line("Problems", problems.isEmpty() ? "none" : problems));
    List<Problem> unknown = audit.examples(ProblemKind.UNKNOWN_DEPARTMENT);
    if (!unknown.isEmpty()) {
      lines.add(
          new Summary.Line(
              "Not in the lookup file",
              unknown.stream().map(Problem::dept).collect(joining(", "))
                  + (audit.total(ProblemKind.UNKNOWN_DEPARTMENT) > unknown.size()
                      ? " and more"
                      : "")));
    }
    List<String> unseen =
        settings.conditions().stream().filter(condition -> !audit.hasSeen(condition)).toList();
    if (!unseen.isEmpty()) {
      lines.add(
          new Summary.Line("Check the spelling", "no row has " + String.join(" or ", unseen)));
    }
    return lines;
  }

  /** One line for each way in which the inputs were read. */
  private static List<Summary.Line> inputs(Collection<Origin> inputs) {
    Map<Summary.Line, List<String>> namesByReading = new LinkedHashMap<>();
    inputs.stream()
        .sorted(Comparator.comparing(Origin::kind))
        .forEach(
            origin ->
                namesByReading
                    .computeIfAbsent(
                        new Summary.Line(origin.kind().label, origin.reading()),
                        none -> new ArrayList<>())
                    .add(origin.name()));
    List<Summary.Line> lines = new ArrayList<>();
    namesByReading.forEach(
        (reading, names) ->
            lines.add(
                new Summary.Line(
                    reading.label(),
                    Text.few(names, NAMES_LISTED, ", ") + " (" + reading.text() + ")")));
    return lines;
  }

  private static Summary.Line snapshots(SortedSet<Integer> days, int day) {
    return new Summary.Line(
        "Snapshots",
        Text.number(days.size())
            + ", from "
            + Days.toDate(days.first())
            + " to "
            + Days.toDate(days.last())
            + (day > days.last() ? "; later days rest on the last one" : ""));
  }

  private static String rows(Audit audit) {
    return equation(
        Stream.concat(
            Stream.of(Text.number(audit.total(Figure.ROWS_READ))),
            terms(audit, List.of(Figure.EARLIER_STINTS, Figure.ADDED))),
        terms(audit, Figure.FATES));
  }

  private static String retireIds(Audit audit) {
    long unmatched = audit.total(ProblemKind.UNMATCHED);
    return equation(
        Stream.of(Text.number(audit.total(Figure.RETIRE_ROWS_READ))),
        Stream.of(
                term(audit.distinctRetireIds() - unmatched, "matched"),
                term(unmatched, "matched nobody"),
                term(audit.total(ProblemKind.REPEATED_RETIRE_ID), "listed again"),
                terms(
                    audit,
                    List.of(
                        Figure.RETIRE_ROWS_SKIPPED, Figure.RETIRING_NOBODY, Figure.RETIRE_TOTALS)))
            .flatMap(some -> some));
  }

  private static String equation(Stream<String> left, Stream<String> right) {
    return Stream.of(left, right)
        .map(side -> side.collect(joining(" + ")))
        .filter(side -> !side.isEmpty())
        .collect(joining(" = "));
  }

  private static Stream<String> terms(Audit audit, List<Figure> figures) {
    return figures.stream().flatMap(figure -> term(audit.total(figure), label(figure)));
  }

  /** Nothing for 0. The label has any plural's s in brackets. */
  private static Stream<String> term(long number, String label) {
    return number == 0
        ? Stream.empty()
        : Stream.of(Text.number(number) + " " + label.replace("(s)", number == 1 ? "" : "s"));
  }

  private static String label(Figure figure) {
    return switch (figure) {
      case EARLIER -> "earlier row(s) of a person";
      case REPEAT -> "repeat(s)";
      case ADDED -> "added by transforms, bands or jobs that overlap";
      case EARLIER_STINTS -> "stint(s) before a rehire";
      case SECOND_JOB -> "second job(s)";
      case VACANT -> "vacant post(s)";
      case RETIRING_NOBODY -> "called off";
      case RETIRE_ROWS_SKIPPED -> "skipped";
      case TOTALS, RETIRE_TOTALS -> "total(s)";
      default -> figure.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    };
  }
}
