package io.headcount.diagnostics;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a reader must know beside a result's headline: its filters, the rows that were left out, and
 * what the input cannot tell.
 */
public final class Caveats {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

  /** What a caveat is about. */
  public enum Topic {
    /** Whom the result is of. */
    FILTER,
    /** The days that have not happened yet. */
    SCHEDULED,
    INPUT
  }

  /** One short printable sentence, which holds no id. */
  public record Caveat(String sentence, Topic topic) {
    Caveat about(String roster) {
      String lowered = Character.toLowerCase(sentence.charAt(0)) + sentence.substring(1);
      return new Caveat("In the " + roster + " roster: " + lowered, topic);
    }
  }

  private final List<Caveat> found = new ArrayList<>();

  private final Audit audit;

  private Caveats(Audit audit) {
    this.audit = audit;
  }

  /** Writes a day as in "31 March 2024". */
  public static String inWords(LocalDate day) {
    return DAY.format(day);
  }

  /** {@code when} are the lines that the analysis adds to the summary. */
  static List<Caveat> found(Audit audit, AuditSettings settings, List<Summary.Line> when) {
    Caveats caveats = new Caveats(audit);
    caveats.addChosen(settings);
    caveats.addLeftOut();
    caveats.addUnknown(settings.rules().day());
    when.stream().map(Summary.Line::caveat).filter(any -> !any.isEmpty()).forEach(caveats::add);
    return caveats.found;
  }

  /** Says which option has kept the count from seeing its leavers, if one has. */
  static Optional<String> setAside(Audit audit) {
    long rows = audit.total(Figure.SET_ASIDE_LEAVERS);
    String text =
        "%s, in which %s that somebody has left"
            .formatted(
                audit.origins().all(Origin::setAside, "; "),
                audit.count(rows, "row says", "rows say"));
    return Optional.of(text).filter(any -> rows > 0);
  }

  /** Says how many people have an earlier employment that the input lacks, if any have. */
  static Optional<String> rehires(Audit audit) {
    long people = audit.total(Figure.MISSING_EMPLOYMENTS);
    String text =
        "%s an earlier date in %s than their hire date. The input lacks that employment, so past head counts and leavers may be too low"
            .formatted(
                audit.count(people, "person has", "people have"),
                audit.origins().all(Origin::firstHire, " or "));
    return Optional.of(text).filter(any -> people > 0);
  }

  private void addChosen(AuditSettings settings) {
    Sharing sharing = settings.rules().breakdown().sharing();
    List<String> filters =
        new ArrayList<>(
            audit.file().isEmpty()
                ? List.of()
                : List.of(sharing.splitBy() + " is " + audit.file()));
    settings.sentences().stream()
        .filter(line -> line.label().equals(Setting.ONLY.label()))
        .forEach(line -> filters.add(line.caveat()));
    if (!filters.isEmpty()) {
      add("Only where " + String.join(", and ", filters) + ".", Topic.FILTER);
    }
    Breakdown shown = settings.rules().breakdown().ofOneFile();
    if (shown.measures().stream().anyMatch(shown::keepsApart)) {
      add(
          "Amounts in different currencies are not added up, so a total has none, and a report shows none.");
    }
    if (sharing.pools()) {
      add(
          "Groups of fewer than %d people are pooled as %s, with as many others as it takes to hide them."
              .formatted(sharing.minGroup(), Groups.OTHER));
    }
    settings.conditions().stream()
        .filter(condition -> !audit.hasSeen(condition))
        .forEach(
            condition ->
                add(
                    "No row has "
                        + (sharing.pools() ? "a value that was asked for" : condition)
                        + ", which may be misspelt."));
    notes(settings, "Transform")
        .forEach(step -> add("The code " + step + " could change, add or drop rows."));
    notes(settings, "Folders left out")
        .forEach(
            names ->
                add(
                    audit.hidesInput()
                        ? "Some folders were not read."
                        : "These folders were not read: " + names + "."));
  }

  private void addLeftOut() {
    add(
        audit.total(Figure.SKIPPED),
        "row of the roster was",
        "rows of the roster were",
        "skipped as faulty, so people may be missing.");
    add(
        audit.total(Figure.RETIRE_ROWS_SKIPPED),
        "row of the retired list was",
        "rows of the retired list were",
        "skipped as faulty, so leavers may still be counted.");
    long ids = audit.total(ProblemKind.UNMATCHED);
    add(ids, "id of the retired list matches", "ids of the retired list match", "nobody.");
    long people = audit.total(ProblemKind.NOT_JOINED);
    add(people, "person is", "people are", "missing from a joined table.");
    long depts = audit.total(ProblemKind.UNKNOWN_DEPARTMENT);
    add(
        depts,
        "department is",
        "departments are",
        "not in the departments file, and so not regrouped.");
  }

  private void addUnknown(int day) {
    Collection<Origin> inputs = audit.origins().inputs().values();
    setAside(audit).ifPresent(text -> add("The option " + text + "."));
    rehires(audit).ifPresent(text -> add("Rehires: " + text + "."));
    if (audit.total(Figure.AGES_AS_NUMBERS) > 0) {
      add("Ages are given as numbers, so each person has the same age on every day.");
    }
    if (!audit.snapshots().isEmpty()) {
      if (day > audit.snapshots().last()) {
        String last = inWords(LocalDate.ofEpochDay(audit.snapshots().last()));
        add("Days after " + last + " rest on that day's snapshot, which is the last.");
      }
    } else if (setAside(audit).isEmpty()
        && !inputs.isEmpty()
        && inputs.stream().noneMatch(Origin::saysWhoLeft)) {
      add("Nothing in the input says who has left.");
    }
    add(
        audit.undatedLeaversOn(day),
        "leaver has no date, and is",
        "leavers have no date, and are",
        "taken to have left before this day.");
    if (day > Days.of(audit.knownOn())) {
      String text =
          "Days after %s are scheduled: they show only the starts and ends known on that day.";
      add(
          text.formatted(
              inWords(audit.knownOn()) + (audit.hasExportDay() ? ", the day of the export," : "")),
          Topic.SCHEDULED);
    }
  }

  private void add(long number, String one, String several, String rest) {
    if (number > 0) {
      add(audit.count(number, one, several) + " " + rest);
    }
  }

  private void add(String sentence) {
    add(sentence, Topic.INPUT);
  }

  private void add(String sentence, Topic topic) {
    found.add(new Caveat(Text.printable(Text.capitalized(sentence)), topic));
  }

  private static Stream<String> notes(AuditSettings settings, String label) {
    return settings.notes().stream()
        .filter(note -> note.label().equals(label))
        .map(Summary.Line::text);
  }
}
