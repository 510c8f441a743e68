package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountIT extends InFolder {

  private Run count(String roster, Object... options) {
    return Run.of("count", "--employees", folder.file("staff.csv", roster), List.of(options));
  }

  @Test
  void theSummaryAccountsForEveryRowAndTheProblemsFileNamesThem() throws IOException {
    Run run =
        count(
            """
        id,dept,type,start,end
        1,A,staff,2020-01-01,2024-06-30
        2,A,staff,2020-01-01,2021-01-01
        2,B,staff,2021-01-01,
        2,B,staff,2021-01-01,
        3,B,staff,2020-01-01,
        4,B,staff,2024-08-01,
        5,C,temp,2020-01-01,
        ,B,staff,,""",
            "--retired",
            folder.file("gone.txt", "3", "99", "03"),
            "--as-of",
            "2024-06-30",
            "--only",
            "type=staff,intern",
            "--skip-bad-rows",
            "--problems",
            folder.path("p.csv"));

    assertThat(run.result()).isEqualTo("EmployeeLeft(A,1)\nEmployeeLeft(B,1)\n");
    assertThat(run.err())
        .contains(
            "(id \"id\", department \"dept\", start \"start\", end \"end\")",
            "Day: 2024-06-30",
            "a person still counts on their end date",
            "Rows read: 8 = 2 counted + 1 left + 1 not started + 1 earlier row of a person + 1 repeat + 1 filtered + 1 skipped",
            "Retire ids: 3 = 1 matched + 1 matched nobody + 1 listed again",
            "no row has type=intern");
    assertThat(Files.readString(folder.path("p.csv")).replace(folder.root() + "/", ""))
        .isEqualTo(
            """
        problem,file,line,id,dept,detail
        repeat,staff.csv,5,2,B,an earlier row says the same
        no id,staff.csv,9,,,"column ""id"" is empty"
        unmatched retire id,gone.txt,2,99,,no roster row has this id
        retire id listed again,gone.txt,3,03,,an earlier line has this id too
        """);
  }

  @Test
  void oneRefusalShowsEveryKindOfFaultAndSparesAnOlderResult() throws IOException {
    Path older = folder.file("result.csv", "older");
    String roster =
        "id,name,dept,status,end\n"
            + ",Kim,A,Active,\n".repeat(7)
            + "1,Kim,A,Z3,\n2,Kim,A,Active,2020-01-01\n3,Kim,A,Active,\n3,Kim,B,Active,";

    assertThat(count(roster, "--output", older, "--problems", folder.path("p.csv")).refusal())
        .contains(
            "no id, 7 rows",
            "staff.csv line 6",
            "and 2 more",
            "--skip-bad-rows",
            "\"Z3\"",
            "--left-when",
            "--end-column none",
            "staff.csv line 12: id \"3\"",
            "--duplicates")
        .doesNotContain("Kim");
    assertThat(older).hasContent("older");
    assertThat(Files.readAllLines(folder.path("p.csv"))).hasSize(12);
  }

  @Test
  void aLineNumberIsRightInAnySlice() {
    String roster =
        "id,dept,note\n"
            + IntStream.range(0, 2000)
                .mapToObj(id -> id + ",A,\"x\n9,B,\"\"\"\n")
                .collect(joining())
            + "7,A";
    assertThat(
            count(roster, "-p", 4, "-D", "headcount.slice-size=1kb", "--quotes-are-meant")
                .refusal())
        .contains("staff.csv line 4002: 2 fields");
  }

  @Test
  void aFaultThatStopsAReaderIsNotRetried() {
    String roster = "id,dept\n" + "1,A\n".repeat(1000) + "2,\"B";
    assertThat(count(roster, "-D", "restart-strategy.fixed-delay.delay=1 h").refusal())
        .contains("line 1002", "never closed");
  }

  @Test
  void aRunningCountFollowsTheRosterAndUsesOneSpelling() {
    assertThat(
            count(
                    "id,dept\n9,SALES\n4,Legal\n7,Sales\n9,Sales\n1,Legal",
                    "--retired",
                    folder.file("r.txt", "4"),
                    "--running",
                    "-p",
                    3)
                .result())
        .isEqualTo(
            "EmployeeLeft(Sales,1)\nEmployee(4,Legal) is retired\nEmployeeLeft(Sales,2)\nEmployeeLeft(Legal,1)\n");
  }

  @Test
  void saysSoWhenNothingSaysWhoLeft() {
    assertThat(count("id,dept\n1,A").err()).contains("nothing in the input says who left");
    assertThat(count("id,dept").result()).isEmpty();
  }

  @Test
  void listingLeaversDoesNotBringTheTerminatedBack() {
    assertThat(
            count("id,dept,status,end\n1,A,Z3,\n2,A,Z4,2020-01-01", "--left-when", "status=z3")
                .result())
        .isEqualTo("EmployeeLeft(A,0)\n");
    assertThat(
            count("id,dept,status\n1,A,Z1\n2,A,Z3\n3,A,Terminated", "--left-when", "status=z3")
                .result())
        .isEqualTo("EmployeeLeft(A,1)\n");
  }

  @Test
  void aRetiredListThatMatchesNobodyNeedsConsent() {
    Path retired = folder.file("r.csv", "id", "1");
    assertThat(count("id,dept\nE1,A", "--retired", retired).refusal())
        .contains("r.csv line 2", "--allow-unmatched");
    assertThat(count("id,dept\nE1,A", "--retired", retired, "--allow-unmatched").result())
        .isEqualTo("EmployeeLeft(A,1)\n");
  }

  @Test
  void textStaysTextInEveryFormat() throws IOException {
    String roster = "id,dept\n1,=SUM(A1)\n2,a\u001B[2J\u009B\n3,인사";
    assertThat(count(roster).result()).contains("EmployeeLeft(a\\u001b[2J\\u009b,1)");
    assertThat(count(roster, "--format", "csv").result())
        .isEqualTo("dept,count\n'=SUM(A1),1\na\\u001b[2J\\u009b,1\n인사,1\n");
    assertThat(count(roster, "--format", "json").result())
        .isEqualTo(
            "[\n  {\"dept\":\"=SUM(A1)\",\"count\":1},\n  {\"dept\":\"a\\u001B[2J\\u009b\",\"count\":1},\n  {\"dept\":\"인사\",\"count\":1}\n]\n");
    assertThat(count(roster, "--format", "table").result())
        .contains("=SUM(A1)" + " ".repeat(14) + "1\n", "인사" + " ".repeat(18) + "1\n");

    assertThat(count(roster + "\n3,인사", "--output", folder.path("r.xlsx")).result()).isEmpty();
    try (ReadableWorkbook book = new ReadableWorkbook(folder.path("r.xlsx").toFile())) {
      assertThat(book.getSheets().map(sheet -> sheet.getName()))
          .containsExactly("Counts", "Summary", "Problems", "Overview");
      assertThat(book.getFirstSheet().read().get(1).stream().map(Object::toString))
          .containsExactly("[STRING \"=SUM(A1)\"]", "[NUMBER \"1\"]");
      assertThat(book.findSheet("Problems").orElseThrow().read().get(1).getCellText(0))
          .isEqualTo("repeat");
    }
  }

  @Test
  void anInputIsNeverOverwritten() throws IOException {
    Path roster = folder.file("in/e.csv", "id,dept", "1,A");
    Path link = Files.createSymbolicLink(folder.path("link.csv"), roster);
    for (Path target : List.of(roster, link, folder.path("in/new.csv"))) {
      assertThat(Run.of("count", "--employees", roster.getParent(), "--output", target).refusal())
          .contains("would overwrite the input");
      assertThat(Run.of("count", "--employees", roster.getParent(), "--problems", target).refusal())
          .contains("would overwrite the input");
    }
    assertThat(roster).hasContent("id,dept\n1,A");
  }

  @Test
  void streamingModeIsRefused() {
    assertThat(count("id,dept\n1,A", "-D", "execution.runtime-mode=STREAMING").refusal())
        .contains("BATCH");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--retierd=x|Did you mean --retired?",
        "--parallelism=0|from 1",
        "--as-of=03/04/2024|like 2024-03-31",
        "--encoding=klingon|is unknown",
        "--output=r.pdf|extension",
        "--only=type|COLUMN=VALUE"
      })
  void wrongUsageExitsWithTwo(String option, String message) {
    Run run = count("id,dept\n1,A", option);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
