package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Watching;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One person in several rows: gaps that are no leaving, concurrent jobs, and absences. */
class GapsAndJobsIT extends InFolder {

  private static final String YEAR = " --from 2025 --to 2025 --by year ";

  private List<String> moves(String input) {
    return Exports.cells(
        exports.run("trend " + input + YEAR).result(),
        "dept",
        "opening",
        "hired",
        "moved_in",
        "left",
        "moved_out",
        "closing");
  }

  /** 30 May 2025 is a Friday. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,dept,start,end~1,A,2020-01-06,2025-05-30~1,A,2025-06-02,                                |              | 0
          id,dept,start,end~1,A,2020-01-06,2025-05-30~1,A,2025-06-02,                                | --max-gap 0  | 1
          id,dept,start,end~1,A,2020-01-06,2025-05-30~1,A,2025-06-02,                                | --max-gap 1  | 1
          id,dept,start,end~1,A,2020-01-06,2025-05-29~1,A,2025-06-02,                                |              | 1
          id,dept,start,end~1,A,2020-01-06,2025-05-27~1,A,2025-05-30,                                |              | 1
          id,dept,start,end~1,A,2020-01-06,2025-06-30~1,A,2025-09-01,                                | --max-gap 62 | 0
          id,dept,start,end~1,A,2020-01-06,2025-06-30~1,A,2025-09-01,                                | --max-gap 61 | 1
          id,dept,Hire Date,Exit Date,Rehire Date~1,A,2020-01-06,2025-05-30,2025-06-02               |              | 0
          id,dept,Effective Date,Action~1,A,2020-01-06,Hire~1,,2025-05-31,Termination~1,,2025-06-02,Rehire |        | 0
          id,dept,Effective Date,Action~1,A,2020-01-06,Hire~1,,2025-05-30,Termination~1,,2025-06-02,Rehire |        | 1
          id,dept,Effective Date,Action~1,A,2020-01-06,Hire~1,,2025-05-30,Termination~1,,2025-06-02,Rehire | --end-date last-day | 0
          id,dept,hire_date,valid_from,valid_to~1,A,2020-01-06,2020-01-06,2025-05-30~1,A,2020-01-06,2025-06-02, |   | 0
          id,dept,start,end,EMPL_RCD~1,A,2020-01-06,2025-05-30,0~1,A,2025-06-02,,1                   |              | 0
          """)
  void aShortGapIsNoLeaving(String roster, String options, int leavers) {
    exports.file("e.csv", roster);

    assertThat(moves("./e.csv " + Objects.toString(options, "")))
        .containsExactly("A 1 %s 0 %s 0 1".formatted(leavers, leavers));
  }

  @Test
  void theEarlierRowLastsOverTheWeekendAlsoIfARetireIdEndsIt() {
    exports.file("gone.csv", "id,date~1,2025-05-30");
    exports.file("e.csv", "id,dept,start~1,A,2020-01-06~1,B,2025-06-02");

    assertThat(Exports.counts(exports.run("count ./e.csv --retired ./gone.csv --as-of 2025-06-01")))
        .isEqualTo("A=1 B=0");
    assertThat(moves("./e.csv --retired ./gone.csv"))
        .containsExactly("A 1 0 0 0 1 0", "B 0 0 1 0 0 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id,dept,FTE,Primary Job~1,A,0.7,N~1,B,0.3,Y                 | A=0 B=1
          id,dept,FTE,Primary Job~1,A,0.7,~1,B,0.3,Y                  | A=0 B=1
          id,dept,FTE~1,A,0.3~1,B,70%                                 | A=0 B=1
          id,dept,start,end~1,A,2021-01-04,~1,B,2020-01-06,           | A=0 B=1
          id,dept,start,end~1,A,2020-01-06,~1,B,2020-01-06,2090-01-31 | A=0 B=1
          id,dept~1,B~1,A                                             | A=0 B=1
          id,dept,status~1,A,Terminated~1,B,Active                    | A=0 B=1
          id,dept,start,end,Primary Job~1,A,2020-01-06,2021-01-29,Y~1,B,2020-01-06,,N | A=0 B=1
          id,dept,start,FTE~1,A,2020-01-06,0.5~1,C,2020-01-06,0.5~1,B,2022-01-03,0.2  | A=0 B=1 C=0
          """)
  void ofConcurrentJobsOneHasTheHead(String roster, String counts) {
    assertThat(exports.tried(roster, "--duplicates jobs").said()).isEqualTo(counts);
  }

  @Test
  void aConflictOffersConcurrentJobsWhoseWorkingTimesAddUp() {
    String roster = "id,dept,FTE~1,A,0.3~1,B,0.7~2,A,1";

    assertThat(exports.tried(roster, "").choosing("--duplicates jobs").said()).isEqualTo("A=1 B=1");
    assertThat(
            Exports.cells(
                exports.count(roster, "--duplicates jobs --fte FTE").result(), "count", "fte"))
        .containsExactly("1 1.30", "1 0.70");
  }

  @Test
  void theEndOfTheMainJobIsAMoveThatTheSummaryKnowsOf() {
    exports.file("e.csv", "id,dept,start,end,job no~1,A,2020-01-06,2025-03-31,1~1,B,2020-01-06,,2");

    for (String options : List.of("--duplicates jobs --job-column none", "--job-column 'job no'")) {
      assertThat(moves("./e.csv " + options)).containsExactly("A 1 0 0 0 1 0", "B 0 0 1 0 0 1");
      assertThat(exports.run("trend ./e.csv " + options + YEAR).err()).doesNotContain("Moves");
    }
  }

  @Test
  void eachSnapshotHasOneMainJob() {
    exports.file("s/2025-01.csv", "id,dept,FTE~1,A,0.4~1,B,0.6");
    exports.file("s/2025-02.csv", "id,dept,FTE~1,A,0.6~1,B,0.4");

    String count = "count ./s --snapshots names --duplicates jobs --as-of ";
    assertThat(Exports.counts(exports.run(count + "2025-01-31"))).isEqualTo("A=0 B=1");
    assertThat(Exports.counts(exports.run(count + "2025-02-28"))).isEqualTo("A=1 B=0");
  }

  @Test
  void aWatchPlacesConcurrentJobsAsACountDoes() throws Exception {
    Path roster = exports.file("roster/a.csv", "id,dept,FTE~1,A,0.3~1,B,0.7~2,A,1");

    try (Watching watch = new Watching("--employees", roster.getParent(), "--duplicates", "jobs")) {
      watch.awaitCounts(Map.of("A", 1L, "B", 1L));
      assertThat(watch.err()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"'', A 1 0 0 0 0 1", "--end-date last-day, A 1 1 0 1 0 1"})
  void aHireAndALeavingMayBeOnOneDay(String options, String expected) {
    exports.file(
        "e.csv",
        "EMPLID,EFFDT,EFFSEQ,ACTION,DEPTID~1,2025-04-15,0,HIR,A~1,2025-04-15,1,TER,A~2,2020-01-06,0,HIR,A");

    assertThat(moves("./e.csv " + options)).containsExactly(expected);
  }

  @Test
  void whoeverComesBackWithTheSameHireDateIsAskedAbout() {
    String stayer = "id,dept,Hire Date~1,A,2020-01-06";
    exports.file("s/2024-12.csv", stayer + "~2,A,2021-05-03~3,A,2021-05-03");
    exports.file("s/2025-01.csv", stayer);
    exports.file("s/2025-02.csv", stayer + "~2,B,2021-05-03~3,A,2025-02-10");
    String input = "./s --snapshots names --totals ";

    assertThat(exports.run("trend " + input + YEAR).refusal())
        .contains("1 time", "id \"2\"", "2025-01-31", "--returns absence", "--returns rehire");
    assertThat(moves(input + "--returns rehire")).last().isEqualTo("(all) 3 2 0 2 0 3");
    assertThat(moves(input + "--returns absence")).last().isEqualTo("(all) 3 1 1 1 1 3");
    assertThat(exports.run("count " + input + "--as-of 2025-01-31").result()).contains("(all),1");
    assertThat(exports.run("count " + input + "--as-of 2025-02-28 --output ./r.html").err())
        .contains("No history: 1 person came back");
  }

  @Test
  void aDoubtOfALaterSnapshotOrVersionReachesBack() {
    exports.file("s/2025-01.csv", "id,dept,Hire Date,D2~1,A,2020-01-06,~2,A,2020-01-06,");
    exports.file("s/2025-02.csv", "id,dept,Hire Date,D2~1,A,2020-01-06,2025-02-10~2,A,2020-01-06,");
    exports.file("n/2025-01.csv", "id,dept,Onboarding Date~1,A,2020-01-06");
    exports.file("n/2025-02.csv", "id,dept,Onboarding Date~1,A,2020-01-06~2,A,2025-02-10");
    String versions =
        "id,dept,hire_date,D2,valid_from,valid_to~1,A,2020-01-06,,2020-01-06,2025-03-01~1,A,2020-01-06,2025-02-10,2025-03-01,";

    assertThat(exports.run("count ./s --snapshots names --as-of 2025-02-20").refusal())
        .contains("--end-column D2");
    assertThat(Exports.counts(exports.run("count ./s --snapshots names --as-of 2025-02-10")))
        .isEqualTo("A=2");
    assertThat(exports.run("count ./n --snapshots names --as-of 2025-02-20").refusal())
        .contains("--start-column");
    assertThat(exports.tried(versions, "--as-of 2025-02-20").said()).isEqualTo("POSSIBLE_END");
    assertThat(exports.tried(versions, "--as-of 2025-02-10").said()).isEqualTo("A=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--job-column job", "--job-column none --duplicates jobs"})
  void ofThousandsOfOverlappingJobsTheFirstThatIsOpenHasTheHead(String options) {
    LocalDate first = LocalDate.parse("2010-01-01");
    String roster =
        IntStream.range(0, 2500)
            .mapToObj(
                job ->
                    "1,%s,%d,%s,%s,0.5"
                        .formatted(
                            job == 100 ? "Main" : "Other",
                            job,
                            first.plusDays(job),
                            first.plusDays(job + 2500)))
            .collect(joining("~", "id,dept,job,start_date,end_date,fte~", ""));
    Run run = exports.count(roster, options + " --fte fte --as-of " + first.plusDays(2600));
    assertThat(run.result()).isEqualTo("dept,count,fte\nMain,1,0.50\nOther,0,1199.50\n");
  }
}
