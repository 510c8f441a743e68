package io.headcount.diagnostics;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.CountRules;
import io.headcount.rules.Days;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Origin;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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
      lines.add(new Summary.Line("Statuses", Text.few(statuses, STATUSES_LISTED, "; ")));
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
    long decided = audit.total(Figure.DECIDED_BY_END_DATE);
    lines.add(
        new Summary.Line(
            "End-date rule",
            rules.endDate()
                + (rules.endDate() == EndDateRule.FIRST_DAY_GONE
                    ? " (no longer counted on the end date)"
                    : " (still counted on the end date)")
                + "; it decided "
                + Text.count(decided, "person", "people")));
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
    return Text.number(audit.total(Figure.ROWS_READ))
        + ifAny(audit, Figure.EARLIER_STINTS)
        + ifAny(audit, Figure.ADDED)
        + " = "
        + Figure.FATES.stream()
            .filter(
                fate ->
                    audit.total(fate) > 0
                        || !Set.of(
                                Figure.SECOND_JOB,
                                Figure.NEVER_STARTED,
                                Figure.VACANT,
                                Figure.TOTALS)
                            .contains(fate))
            .map(fate -> Text.number(audit.total(fate)) + " " + label(fate))
            .collect(joining(" + "));
  }

  private static String ifAny(Audit audit, Figure figure) {
    return audit.total(figure) == 0
        ? ""
        : " + " + Text.number(audit.total(figure)) + " " + label(figure);
  }

  private static String label(Figure fate) {
    return switch (fate) {
      case NOT_STARTED -> "not started";
      case NEVER_STARTED -> "never started";
      case EARLIER -> "earlier rows of a person";
      case REPEAT -> "repeats";
      case ADDED -> "added by transforms, bands or jobs that overlap";
      case EARLIER_STINTS -> "stints before a rehire";
      case SECOND_JOB -> "second jobs";
      case VACANT -> "vacant posts";
      case RETIRING_NOBODY -> "called off";
      case RETIRE_TOTALS -> "totals";
      default -> fate.name().toLowerCase(Locale.ROOT);
    };
  }

  private static String retireIds(Audit audit) {
    long unmatched = audit.total(ProblemKind.UNMATCHED);
    return Text.number(audit.total(Figure.RETIRE_ROWS_READ))
        + " = "
        + Text.number(audit.distinctRetireIds() - unmatched)
        + " matched + "
        + Text.number(unmatched)
        + " matched nobody + "
        + Text.number(audit.total(ProblemKind.REPEATED_RETIRE_ID))
        + " listed again + "
        + Text.number(audit.total(Figure.RETIRE_ROWS_SKIPPED))
        + " skipped"
        + ifAny(audit, Figure.RETIRING_NOBODY)
        + ifAny(audit, Figure.RETIRE_TOTALS);
  }
}
