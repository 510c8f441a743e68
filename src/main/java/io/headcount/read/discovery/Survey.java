package io.headcount.read.discovery;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.QuestionText;
import io.headcount.read.csv.CsvFormat;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Partition;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import io.headcount.read.format.TextCells;
import io.headcount.read.json.JsonFormat;
import io.headcount.read.parquet.ParquetFormat;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.read.xlsx.WorkbookFormat;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Remedy;
import io.headcount.rules.Setting;
import io.headcount.rules.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks at the top of a file to find its separator or sheet, and its header. */
public final class Survey {

  private static final long NO_HEADER = -1;

  private record Candidate(TableFile table, Sample top, Optional<Cells> header) {}

  /** The right separator finds the header, makes it widest, and cuts the rows into most cells. */
  private static final Comparator<Candidate> FIT =
      Comparator.<Candidate>comparingInt(candidate -> candidate.header().map(Cells::size).orElse(0))
          .thenComparingInt(candidate -> candidate.top().cells());

  /** The first to recognise a file reads it. */
  private static final List<TableFormat> FORMATS =
      List.of(new ParquetFormat(), new WorkbookFormat(), new JsonFormat(), new CsvFormat());

  private Survey() {}

  /** Every way in which this file might be a table. */
  static List<TableFile> tablesOf(InputFile file, String encoding) throws IOException {
    for (TableFormat format : FORMATS) {
      if (format.recognises(file)) {
        return format.tables(file, encoding);
      }
    }
    return List.of();
  }

  /**
   * Finds the table of a roster or a retired list.
   *
   * @throws Refusal if the file is no table
   */
  public static FoundTable of(InputFile file, Role role, ReadOptions options) throws IOException {
    List<Partition> partitions = Partition.above(file);
    Header folderKeys = new Header(partitions.stream().map(Partition::key).toList());
    List<Candidate> candidates = new ArrayList<>();
    for (TableFile table :
        onChosenSheet(
            tablesOf(file, ReadOptions.encoding(options.settings())), file, role, options)) {
      Sample top = Sample.of(table);
      candidates.add(new Candidate(table, top, top.header(role, options, folderKeys)));
    }
    Candidate best = best(candidates, file, role, options);
    Cells header = best.header().orElseGet(() -> missingHeader(best, role, options));
    if (best.top().failure() != null) {
      throw best.top().failure();
    }
    if (partitions.isEmpty()) {
      return new FoundTable(
          best.table(),
          header.line(),
          new Header(header.texts()),
          best.top().above(header),
          Set.of());
    }
    PartitionedTable table = PartitionedTable.of(best.table(), header, partitions, options.today());
    Header extended = new Header(table.extend(header).texts());
    return new FoundTable(
        table,
        header.line(),
        extended,
        best.top().above(header),
        Set.copyOf(
            extended.matching(
                column -> role == Role.ROSTER && table.datesTheRoster(column, options))));
  }

  /** --sheet must exist in a roster. A retired list follows it only if it has such a sheet. */
  private static List<TableFile> onChosenSheet(
      List<TableFile> all, InputFile file, Role role, ReadOptions options) {
    boolean own = options.settings().has(role.sheet);
    String wanted = options.settings().text(own ? role.sheet : Setting.SHEET).orElse(null);
    if (wanted == null || all.stream().allMatch(table -> table.part().isEmpty())) {
      return all;
    }
    List<TableFile> named =
        all.stream()
            .filter(
                table ->
                    table
                        .part()
                        .filter(part -> part.name().strip().equalsIgnoreCase(wanted.strip()))
                        .isPresent())
            .toList();
    if (named.isEmpty() && own) {
      throw new Refusal(
          file.name()
              + " has no sheet "
              + Text.quote(wanted)
              + ". Its sheets are "
              + sheetNames(all)
              + ". Name one with "
              + role.sheet
              + ".");
    }
    return named.isEmpty() ? all : named;
  }

  private static Candidate best(
      List<Candidate> candidates, InputFile file, Role role, ReadOptions options) {
    if (candidates.isEmpty()) {
      throw new Refusal(file.name() + " has no sheets. Export it again.");
    }
    if (candidates.stream().allMatch(candidate -> candidate.table().part().isEmpty())) {
      return Collections.max(candidates, FIT);
    }
    List<Candidate> fitting =
        candidates.stream().filter(sheet -> sheet.header().isPresent()).toList();
    if (fitting.isEmpty() && role == Role.RETIRED) {
      fitting = candidates.stream().filter(sheet -> sheet.top().isBareList()).toList();
    }
    if (fitting.isEmpty()) {
      fitting =
          candidates.stream()
              .filter(
                  sheet ->
                      sheet.top().likeliestHeader(options).isPresent()
                          && sheet.top().rows().size() > 1
                          && sheet.top().rows().stream().anyMatch(row -> row.filled() > 1))
              .toList();
    }
    List<Candidate> visible =
        fitting.stream()
            .filter(sheet -> sheet.table().part().map(TableFile.Part::visible).orElse(false))
            .toList();
    List<Candidate> choice = visible.isEmpty() ? fitting : visible;
    if (choice.size() > 1) {
      ProblemKind kind =
          role == Role.ROSTER ? ProblemKind.WHICH_SHEET : ProblemKind.WHICH_RETIRED_SHEET;
      List<TableFile> sheets = choice.stream().map(Candidate::table).toList();
      throw QuestionText.refusal(
          List.of(
              new Question(
                  kind,
                  1,
                  List.of(file.name() + ": each of " + sheetNames(sheets) + " may be it"),
                  kind.choices(
                      sheets.stream()
                          .flatMap(sheet -> sheet.part().stream())
                          .map(TableFile.Part::name)),
                  "")),
          Remedy.Wording.OPTIONS);
    }
    return choice.isEmpty() ? Collections.max(candidates, FIT) : choice.get(0);
  }

  /** A header for a bare list of ids, or else the row whose columns the refusal will list. */
  private static Cells missingHeader(Candidate best, Role role, ReadOptions options) {
    Sample top = best.top();
    String name = best.table().name();
    if (top.failure() != null) {
      throw top.failure();
    }
    if (top.rows().isEmpty()) {
      throw new Refusal(
          name
              + " is empty: it has not even a header. If the export failed, run it again. If it should list nobody, give it a header.");
    }
    if (role == Role.RETIRED
        && top.isBareList()
        && !options.settles(Field.RETIRED_ID)
        && !best.table().namesItsColumns()
        && top.rows().stream().allMatch(row -> row.filled() == 1)) {
      return new TextCells(NO_HEADER, List.of("id"));
    }
    return top.likeliestHeader(options)
        .orElseThrow(
            () ->
                new Refusal(
                    name
                        + " has no header in its first "
                        + Sample.HEADER_ROWS
                        + " rows. Add a first line that names the columns, such as "
                        + (role == Role.ROSTER ? "id,dept." : "id,end_date.")));
  }

  private static String sheetNames(List<TableFile> sheets) {
    return sheets.stream()
        .flatMap(table -> table.part().stream())
        .map(part -> Text.quote(part.name()))
        .collect(joining(", "));
  }
}
