package io.headcount.run.trial;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Rival;
import io.headcount.read.rows.RowReader;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Span;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.Stint;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says how an input is read and why, from all of its rows. */
public final class Inspection {
  private static final int NAMES_LISTED = 3;

  private final Layout layout;
  private final List<SurveyedFile> files;
  private final List<ColumnContents> contents;
  private final SortedMap<Integer, Set<String>> mayBe = new TreeMap<>();
  private final TaskReport report = new TaskReport(false);

  private Inspection(List<SurveyedFile> files) {
    this.files = files;
    this.layout = files.get(0).layout().withRivalsChecked();
    this.contents =
        IntStream.range(0, layout.header().size())
            .mapToObj(column -> new ColumnContents(layout, column))
            .toList();
  }

  /** A paragraph for each header, and one on what a count of today would ask. */
  public static List<String> of(Trial trial) throws IOException {
    ReadOptions options = trial.roster.options();
    List<String> lines = new ArrayList<>();
    for (Role role : Role.values()) {
      FoundInput input = FoundInput.of(role, options);
      for (List<SurveyedFile> alike :
          input.surveyed(options).stream()
              .collect(
                  Collectors.groupingBy(
                      file -> file.layout().profile(), LinkedHashMap::new, Collectors.toList()))
              .values()) {
        lines.addAll(new Inspection(alike).describe());
        lines.add("");
      }
      input.leftOut().forEach(folder -> lines.add("Left out: " + folder));
    }

    List<Question> questions = trial.with(List.of()).audit().questions();
    String asked =
        questions.stream().map(question -> question.cause().label()).collect(joining("; "));
    lines.add(
        "Questions for today: "
            + trial
                .rowsIfCut()
                .map(
                    rows ->
                        (asked.isEmpty() ? "" : asked + "; ")
                            + "only a count can tell all, past the first "
                            + Text.number(rows)
                            + " rows")
                .orElse(asked.isEmpty() ? "none" : asked));
    return lines;
  }

  private List<String> describe() throws IOException {
    for (SurveyedFile file : files) {
      read(file);
    }
    Audit audit = HeaderFaults.audit(Map.of(), layout.options().rulesOver(Span.NO_DAY));
    report.flush(audit::take);
    boolean isRoster = layout.role() == Role.ROSTER;
    List<String> lines = new ArrayList<>();
    lines.add(
        (isRoster ? "Roster: " : "Retired list: ")
            + Text.few(files.stream().map(SurveyedFile::name).toList(), NAMES_LISTED, ", ")
            + ", "
            + Text.count(
                audit.total(isRoster ? Figure.ROWS_READ : Figure.RETIRE_ROWS_READ), "row", "rows")
            + Optional.ofNullable(files.get(0).order())
                .map(order -> ", dates in the order " + order)
                .orElse(""));
    lines.addAll(
        Text.aligned(
            IntStream.range(0, contents.size())
                .mapToObj(
                    column ->
                        List.of(
                            "  " + layout.header().typed(column),
                            role(column),
                            contents.get(column).describe()))
                .toList()));
    if (!audit.statuses().isEmpty()) {
      lines.add("Statuses:");
      audit.statuses().forEach(status -> lines.add("  " + status));
    }
    return lines;
  }

  private void read(SurveyedFile file) throws IOException {
    boolean canBeRead =
        layout.faults().stream().noneMatch(fault -> fault.kind() == ProblemKind.UNKNOWN_COLUMN);
    if (!canBeRead) {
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
              reader.read(
                  cells,
                  0,
                  read ->
                      hear(checks, cells, read instanceof Row row ? row.stint() : Stint.UNDATED));
            });
  }

  private void hear(List<Rival.Check> checks, Cells cells, Stint stint) {
    for (int at = 0; at < checks.size(); at++) {
      Doubt doubt = checks.get(at).of(cells, stint);
      if (doubt != null) {
        mayBe
            .computeIfAbsent(layout.rivals().get(at).column(), none -> new TreeSet<>())
            .add(mayBe(doubt.kind()));
      }
    }
  }

  private static String mayBe(ProblemKind kind) {
    return kind.answeredBy()
        .flatMap(Field::of)
        .map(field -> "the " + field.label())
        .orElse(kind == ProblemKind.POSSIBLE_VACANCY ? "a vacancy" : "about leaving");
  }

  private String role(int column) {
    Stream<String> roles =
        Stream.of(Field.values())
            .filter(field -> layout.all(field).contains(column))
            .map(field -> layout.label(field) + ", " + why(field, column));
    Stream<String> tests =
        layout.tests().entrySet().stream()
            .filter(
                setting -> setting.getValue().stream().anyMatch(test -> test.column() == column))
            .map(setting -> "tested by " + setting.getKey());
    Stream<String> doubts =
        Stream.ofNullable(mayBe.get(column)).map(all -> "may be " + String.join(" or ", all));
    String all = Stream.of(roles, tests, doubts).flatMap(some -> some).collect(joining("; "));
    return !all.isEmpty()
        ? all
        : Stream.of(Field.values())
            .filter(
                field ->
                    layout.column(field) != Layout.MISSING
                        && layout.header().rank(field, column) != Field.NO_RANK)
            .findFirst()
            .map(field -> "a second " + field.label() + ", not used")
            .orElse("-");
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
