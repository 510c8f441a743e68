package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrendIT extends InFolder {

  private Run trend(String roster, Object... options) {
    return Run.of(
        "trend",
        "--employees",
        folder.file("staff.csv", roster),
        "--from",
        "2024",
        "--to",
        "2024-06",
        List.of(options));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    --exact-ids | 1 1 2 0 0 | first-day-gone
    --end-date first-day-gone | 1 1 2 0 0 | first-day-gone
    --end-date last-day | 1 1 2 0 2 | last-day
    """)
  void aLogMayBeginAfterTheHireAndEndOnTheLastDay(String options, String figures, String rule) {
    Run run =
        trend(
            """
        Employee ID,Effective Date,Action,Department
        1,2024-02-01,Pay Change,A
        1,2024-02-01,Hire,A
        1,2024-06-30,Termination,
        2,2024-03-01,Promotion,A
        2,2024-06-30,Termination,
        2,2024-07-15,Pay Change,""",
            "--by",
            "year",
            Exports.words(options));

    List<String> cells = List.of(run.result().lines().toList().get(1).split(",", -1));
    assertThat(IntStream.of(3, 4, 5, 7, 9).mapToObj(cells::get).collect(joining(" ")))
        .isEqualTo(figures);
    assertThat(run.err())
        .containsPattern("Leaving events: .* " + (rule.equals("last-day") ? "still" : "no longer"));
  }

  @ParameterizedTest
  @CsvSource({"2016-01-31,true", "2023-10-09,true", "2023-10-10,false", "2024-06-30,false"})
  void laterStartsShowThatALeaverWithNoDateMayHaveBeenThere(String day, boolean isAsked) {
    List<Object> count =
        List.of(
            "count",
            "--as-of",
            day,
            "--problems",
            folder.path("problems.csv"),
            "--employees",
            folder.file(
                "staff.csv",
                "id,dept,Hire Date,Status",
                "1,A,2015-01-05,Active",
                "2,A,2015-01-05,Left",
                "3,B,2024-01-08,Active"));

    if (isAsked) {
      assertThat(Run.of(count).refusal()).contains("line 3", "may still have been there");
    }
    assertThat(Run.of(count, isAsked ? List.of("--skip-bad-rows") : List.of()).result())
        .startsWith("EmployeeLeft(A,1)");
    assertThat(folder.path("problems.csv")).content().hasLineCount(isAsked ? 2 : 1);
  }

  @Test
  void aPlannedExitDoesNotShowThatLeaversAreListed() {
    Run run =
        Run.of(
            "trend",
            folder.file("staff.csv", "id,dept,start,end", "1,A,2020-01-06,2190-06-30"),
            "--from",
            "2189",
            "--to",
            "2190",
            "--by",
            "year");

    assertThat(Exports.cells(run.result(), "left", "turnover")).containsExactly("0 ", "1 ");
  }

  @Test
  void aFilterThatPassesOnlyLeaversIsRefused() {
    assertThat(trend("id,dept,Status", "--only", "Status=Terminated").refusal())
        .contains("everybody who stayed");
  }

  @Test
  void anExitYearsAheadDoesNotExplainWhySomebodyIsMissing() {
    folder.file(
        "hr/2025-01.csv",
        "id,dept,Exit Date",
        IntStream.range(0, 9).mapToObj(id -> id + ",A,2027-08-31").collect(joining("\n")));
    folder.file("hr/2025-02.csv", "id,dept,Exit Date", "1,A,2027-08-31");

    assertThat(Run.of("count", folder.path("hr"), "--snapshots", "names").refusal())
        .contains("lacks 8 of the 9");
  }

  @Test
  void aLeaverBelongsToThePeriodOfTheirDate() {
    Run run =
        trend(
            "id,dept,start,end,FTE\n1,A,2020-01-01,2024-03-31,1\n2,A,2024-01-01,,0.5",
            "--by",
            "quarter",
            "--fte",
            "FTE");
    assertThat(run.result())
        .isEqualTo(
            """
      period,dept,opening,hired,moved_in,left,moved_out,closing,turnover,last_day_count,turnover_12m,closing_fte,first_day,last_day,average,last_day_fte,average_fte,hire_rate
      2024-Q1,A,1,1,0,1,0,1,1.0000,2,0.8571,0.50,2024-01-01,2024-03-31,1.00,1.50,0.75,1.0000
      2024-Q2,A,1,0,0,0,0,1,0.0000,1,0.8571,0.50,2024-04-01,2024-06-30,1.00,0.50,0.50,0.0000
      """);
    assertThat(run.err())
        .contains("Closing: 1 person left on the last day of a period.")
        .doesNotContain("Past today");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    --from 2025-01-01 --to 2025-06-30 --by year | 2025-01-01 2025-06-30 3 0 3.50 0.0000 0.0000 3.30 2.80
    --from 2025-06-01 --to 2025 --by year | 2025-06-01 2025-12-31 4 1 3.50 0.2857 0.3000 2.50 2.90
    --from 2025-09 --to 2025-09 | 2025-09-01 2025-09-30 4 1 3.50 0.2857 0.3000 3.30 2.90
    --from 2025 --to 2025 --by year --average month-ends | 2025-01-01 2025-12-31 3 1 3.42 0.2927 0.2927 2.50 2.77
    --from 2025 --to 2025 --by year --average quarter-ends | 2025-01-01 2025-12-31 3 1 3.50 0.2857 0.2857 2.50 2.85
    --from 2025 --to 2025 --by year --average days | 2025-01-01 2025-12-31 3 1 3.38 0.2958 0.2958 2.50 2.73
    --from 2025-03 --to 2025-10-15 --by year --year-starts 3 --average quarter-ends | 2025-03-01 2025-10-15 3 1 3.67 0.2727 0.2941 2.50 3.03
    """)
  void theSpanAndTheAverageAreTheUsersChoice(String options, String row) {
    Path roster =
        folder.file(
            "e.csv",
            "id,dept,start,end,Hours",
            "1,A,2020-01-01,,2000",
            "2,A,2020-01-01,,1000",
            "3,A,2020-01-01,2025-09-30,1600",
            "4,A,2025-05-15,,2000");
    Run run =
        Run.of(
            "trend",
            "--employees",
            roster,
            "--fte",
            "Hours",
            "--full-time",
            2000,
            List.of(options.split(" ", -1)));
    assertThat(
            Exports.cells(
                run.result(),
                "first_day",
                "last_day",
                "opening",
                "left",
                "average",
                "turnover",
                "turnover_12m",
                "last_day_fte",
                "average_fte"))
        .containsExactly(row);
  }

  @Test
  void aYearOfHoursOfManyPeopleFitsItsSum() {
    String roster =
        IntStream.range(0, 3000)
            .mapToObj(id -> id + ",A,2020-01-01,10000")
            .collect(joining("\n", "id,dept,start,Hours\n", ""));
    Run run =
        Run.of(
            "trend",
            "--employees",
            folder.file("e.csv", roster),
            "--from",
            2024,
            "--to",
            2024,
            "--by",
            "year",
            "--average",
            "days",
            "--fte",
            "Hours",
            "--full-time",
            10_000);
    assertThat(Exports.cells(run.result(), "average_fte")).containsExactly("3000.00");
  }

  @Test
  void turnoverIsKnownOnlyIfSomebodyInTheInputHasLeft() {
    String stayers = "id,dept,start,end,Type\n1,A,2020-01-01,,Staff";
    Run unknown = trend(stayers, "--by", "year");
    assertThat(Exports.cells(unknown.result(), "turnover", "turnover_12m", "average"))
        .containsExactly("  1.00");
    assertThat(unknown.err()).contains("nobody in the input has left", "no person has two rows");
    assertThat(trend(stayers + "\n1,B,2024-03-01,,Staff", "--duplicates", "latest").err())
        .contains("Periods")
        .doesNotContain("no person has two rows");
    Run known =
        trend(stayers + "\n2,A,2020-01-01,2021-03-31,Temp", "--by", "year", "--only", "Type=Staff");
    assertThat(Exports.cells(known.result(), "turnover", "turnover_12m"))
        .containsExactly("0.0000 0.0000");
  }

  @Test
  void todaysStatusIsNoFilterOnThePast() {
    assertThat(
            trend(
                    "id,dept,Status,start,end\n1,A,Active,2020-01-01,\n2,A,Terminated,2020-01-01,2024-03-31",
                    "--only",
                    "Status=Active")
                .refusal())
        .contains("Status=Active", "line 3");
  }

  @Test
  void aLeaverWithNoDateIsABadRow() {
    String roster =
        "id,dept,status,start\n1,A,Active,2020-01-01\n2,A,Terminated,2020-01-01\n3,A,Active,2020-01-01\n4,A,Terminated,2030-01-01";
    Path retired = folder.file("r.txt", "3");
    assertThat(trend(roster, "--retired", retired).refusal())
        .contains("leaver with no date", "2 rows", "line 3", "line 4", "--skip-bad-rows");
    assertThat(trend(roster, "--retired", retired, "--skip-bad-rows").err())
        .contains("4 = 1 counted + 1 not started", "2 skipped");
  }

  @Test
  void theRetiredListMaySayWhoChoseToLeave() {
    Path retired =
        folder.file("r.csv", "id,date,Kind", "1,2024-02-20,Voluntary", "2,2024-02-20,Dismissed");
    String roster = "id,dept\n1,A\n2,A\n3,A";
    assertThat(
            Exports.cells(
                trend(
                        roster,
                        "--retired",
                        retired,
                        "--voluntary",
                        "Kind=Voluntary",
                        "--by",
                        "year",
                        "--totals")
                    .result(),
                "dept",
                "left",
                "voluntary",
                "voluntary_turnover"))
        .containsExactly("A 2 1 0.5000", "(all) 2 1 0.5000");
    assertThat(trend(roster, "--retired", retired, "--voluntary", "Why=Voluntary").refusal())
        .contains("\"Why\"", "\"Kind\"");
    assertThat(trend(roster, "--only", "Reason for Leaving=Pay").refusal()).contains("--voluntary");
  }

  @Test
  void aFiscalYearMayReachPastToday() {
    Run run =
        Run.of(
            "trend",
            "--employees",
            folder.file("e.csv", "id,dept,start", "1,A,2099-10-01", "2,A,2020-01-06"),
            "--from",
            "2099-09-30",
            "--to",
            "2099-10-01",
            "--by",
            "year",
            "--year-starts",
            10);
    assertThat(Exports.cells(run.result(), "period", "hired"))
        .containsExactly("2098/99 0", "2099/00 1");
    assertThat(run.err()).contains("reaches past today");
  }

  @Test
  void aTotalCountsOnlyTheMovesAcrossItsBorder() {
    String roster =
        "id,dept,Team,Type,start\n1,A,x,S,2020-01-01\n1,a,y,S,2024-03-01\n2,A,x,S,2020-01-01\n2,B,x,S,2024-04-01\n3,A,x,S,2020-01-01\n3,A,y,T,2024-02-01\n4,A,x,S,2020-01-01\n4,A,y,S,2024-07-01";
    assertThat(
            Exports.cells(
                trend(roster, "--by", "year", "--per", "Team", "--totals", "--only", "Type=S")
                    .result(),
                "dept",
                "Team",
                "opening",
                "moved_in",
                "moved_out",
                "closing"))
        .containsExactly(
            "A x 4 0 3 1",
            "A y 0 1 0 1",
            "A (all) 4 0 2 2",
            "B x 0 1 0 1",
            "B (all) 0 1 0 1",
            "(all) (all) 4 0 1 3");
  }

  @Test
  void aMoveWithinAGroupIsNoMove() {
    Run run =
        trend(
            "id,dept,start\n1,A,2020-01-01\n1,B,2024-03-01",
            "--departments",
            folder.file("d.csv", "dept,site", "A,X", "B,X"),
            "--sql",
            "SELECT SUM(moved_in + hired + `left`), MAX(closing), MAX(turnover) FROM headcount_trend",
            "--format",
            "records");
    assertThat(run.result()).isEqualTo("Row(0,1,null)\n");
  }

  @Test
  void aRosterWithNoDatesGetsAMessage() {
    assertThat(trend("id,dept\n1,A").refusal()).contains("needs dates");
    assertThat(trend("id,dept,start,end\n1,A,,").refusal()).contains("needs dates");
  }

  @Test
  void aResultPastTheLimitIsRefused() {
    Path roster =
        folder.file(
            "wide.csv",
            "id,dept,start",
            IntStream.range(0, 1000)
                .mapToObj(id -> id + ",D" + id + ",2020-01-01")
                .collect(joining("\n")));
    assertThat(
            Run.of(
                    "trend",
                    "--employees",
                    roster,
                    "--from",
                    "1930-01-01",
                    "--to",
                    "2024-12-31",
                    "-p",
                    2)
                .refusal())
        .contains("limit of 1,000,000 rows", "--by");
  }
}
