package io.headcount.run.trial;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.roles.Rival;
import io.headcount.read.rows.RowReader;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Wording;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Says how an input is read and why, from all of its rows. */
public final class Inspection {
  private static final int NAMES_LISTED = 3;

  private final Layout layout;
  private final List<SurveyedFile> files;
  private final List<ColumnContents> contents;
  private final SortedMap<Integer, Set<String>> possibleRoles = new TreeMap<>();
  private final TaskReport report = new TaskReport(false);

  private Inspection(List<SurveyedFile> files) {
    this.files = files;
    this.layout = files.get(0).layout().withRivalsChecked();
    this.contents =
        IntStream.range(0, layout.header().size())
            .mapToObj(column -> new ColumnContents(layout, column))
            .toList();
  }

  /**
   * A paragraph for each header, and each question that a count would ask, with all of its choices.
   */
  public static List<String> of(Trial trial) throws IOException {
    ReadOptions options = trial.roster.options();
    List<String> lines = new ArrayList<>();
    for (Role role : Role.values()) {
      FoundInput input = FoundInput.of(role, options);
      Map<Profile, List<SurveyedFile>> byProfile = new LinkedHashMap<>();
      for (SurveyedFile file : input.surveyed(options)) {
        byProfile.computeIfAbsent(file.layout().profile(), none -> new ArrayList<>()).add(file);
      }
      for (List<SurveyedFile> alike : byProfile.values()) {
        lines.addAll(new Inspection(alike).describe());
        lines.add("");
      }
      input.leftOut().forEach(folder -> lines.add("Left out: " + folder));
    }

    Audit audit = trial.with(List.of()).audit();
    if (audit.hasExportDay()) {
      lines.add("Exported: " + audit.knownOn());
    }
    List<Question> questions = audit.questions();
    List<String> asked = new ArrayList<>();
    questions.forEach(question -> asked.add(question.cause().label()));
    trial
        .rowsIfCut()
        .map(Text::number)
        .ifPresent(
            rows -> asked.add("only a count can tell all, past the first " + rows + " rows"));
    LocalDate day = trial.analysis.day();
    lines.add(
        "Questions for "
            + (day.equals(options.today()) ? "today" : day)
            + ": "
            + (asked.isEmpty() ? "none" : String.join("; ", asked)));
    for (Question question : questions.isEmpty() ? questions : Evidence.forAll(questions, trial)) {
      lines.add("");
      lines.addAll(question.fullText(Wording.OPTIONS).lines().toList());
    }
    return lines;
  }

  private List<String> describe() throws IOException {
    for (SurveyedFile file : files) {
      read(file);
    }
    Audit audit = HeaderFaults.audit(Map.of(), layout.options().rulesOver(Span.NO_DAY));
    report.flush(audit::take);
    boolean isRoster = layout.role() == Role.ROSTER;
    long rows = audit.total(isRoster ? Figure.ROWS_READ : Figure.RETIRE_ROWS_READ);
    DateOrder order = files.get(0).order();
    List<String> lines = new ArrayList<>();
    lines.add(
        (isRoster ? "Roster: " : "Retired list: ")
            + Text.few(files.stream().map(SurveyedFile::name).toList(), NAMES_LISTED, ", ")
            + ", "
            + Text.count(rows, "row", "rows")
            + (order == null ? "" : ", dates in the order " + order));
    List<List<String>> table = new ArrayList<>();
    for (int at = 0; at < contents.size(); at++) {
      table.add(List.of("  " + layout.header().typed(at), role(at), contents.get(at).describe()));
    }
    lines.addAll(Text.aligned(table));
    if (!audit.statuses().isEmpty()) {
      lines.add("Statuses:");
      audit.statuses().forEach(status -> lines.add("  " + status.asText()));
    }
    return lines;
  }

  private void read(SurveyedFile file) throws IOException {
    if (layout.faults().stream().anyMatch(fault -> fault.kind() == ProblemKind.UNKNOWN_COLUMN)) {
      throw new Refusal(file.name() + ": " + layout.faults().get(0).detail());
    }
    RowReader<?> reader = RowReader.of(file, Span.NO_DAY, report);
    List<Rival.Check> checks =
        layout.rivals().stream()
            .map(rival -> rival.begin(layout.header(), layout.options()))
            .toList();
    file.found()
        .forEach(
            cells -> {
              if (file.found().isData(cells)) {
                contents.forEach(column -> column.add(cells));
              }
              reader.read(cells, 0, read -> checkRivals(checks, cells, read));
            });
  }

  private void checkRivals(List<Rival.Check> checks, Cells cells, Object read) {
    Stint stint = read instanceof Row row ? row.stint() : Stint.UNDATED;
    for (int at = 0; at < checks.size(); at++) {
      Doubt doubt = checks.get(at).of(cells, stint);
      if (doubt != null) {
        int column = layout.rivals().get(at).column();
        possibleRoles.computeIfAbsent(column, none -> new TreeSet<>()).add(roleOf(doubt.kind()));
      }
    }
  }

  private static String roleOf(ProblemKind kind) {
    return kind.answeredBy()
        .flatMap(Field::of)
        .map(field -> "the " + field.label())
        .orElse(kind == ProblemKind.POSSIBLE_VACANCY ? "a vacancy" : "about leaving");
  }

  private String role(int column) {
    List<String> roles = new ArrayList<>();
    for (Field field : Field.values()) {
      if (layout.all(field).contains(column)) {
        roles.add(layout.label(field) + ", " + why(field, column));
      }
    }
    for (Setting setting : layout.tests().keySet()) {
      if (layout.tests(setting).stream().anyMatch(test -> test.column() == column)) {
        roles.add("tested by " + setting);
      }
    }
    if (possibleRoles.containsKey(column)) {
      roles.add("may be " + String.join(" or ", possibleRoles.get(column)));
    }
    for (Field field : Field.values()) {
      if (roles.isEmpty()
          && layout.column(field) != Layout.MISSING
          && layout.header().isUsual(field, column)) {
        return "a second " + field.label() + ", not used";
      }
    }
    return roles.isEmpty() ? "-" : String.join("; ", roles);
  }

  private String why(Field field, int column) {
    if (field.role() == layout.role() && layout.options().settles(field)) {
      return "as given";
    }
    return layout.header().meaning(column).stream().anyMatch(Words::isOfRoles)
        ? "by its name"
        : "by its values";
  }
}
