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
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/** Words the summary. */
final class SummaryLines {

  private static final int NAMES_LISTED = 3;
  private static final int STATUSES_LISTED = 20;

  private final List<Summary.Line> lines = new ArrayList<>();
  private final Audit audit;

  SummaryLines(Audit audit) {
    this.audit = audit;
  }

  /** Returns all lines. {@code when} are those that say which days the result is about. */
  List<Summary.Line> build(AuditSettings settings, List<Summary.Line> when) {
    addInputs();
    addStatuses();
    lines.addAll(settings.notes());
    addDays(settings.rules(), when);
    add("Rows read", rows());
    addFindings(settings);
    return lines;
  }

  /** The lines for a report or a workbook, which state each rule in a sentence. */
  List<Summary.Line> toSendOn(AuditSettings settings, List<Summary.Line> when) {
    addInputs();
    lines.addAll(settings.sentences());
    addStatuses();
    Stream<Summary.Line> notes = settings.notes().stream();
    notes
        .filter(
            note ->
                settings.sentences().stream().noneMatch(rule -> rule.label().equals(note.label())))
        .filter(note -> !audit.hidesInput() || note.label().equals("Transform"))
        .forEach(lines::add);
    addDays(settings.rules(), when);
    if (!audit.hidesInput()) {
      List<String> leftOut =
          terms(List.of(Figure.REPEAT, Figure.SKIPPED, Figure.VACANT, Figure.TOTALS));
      add(
          "Rows read",
          Text.number(audit.total(Figure.ROWS_READ))
              + (leftOut.isEmpty()
                  ? ""
                  : ", of which these were left out: " + String.join(", ", leftOut)));
      addFindings(settings);
    }
    return lines;
  }

  private void addStatuses() {
    List<String> statuses = audit.statuses().stream().map(Statuses.Count::asText).toList();
    if (!statuses.isEmpty()) {
      add(Statuses.LABEL, Text.few(statuses, STATUSES_LISTED, "; "));
    }
  }

  private void addDays(CountRules rules, List<Summary.Line> when) {
    Collection<Origin> inputs = audit.origins().inputs().values();
    if (audit.hasExportDay()) {
      boolean isLater = rules.day() > rules.knownOn();
      add(
          "Exported",
          audit.knownOn() + (isLater ? "; later days show only what was scheduled then" : ""));
    }
    Optional<String> setAside = Caveats.setAside(audit);
    setAside.ifPresent(text -> add("Leavers", text));
    if (!audit.snapshots().isEmpty()) {
      addSnapshots(audit.snapshots(), rules.day());
    } else if (setAside.isEmpty()
        && !inputs.isEmpty()
        && inputs.stream().noneMatch(Origin::saysWhoLeft)) {
      add(
          "Leavers",
          "nothing in the input says who left: there is no end date, no status and no retired list");
    }
    Caveats.rehires(audit).ifPresent(text -> add("Rehires", text));
    lines.addAll(when);
    long undated = audit.undatedLeaversOn(rules.day());
    addNumber("Leavers with no date", undated, ", taken to have left before this day");
    if (audit.total(Figure.END_DATES) > 0) {
      String counts =
          rules.endDate() == EndDateRule.FIRST_DAY_GONE ? "no longer counts" : "still counts";
      add("End dates", "a person " + counts + " on their end date");
    }
    if (audit.total(Figure.LEAVING_EVENTS) > 0) {
      String counts = rules.endDate() == EndDateRule.LAST_DAY ? "still counts" : "no longer counts";
      add(
          "Leaving events",
          "where a row is an event such as a termination, the person "
              + counts
              + " on the day that it takes effect");
    }
  }

  private void addFindings(AuditSettings settings) {
    Collection<Origin> inputs = audit.origins().inputs().values();
    if (audit.total(Figure.RETIRE_ROWS_READ) > 0
        || inputs.stream().anyMatch(input -> input.kind() == Origin.Kind.RETIRED)) {
      add("Retire ids", retireIds());
    }
    addNumber("Joined rows read", audit.total(Figure.JOINED_ROWS), "");
    String problems =
        Stream.of(ProblemKind.values())
            .filter(kind -> audit.total(kind) > 0)
            .map(kind -> kind.label() + " (" + Text.number(audit.total(kind)) + ")")
            .collect(joining("; "));
    add("Problems", problems.isEmpty() ? "none" : problems);
    List<Problem> unknown = audit.examples(ProblemKind.UNKNOWN_DEPARTMENT);
    if (!unknown.isEmpty()) {
      String names = unknown.stream().map(Problem::dept).collect(joining(", "));
      boolean hasMore = audit.total(ProblemKind.UNKNOWN_DEPARTMENT) > unknown.size();
      add("Not in the departments file", hasMore ? names + " and more" : names);
    }
    List<String> unseen =
        settings.conditions().stream().filter(condition -> !audit.hasSeen(condition)).toList();
    if (!unseen.isEmpty()) {
      add("Check the spelling", "no row has " + String.join(" or ", unseen));
    }
  }

  private void add(String label, String text) {
    lines.add(new Summary.Line(label, text));
  }

  private void addNumber(String label, long number, String rest) {
    if (number > 0) {
      add(label, (audit.hidesInput() ? "some" : Text.number(number)) + rest);
    }
  }

  /** Adds one line for each way in which the inputs were read. */
  private void addInputs() {
    Collection<Origin> inputs = audit.origins().inputs().values();
    Map<Summary.Line, List<String>> namesByReading = new LinkedHashMap<>();
    for (Origin origin : inputs.stream().sorted(Comparator.comparing(Origin::kind)).toList()) {
      Summary.Line reading = new Summary.Line(origin.kind().label, origin.reading());
      namesByReading.computeIfAbsent(reading, none -> new ArrayList<>()).add(origin.name());
    }
    namesByReading.forEach(
        (reading, names) ->
            add(
                reading.label(),
                // Each file or sheet may be named for a part of the company.
                (audit.hidesInput() && names.size() > 1
                        ? "several files or sheets"
                        : Text.few(names, NAMES_LISTED, ", "))
                    + " ("
                    + reading.text()
                    + ")"));
  }

  private void addSnapshots(SortedSet<Integer> days, int day) {
    String span = ", from %s to %s".formatted(Days.toDate(days.first()), Days.toDate(days.last()));
    String later = day > days.last() ? "; later days rest on the last one" : "";
    add("Snapshots", Text.number(days.size()) + span + later);
    String late = " with dates that contradict an earlier snapshot, which keeps its count";
    addNumber("Late entries", audit.total(Figure.LATE_ENTRIES), late);
    if (audit.total(Figure.SKIPPED) > 0) {
      add(
          "Skipped",
          "whoever's row was skipped is missing from that snapshot, and may show as a leaver and then a joiner");
    }
  }

  private String rows() {
    List<String> read = terms(List.of(Figure.EARLIER_STINTS, Figure.ADDED));
    read.add(0, Text.number(audit.total(Figure.ROWS_READ)));
    return equation(String.join(" + ", read), terms(Figure.FATES));
  }

  private String retireIds() {
    long unmatched = audit.total(ProblemKind.UNMATCHED);
    List<String> terms = new ArrayList<>();
    addTerm(terms, audit.distinctRetireIds() - unmatched, "matched");
    addTerm(terms, unmatched, "matched nobody");
    addTerm(terms, audit.total(ProblemKind.REPEATED_RETIRE_ID), "listed again");
    terms.addAll(
        terms(List.of(Figure.RETIRE_ROWS_SKIPPED, Figure.RETIRING_NOBODY, Figure.RETIRE_TOTALS)));
    return equation(Text.number(audit.total(Figure.RETIRE_ROWS_READ)), terms);
  }

  private static String equation(String left, List<String> right) {
    return right.isEmpty() ? left : left + " = " + String.join(" + ", right);
  }

  private List<String> terms(List<Figure> figures) {
    List<String> terms = new ArrayList<>();
    figures.forEach(figure -> addTerm(terms, audit.total(figure), label(figure)));
    return terms;
  }

  /** Adds nothing for 0. An "(s)" in the label marks where the plural has an s. */
  private static void addTerm(List<String> terms, long number, String label) {
    if (number != 0) {
      terms.add(Text.number(number) + " " + label.replace("(s)", number == 1 ? "" : "s"));
    }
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
