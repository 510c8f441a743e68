package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.headcount.rules.Setting;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Series of complete lists, and event logs. */
class SnapshotsIT extends InFolder {

  private Path hr;

  @BeforeEach
  void prepareInputs() {
    hr = root.resolve("hr");
  }

  private Run count(String options) {
    return Run.of("count", "--employees", hr, Exports.words(options));
  }

  private List<String> trend(String options, String... columns) {
    return Exports.cells(
        Run.of("trend", "--employees", hr, "--snapshots", "names", Exports.words(options)).result(),
        columns);
  }

  @Test
  void filesThatShareIdsUnderOtherDatesAreAskedAbout() {
    exports.file("hr/staff 2024-01.csv", "id,dept~1,A~2,A");
    exports.file("hr/staff 2024-02.csv", "id,dept~1,B~3,A");
    Run asked = count("");
    assertThat(asked.refusal()).contains("--snapshots names", "a list lacks over a third");
    assertThat(Exports.counts(count("--snapshots names"))).isEqualTo("A=1 B=1");
    assertThat(Exports.counts(count("--duplicates latest"))).isEqualTo("A=2 B=1");
  }

  @ParameterizedTest
  @CsvSource({
    "Snapshot Date,2024-01-31,2024-02-29",
    "Month,2024-01,2024-02",
    "Period,Jan 2024,Feb 2024",
    "As Of,31/01/2024,29/02/2024"
  })
  void soIsAColumnThatDatesThem(String column, String first, String second) {
    exports.file(
        "hr/all.csv", column + ",id,dept~" + first + ",1,A~" + first + ",2,A~" + second + ",1,A");
    assertThat(
            DryRun.of("--employees", hr).choosing(Setting.SNAPSHOTS.to(column).toString()).said())
        .isEqualTo("A=1");
    assertThat(
            Exports.counts(
                count(
                    "--as-of 2024-02-28 -p 3 -D headcount.slice-size=20 --snapshots '"
                        + column
                        + "'")))
        .isEqualTo("A=2");
  }

  @Test
  void aTimeOfLastChangeOrANewStartIsNoSnapshot() {
    exports.file("hr/2024-01.csv", "id,dept,start~1,A,2020-01-01");
    exports.file("hr/2024-02.csv", "id,dept,start~1,B,2024-02-01");
    assertThat(Exports.counts(count(""))).isEqualTo("A=0 B=1");
    assertThat(
            Exports.counts(
                exports.count("id,dept,Last Modified~1,A,2024-01-31~1,A,2024-02-29", "")))
        .isEqualTo("A=1");
  }

  @Test
  void twoListsSayWhoJoinedLeftAndMoved() {
    exports.file("hr/2024-01.csv", "id,dept~1,A~2,A~4,A");
    exports.file("hr/2024-02.csv", "id,dept~1,B~3,A~4,A");
    Path people = exports.folder().path("p.csv");
    assertThat(
            trend(
                "--from 2024-02-01 --to 2024-02-29 --people " + people,
                "dept",
                "opening",
                "left",
                "closing",
                "last_day_count",
                "turnover_12m"))
        .containsExactly("A 3 1 2 2 ", "B 0 0 1 1 ");
    assertThat(people)
        .hasContent(
            "date,id,dept,movement,other_dept\n2024-02-29,1,A,moved_out,B\n2024-02-29,2,A,left,\n2024-02-29,1,B,moved_in,A\n2024-02-29,3,A,hired,");
  }

  @Test
  void anEndThatIsRecordedLateIsBookedWhenToldAndSaysWhy() {
    exports.file("hr/2023-12.csv", "id,dept,Status,Exit Date,Exit Type~1,A,Active,,~2,A,Active,,");
    exports.file("hr/2024-01.csv", "id,dept,Status,Exit Date,Exit Type~1,A,Active,,~2,A,Active,,");
    exports.file(
        "hr/2024-02.csv",
        "id,dept,Status,Exit Date,Exit Type~1,A,Terminated,2024-01-15,Voluntary~2,A,Active,2024-03-31,");
    assertThat(
            trend(
                "--from 2024-01-01 --to 2024-03-31 --voluntary 'Exit Type=Voluntary'",
                "left",
                "voluntary",
                "closing",
                "last_day_count"))
        .containsExactly("0 0 2 2", "1 1 1 1", "1 0 0 1");
  }

  @ParameterizedTest
  @CsvSource({"last-day,1,2", "first-day-gone,3,3"})
  void theSummaryCountsEachLateEntryOnce(String rule, int parallelism, int late) {
    String header = "id,dept,Hire Date,Exit Date~1,A,2020-01-06,";
    exports.file("hr/2024-01.csv", header + "~2,A,2020-01-06,~3,A,2020-01-06,~4,A,2020-01-06,");
    String later =
        header
            + "~2,A,2020-01-06,2024-01-15~3,A,2020-01-06,2024-01-31~4,A,2020-01-06,2024-02-10~5,A,2024-01-20,~6,A,2024-02-01,";
    exports.file("hr/2024-02.csv", later);
    exports.file("hr/2024-03.csv", later);
    Run run =
        count("--snapshots names --as-of 2024-01-31 -p " + parallelism + " --end-date " + rule);
    assertThat(Exports.counts(run)).isEqualTo("A=4");
    assertThat(run.err()).containsPattern("Late entries\\W+" + late + " with");
  }

  @Test
  void whoeverStaysOnTheListAfterRetiringIsNotRehired() {
    exports.file("hr/2024-01.csv", "id,dept~1,A~2,A");
    exports.file("hr/2024-02.csv", "id,dept~1,A~2,A");
    assertThat(
            Exports.counts(
                count(
                    "--snapshots names --retired "
                        + exports.file("r.csv", "id,date~1,2024-02-10"))))
        .isEqualTo("A=1");
  }

  @Test
  void twelveMonthTurnoverIsEmptyUntilTheSnapshotsReach() {
    IntStream.range(0, 14)
        .forEach(
            month ->
                exports.file(
                    "hr/" + YearMonth.of(2023, 1).plusMonths(month) + ".csv",
                    "id,dept~1,A" + (month == 0 ? "~2,A" : "")));
    assertThat(trend("--from 2023-12-01 --to 2024-02-29", "turnover_12m"))
        .containsExactly("", "1.0000", "0.0000");
  }

  @Test
  void whatSnapshotsCannotTellIsRefused() {
    exports.file("hr/2024-01.csv", "id,dept~1,A");
    assertThat(count("--snapshots names --as-of 2024-01-30").refusal()).contains("2024-01-31");
    assertThat(
            Run.of(
                    "trend",
                    "--employees",
                    hr,
                    "--snapshots",
                    "names",
                    "--from",
                    "2024-01-01",
                    "--to",
                    "2024-02-29")
                .refusal())
        .contains("--from 2024-02-01");
    exports.file("hr/2024-02.csv", "id,dept");
    assertThat(count("--snapshots names").refusal())
        .contains("2024-02.csv", "--allow-empty-snapshots");
    assertThat(Exports.counts(count("--snapshots names --allow-empty-snapshots"))).isEqualTo("A=0");
    exports.file("hr/latest.csv", "id,dept~1,A");
    assertThat(count("--snapshots names").refusal()).contains("latest.csv has no date");
  }

  /** So many people, spread over departments, whose rows end in {@code rest}. */
  private static String staff(int people, String rest) {
    return IntStream.range(0, people)
        .mapToObj(id -> "~" + id + ",D" + id % 3 + rest)
        .collect(joining());
  }

  @ParameterizedTest
  @CsvSource({"14,9,1,true", "14,9,3,true", "15,10,3,false", "5,1,1,false"})
  void aSnapshotThatLacksOverAThirdAndFivePeopleIsAskedAbout(
      int before, int after, int parallelism, boolean isAsked) {
    exports.file("hr/2024-01.csv", "id,dept" + staff(before, ""));
    exports.file("hr/2024-02.csv", "id,dept" + staff(after, ""));
    exports.file("hr/2024-03.csv", "id,dept" + staff(before, ""));
    String options = "--snapshots names -D headcount.slice-size=20 -p " + parallelism;
    if (isAsked) {
      assertThat(count(options).refusal())
          .contains(
              "2024-02.csv: the snapshot of 2024-02-29 lacks 5 of the 14",
              "--allow-empty-snapshots")
          .doesNotContain("2024-03.csv");
    }
    assertThat(count(options + (isAsked ? " --allow-empty-snapshots" : "")).result())
        .contains("D2");
  }

  @Test
  void aColumnOfSnapshotsIsComparedWhateverIsFilteredOut() {
    exports.file("hr/all.csv", "id,dept,Month" + staff(9, ",2024-01") + staff(1, ",2024-02"));
    String options = "--snapshots Month --only dept=D0";
    assertThat(count(options).refusal()).contains("all.csv", "2024-02-29 lacks 8 of the 9");
    assertThat(DryRun.of("--employees", hr, Exports.words(options)).said())
        .isEqualTo("EMPTY_SNAPSHOT");
  }

  @Test
  void whoeverIsKnownToHaveLeftIsNotLacking() {
    String header = "id,dept,Status,Exit Date~x,D0,Active,";
    exports.file("hr/2024-01.csv", header + staff(6, ",Active,2024-02-10"));
    exports.file("hr/2024-02.csv", header);
    assertThat(Exports.counts(count("--snapshots names"))).isEqualTo("D0=1 D1=0 D2=0");

    exports.file("hr/2024-01.csv", header + staff(6, ",Active,"));
    Path retired = exports.file("r.csv", "id,dept,date" + staff(6, ",2024-02-10"));
    assertThat(Exports.counts(count("--snapshots names --retired " + retired)))
        .isEqualTo("D0=1 D1=0 D2=0");

    exports.file("hr/2024-02.csv", header + staff(6, ",Terminated,"));
    exports.file("hr/2024-03.csv", header);
    assertThat(Exports.counts(count("--snapshots names"))).isEqualTo("D0=1 D1=0 D2=0");
  }

  @Test
  void listsWithNoIdsAreNotCompared() {
    exports.file("hr/2024-01.csv", "dept" + "~A".repeat(6));
    exports.file("hr/2024-02.csv", "dept" + "~A".repeat(7));
    assertThat(Exports.counts(count("--snapshots names --id-column none"))).isEqualTo("A=7");
  }

  @Test
  void theSummaryWarnsThatASkippedRowIsALeaver() {
    exports.file("hr/2024-01.csv", "id,dept~1,A~2,A");
    exports.file("hr/2024-02.csv", "id,dept~1,A~2,#REF!");
    assertThat(count("--snapshots names --skip-bad-rows").err()).contains("may show as a leaver");
  }

  @Test
  void aTableMayHoldSnapshots() {
    Path tables =
        exports.file(
            "t.sql",
            "CREATE TEMPORARY VIEW staff AS SELECT * FROM (VALUES (DATE '2024-01-31', 1, 'A'), (DATE '2024-01-31', 2, 'A'), (DATE '2024-02-29', 1, 'A')) AS t(taken, id, dept)");
    assertThat(
            Exports.counts(
                Run.of(
                    "count",
                    "--tables",
                    tables,
                    "--employees",
                    "table:staff",
                    "--snapshots",
                    "taken")))
        .isEqualTo("A=1");
  }

  @Test
  void anEventLogBooksALeaverOnTheEventsDay() {
    exports.file(
        "hr/log.csv",
        "사번,발령구분,발령일,부서,사유~1,입사,2020-01-06,A,~1,승진,2021-01-01,,~1,퇴사,2024-03-31,,자진~2,입사,2020-01-06,A,~2,전보,2024-02-01,B,");
    Run run =
        Run.of(
            "trend",
            "--employees",
            hr,
            "--from",
            "2024-01-01",
            "--to",
            "2024-03-31",
            "--by",
            "quarter",
            "--voluntary",
            "사유=자진");
    assertThat(
            Exports.cells(
                run.result(), "dept", "opening", "left", "voluntary", "moved_out", "closing"))
        .containsExactly("A 2 1 1 1 0", "B 0 0 0 0 1");
  }

  @Test
  void aChangeOfPayOrDataBringsNoLeaverBack() {
    String log =
        "id,Action,Effective Date,dept"
            + "~1,Hire,2020-01-06,A~1,Termination,2021-01-01,~1,Pay Change,2021-01-01,"
            + "~2,Hire,2020-01-06,B~2,Termination,2021-01-01,~2,Data Change,2021-02-01,"
            + "~3,Hire,2020-01-06,C~3,Termination,2021-01-01,~3,Pay Change,2022-01-01,~3,Rehire,2022-01-01,"
            + "~4,Pay Change,2020-01-06,D";
    assertThat(Exports.counts(exports.count(log, ""))).isEqualTo("A=0 B=0 C=1 D=1");
  }

  @Test
  void anEventKeepsEachFilteredColumnThatItLeavesEmpty() {
    String log =
        "id,Action,Effective Date,dept,Type,Site"
            + "~1,Hire,2020-01-06,A,Staff,Oslo~1,Transfer,2021-01-01,,,Rome"
            + "~2,Hire,2020-01-06,B,Temp,Oslo~2,Promotion,2021-01-01,,Staff,"
            + "~3,Hire,2020-01-06,C,Temp,Lima~3,Promotion,2021-01-01,,Staff,~3,Transfer,2021-01-01,,,Oslo"
            + "~4,Hire,2020-01-06,A,Temp,Oslo~4,Transfer,2021-01-01,,,Rome";
    assertThat(Exports.counts(exports.count(log, "--only Type=Staff --only Site=Oslo,Rome")))
        .isEqualTo("A=1 B=1 C=1");
  }

  @Test
  void theEventOfLeavingSaysWhy() {
    Path log =
        exports.file(
            "log.csv",
            "id,Action,Effective Date,dept,Reason"
                + "~1,Hire,2024-01-08,A,Growth~1,Pay Change,2024-02-01,,Final~1,Termination,2024-02-01,,Dismissed"
                + "~2,Hire,2020-01-06,A,Growth~2,Termination,2024-03-01,,Moved");
    Path people = exports.folder().path("p.csv");
    Run.of(
            "trend",
            "--employees",
            log,
            "--people",
            people,
            Exports.words(
                "--from 2024-01-01 --to 2024-03-31 --voluntary Reason!=Dismissed --people-column Reason"))
        .result();
    assertThat(Exports.cells(contentOf(people.toFile()), "id", "movement", "voluntary", "Reason"))
        .containsExactly("1 hired 0 Growth", "1 left 0 Dismissed", "2 left 1 Moved");
  }

  @ParameterizedTest
  @CsvSource({"last-day", "first-day-gone"})
  void soDoesALeaversRowInASnapshotWhichNeedsNoWorkingTime(String rule) {
    String header = "id,dept,Exit Date,Reason,FTE";
    exports.file("hr/2024-01.csv", header + "~1,A,,,1~2,A,,,1");
    exports.file("hr/2024-02.csv", header + "~1,A,2024-02-10,Dismissed,~2,A,2024-02-29,Moved,1");
    for (String condition : List.of("Reason!=Dismissed", "Reason=Moved")) {
      assertThat(
              trend(
                  "--from 2024-02-01 --to 2024-02-29 --fte FTE --end-date "
                      + rule
                      + " --voluntary "
                      + condition,
                  "left",
                  "voluntary",
                  "closing_fte"))
          .containsExactly("2 1 0.00");
    }
  }

  @Test
  void aDateThatTheNextSnapshotPutsOffIsNoLeavingAndRehire() {
    String header = "id,dept,Hire Date,Exit Date";
    exports.file(
        "hr/2024-01.csv",
        header
            + "~1,extended,2020-01-06,2024-02-15~2,withdrawn,2020-01-06,2024-02-15~3,late,2024-02-10,~4,rehired,2020-01-06,2024-02-05");
    exports.file(
        "hr/2024-02.csv",
        header
            + "~1,extended,2020-01-06,2024-08-15~2,withdrawn,2020-01-06,~3,late,2024-03-10,~4,rehired,2024-02-20,");
    assertThat(trend("--from 2024-02-01 --to 2024-02-29", "dept", "hired", "left", "closing"))
        .containsExactly("extended 0 0 1", "late 0 0 0", "rehired 1 1 1", "withdrawn 0 0 1");
  }

  @Test
  void eventsOfOneDayThatDisagreeAreAConflict() {
    assertThat(
            exports
                .count(
                    "id,Action,Effective Date,dept~1,Hire,2020-01-06,A~1,Termination,2021-01-01,~1,Promotion,2021-01-01,",
                    "")
                .refusal())
        .contains("conflict");
  }
}
