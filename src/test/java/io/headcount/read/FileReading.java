package io.headcount.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.TaskReport;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.rows.RosterReader;
import io.headcount.read.rows.RowReader;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Row;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** A file as the product reads it, without a Flink job. */
public record FileReading(List<String> rows, List<String> problems) {

  public static final ReadOptions DEFAULTS = ReadOptions.defaults(LocalDate.of(2026, 1, 1));

  public static FileReading roster(Path path) throws IOException {
    return of(path, Role.ROSTER, DEFAULTS);
  }

  /** Each row reads "id dept start end" and each problem or doubt "KIND line". */
  public static FileReading of(Path path, Role role, ReadOptions options) throws IOException {
    SurveyedFile file =
        FoundInput.of(role, options.with(options.settings().with(role.paths.to(path))))
            .surveyed(options)
            .get(0);
    TaskReport report = new TaskReport(true);
    file.layout()
        .faults()
        .forEach(
            question -> report.report(Problem.of(question, file.found().headerLine(), "", "")));
    RowReader<?> reader =
        role == Role.ROSTER
            ? new RosterReader(file, Span.ANY_DAY, report)
            : new RetireReader(file, Span.ANY_DAY, report);
    FileReading reading = new FileReading(new ArrayList<>(), new ArrayList<>());
    try (TableReader rows = file.found().open()) {
      for (Cells cells = rows.next(); cells != null; cells = rows.next()) {
        reader.read(
            cells,
            cells.line(),
            read -> {
              if (read instanceof Row row) {
                reading.rows.add(
                    row.id()
                        + " "
                        + row.group()
                        + day(row.start())
                        + day(row.end())
                        + (row.status() == Status.GONE ? " gone" : ""));
                row.doubts()
                    .forEach(doubt -> report.report(Problem.of(doubt, row.position(), "", "")));
              } else if (read instanceof RetireRow row) {
                reading.rows.add(row.id() + day(row.day()));
              }
            });
      }
    }
    report.flush(
        tally ->
            tally
                .remarks()
                .problems()
                .forEach(
                    problem -> reading.problems.add(problem.kind() + " " + problem.position())));
    return reading;
  }

  /** The rows of a file that must have no problem. */
  public List<String> clean() {
    assertThat(problems).isEmpty();
    return rows;
  }

  private static String day(int day) {
    return Days.toDate(day) == null ? "" : " " + Days.toDate(day);
  }
}
