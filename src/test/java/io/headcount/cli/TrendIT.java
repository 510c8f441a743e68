package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrendIT {

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir Path root) {
    folder = new Folder(root);
  }

  private Run trend(String roster, Object... options) {
    return Run.of(
        "trend",
        "--employees",
        folder.file("staff.csv", roster),
        "--from",
        "2024-02-15",
        "--to",
        "2024-04-01",
        List.of(options));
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
      period,dept,opening,hired,moved_in,left,moved_out,closing,turnover,last_day_count,turnover_12m,closing_fte
      2024-Q1,A,1,1,0,1,0,1,1.0000,2,0.8571,0.50
      2024-Q2,A,1,0,0,0,0,1,0.0000,1,0.8571,0.50
      """);
    assertThat(run.err())
        .contains("closing and last_day_count differ, since 1 person")
        .doesNotContain("Past today");
  }

  @Test
  void aLeaverWithNoDateIsABadRow() {
    String roster =
        "id,dept,status,start\n1,A,Active,2020-01-01\n2,A,Terminated,2020-01-01\n3,A,Active,2020-01-01\n4,A,Terminated,2030-01-01";
    Path retired = folder.file("r.txt", "3");
    assertThat(trend(roster, "--retired", retired).refusal())
        .contains("leaver with no date", "2 rows", "line 3", "line 4", "--skip-bad-rows");
    assertThat(trend(roster, "--retired", retired, "--skip-bad-rows").err())
        .contains("4 = 1 counted + 0 left + 1 not started", "2 skipped");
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
    assertThat(run.result()).isEqualTo("Row(0,1,0.0)\n");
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
