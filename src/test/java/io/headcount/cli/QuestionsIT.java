package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.run.trial.Export;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The job asks what the trial asks, and the command line words it. */
class QuestionsIT extends InFolder {

  @Test
  void theTrialAndTheJobAgree() {
    for (int seed = 0; seed < 20; seed++) {
      Export export = Export.of(new Random(seed));
      List<String> some =
          export.answers().stream()
              .limit(seed % 2 == 0 ? 2 : 9)
              .flatMap(answer -> answer.words().stream())
              .toList();
      List<Object> options =
          List.of(
              some,
              "--as-of",
              Export.DAY,
              "--retired",
              exports.file("r.csv", "id,date~E101,2022-01-31~E101,2020-01-31"));
      DryRun tried = exports.tried(export.text(export.rows()), "", options);
      Run run = exports.count(export.text(export.rows()), "-p 2", options);
      if (tried.questions().isEmpty()) {
        assertThat(Exports.counts(run)).as("seed %d", seed).isEqualTo(tried.said());
      } else {
        assertThat(run.refusal()).as("seed %d", seed).contains(tried.text());
      }
    }
  }

  @Test
  void aProposedCommandCanBePasted() {
    Run asked = exports.count("Badge,Team,Has Quit~1,Red,no~2,Red,yes", "");
    assertThat(Exports.lastLine(asked)).endsWith("e.csv --left-when \"Has Quit=yes\"");
    assertThat(Exports.counts(Exports.paste(asked))).isEqualTo("Red=1");
  }

  @Test
  void badRowsAloneEndWithNoCommand() {
    assertThat(exports.count("id,dept~1,A~,A", "").refusal())
        .contains("2. --skip-bad-rows   counts 1")
        .doesNotContain("headcount count");
  }

  @Test
  void theSummaryHasTheStatusesAndAllThatIsLeftOut() {
    Path folder =
        exports
            .file("hr/a.csv", "dept,id,status~A,11,Active~A,12,Z3~A,13,Active~A Count,3,~Total,,")
            .getParent();
    exports.file("hr/2023.bak/a.csv", "id,dept~1,A");
    assertThat(Run.of("count", "--employees", folder, "--left-when", "status=Z3").err())
        .contains(
            "Statuses: \"Active\" is present (2 rows); \"Z3\" is gone (1 row)",
            "Folders left out: " + folder.resolve("2023.bak"),
            "Rows read: 5 = 2 counted + 1 left",
            "+ 2 totals");
  }

  @Test
  void aLateRowOfATableIsJudgedByWhatTheEarlierOnesShowed() {
    String rows =
        IntStream.range(0, 1200).mapToObj(id -> "(" + id + ", 'A', 'Active'), ").collect(joining());
    Path tables =
        exports.file(
            "t.sql",
            "CREATE TEMPORARY VIEW staff AS SELECT * FROM (VALUES "
                + rows
                + "(5000, 'A', 'Z9')) AS t(id, dept, phase)");
    assertThat(Run.of("count", "--tables", tables, "--employees", "table:staff").refusal())
        .contains("--status-column phase");
  }

  @ParameterizedTest
  @CsvSource({
    "X1,,2020-01-31,--end-column X1",
    "X1,,Terminated,--left-when X1=Terminated",
    "quit,0,1,--left-when quit=1",
    "X1,,5 maart 2020,--end-column X1"
  })
  void aDoubtOnTheLastRowOfALargeFileIsRaised(
      String column, String usual, String last, String answer) {
    String rows =
        IntStream.range(0, 5000)
            .mapToObj(id -> id + ",A," + Objects.toString(usual, "") + "~")
            .collect(joining());
    Run asked =
        exports.count(
            "id,dept," + column + "~" + rows + "X,A," + last, "-p 3 -D headcount.slice-size=4kb");
    assertThat(asked.refusal()).contains("line 5002", last).contains(". " + answer + " ");
  }

  @Test
  void quotesThatSwallowRowsAreRefusedUnlessTheyAreMeant() {
    String roster = "id,dept,note~1,A,\"ask payroll~2,A,~3,B,screen 27\"~4,B,";
    assertThat(exports.count(roster, "--skip-bad-rows").refusal())
        .contains("e.csv line 2", "quote")
        .doesNotContain("payroll");
    assertThat(Exports.counts(exports.count(roster, "--quotes-are-meant"))).isEqualTo("A=1 B=1");
  }

  @Test
  void anArchiveIsAskedAboutOnlyWhereItChangesTheCount() {
    Path folder = exports.file("hr/staff.csv", "id,dept~1,A~2,A").getParent();
    exports.file("hr/north/staff.csv", "id,dept~3,B");
    exports.file("hr/Old exports/staff.csv", "id,dept,end~1,A,~9,A,2020-01-31");
    assertThat(Exports.counts(Run.of("count", "--employees", folder))).isEqualTo("A=2 B=1");

    Path archive = exports.file("hr/archive/2023.csv", "id,dept~2,A~7,A").getParent();
    Run asked = Run.of("count", "--employees", folder);
    assertThat(asked.refusal()).contains("archive/2023.csv line 3");
    assertThat(asked.err())
        .contains("counts 4 | " + archive + " counts", "counts 3 | no such subfolder counts")
        .endsWith("headcount count <CHOICE>\n");
    assertThat(Exports.counts(Run.of("count", "--employees", folder, "--employees", archive)))
        .isEqualTo("A=3 B=1");
  }

  @Test
  void soIsAnArchiveOfRetiredLists() {
    Path folder = exports.file("gone/now.csv", "id~1").getParent();
    exports.file("gone/old/a.csv", "id~1");
    assertThat(Exports.counts(exports.count("id,dept~1,A~2,A", "", "--retired", folder)))
        .isEqualTo("A=1");
    exports.file("gone/old/b.csv", "id~2");
    assertThat(exports.count("id,dept~1,A~2,A", "", "--retired", folder).refusal())
        .contains(
            "counts 0 | " + folder.resolve("old") + " counts",
            "--retired " + folder.resolve("now.csv"));
  }

  @Test
  void aFileKeepsTheAnswers() {
    Path answers =
        exports.file(
            "monthly.txt",
            "\uFEFF--id-column Badge\r~# The crew is the department.\r~--dept-column \"Crew Name\"\r");
    assertThat(Exports.counts(exports.count("Badge,Crew Name~1,A", "", "@" + answers)))
        .isEqualTo("A=1");
  }

  @Test
  void theCommandShowsNoSecret() {
    assertThat(exports.count("id,dept,quit~1,A,1", "-D s3.secret-key=hunter2").refusal())
        .contains("s3.secret-key=******")
        .doesNotContain("hunter2");
  }

  @Test
  void ofSeveralSheetsNoneIsProposed() throws IOException {
    Path file = exports.folder().path("e.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
      for (int people = 1; people <= 2; people++) {
        Worksheet sheet = book.newWorksheet("Tab" + people);
        for (int row = 0; row <= people; row++) {
          sheet.value(row, 0, row == 0 ? "id" : "E" + row);
          sheet.value(row, 1, row == 0 ? "dept" : "A");
        }
      }
    }
    Run asked = Run.of("count", "--employees", file);
    assertThat(asked.refusal()).contains("\"Tab2\", \"Tab1\"");
    assertThat(asked.err())
        .contains("1. --sheet Tab2     counts 2 | columns \"id\", \"dept\"")
        .endsWith(" --sheet <NAME>\n");
  }
}
