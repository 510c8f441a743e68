package io.headcount.cli;

import static io.headcount.read.xlsx.TinyWorkbook.date;
import static io.headcount.read.xlsx.TinyWorkbook.number;
import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.xlsx.TinyWorkbook;
import io.headcount.rules.ProblemKind;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export can tell, by the day on which it was made and by what it leaves out. */
class ExportDayIT extends InFolder {

  private static final String STAFF =
      "id,dept,Status,Hire Date,Exit Date~1,A,Active,2020-01-06,~2,A,Active,2020-01-06,2025-12-31";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          staff_2025-11-30.csv  |                            |
          staff 30.11.2025.csv  |                            |
          Q4_staff_2025-11-30.csv | |
          staff20251130.csv     |                            |
          staff.csv             | Staff as of 30/11/2025~    |
          staff_2020-01-01.csv  |                            | --exported 2025-11-30
          """)
  void statusesAreJudgedOnTheDayOfTheExport(String name, String title, String options) {
    exports.file(name, Objects.toString(title, "") + STAFF);

    Run run =
        exports.run("count './" + name + "' --as-of 2026-01-31 " + Objects.toString(options, ""));

    assertThat(Exports.counts(run)).isEqualTo("A=1");
    assertThat(run.err()).contains("Exported: 2025-11-30; later days show only what was scheduled");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          staff_2025-11.csv               |
          staff_03.04.2025.csv            |
          staff_2025-01-01_2025-11-30.csv |
          staff_2099-11-30.csv            |
          staff_2025-11-30.csv            | ~3,A,Active,2026-04-01,
          staff_2025-11-30.csv            | ~3,A,Terminated,2020-01-06,2025-12-15
          """)
  void aNameDatesNothingIfItIsUnsureOrARowIsLater(String name, String row) {
    exports.file(name, STAFF + Objects.toString(row, ""));

    assertThat(exports.run("count ./" + name + " --as-of 2026-01-31").refusal())
        .contains(ProblemKind.ENDED_BUT_PRESENT.label());
  }

  @Test
  void anAgreedHireDoesNotContradictTheDayOfTheExport() {
    exports.file("staff_2025-11-30.csv", STAFF + "~3,A,Pre-Hire,2026-06-01,");

    assertThat(exports.run("count ./staff_2025-11-30.csv").err()).contains("Exported: 2025-11-30");
  }

  @ParameterizedTest
  @CsvSource({"Original Hire Date,Start Date", "Hire Date,Most Recent Hire Date"})
  void aRehireCountsFromTheLatestHireUnderAnyNames(String first, String latest) {
    Run run =
        exports.count(
            "id,dept,%s,%s~1,A,2015-01-05,2022-03-01".formatted(first, latest),
            "--as-of 2020-06-30");

    assertThat(Exports.counts(run)).isEqualTo("A=0");
    assertThat(run.err()).contains("Rehires: 1 person has an earlier date in \"" + first);
  }

  @Test
  void aSwapInOneColumnHoldsForTheOthersThatFitIt() throws IOException {
    String cells =
        rows(
            row(text("id"), text("dept"), text("Hire Date"), text("Exit Date")),
            row(number("1"), text("A"), text("25/03/2020"), date("45666")));
    Path book = new TinyWorkbook().sheet("Staff", cells).write(root.resolve("e.xlsx"));

    assertThat(DryRun.of("--employees", book, "--as-of", "2025-06-30").said())
        .isEqualTo("SWAPPED_DATE");
    assertThat(
            DryRun.of("--employees", book, "--as-of", "2025-06-30", "--excel-dates", "swap").said())
        .isEqualTo("A=1");
  }

  @Test
  void aPageWithAFreshLinkIsStillTheSamePage() {
    String page = "{\"total\":2,\"next\":\"/staff?token=%s\",\"data\":[{\"id\":1,\"dept\":\"A\"}]}";
    exports.file("api/1.json", page.formatted("a"));
    exports.file("api/2.json", page.formatted("b"));

    assertThat(exports.run("count ./api").refusal()).contains("is a page of a longer list");
  }

  @Test
  void aReportMarksTheDaysAfterTheExport() throws IOException {
    exports.file("staff_2025-11-30.csv", STAFF);

    exports
        .run("trend ./staff_2025-11-30.csv --from 2025-10 --to 2025-12 --output ./r.html")
        .result();

    assertThat(Files.readString(root.resolve("r.html")))
        .contains(
            "2025-10 to 2025-12 (scheduled)",
            "Days after 30 November 2025, the day of the export, are scheduled");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~3,A,2024-06-03 | --as-of 2016-06-30                       | UNDATED_ON_PAST_DAY
          ~3,A,2024-06-03 | --as-of 2016-06-30 --skip-bad-rows       | A=1
          ~3,A,2024-06-03 | --as-of 2024-03-31                       | A=1
          ~3,A,2024-06-03 | --as-of 2014-06-30                       | A=0
          ~3,A,2015-01-05 | --as-of 2016-06-30                       | A=2
          ~3,A,2015-01-05 | --as-of 2016-06-30 --exported 2024-06-30 | UNDATED_ON_PAST_DAY
          """)
  void anUndatedRetireIdTellsNothingOfADayLongBefore(String row, String options, String said) {
    String roster = "id,dept,Hire Date~1,A,2015-01-05~2,A,2015-01-05" + row;

    assertThat(exports.tried(roster, options, "--retired", exports.file("gone.txt", "2")).said())
        .isEqualTo(said);
  }

  @Test
  void anAgeAsANumberHoldsForAYear() {
    String roster = "id,dept,Hire Date,Age~1,A,2015-01-05,31~2,A,2024-06-03,25";

    assertThat(exports.count(roster, "--per age:30 --as-of 2023-06-03").result())
        .contains("30 or more,1");
    for (String options :
        List.of(
            "age:30 --as-of 2023-06-02",
            "Age:30 --as-of 2023-06-02",
            "age:30 --as-of 2024-06-30 --exported 2025-07-01")) {
      assertThat(exports.count(roster, "--per " + options).refusal()).contains("date of birth");
    }
    assertThat(exports.run("trend ./e.csv --per age:30 --from 2023 --to 2024").refusal())
        .contains("date of birth");
  }

  @Test
  void rehiresAreNamedAndNoComparisonSpansTheirEarlierEmployment() throws IOException {
    String staff =
        "id,dept,Original Hire Date,Hire Date,Exit Date~1,A,2015-01-05,2015-01-05,~3,A,2015-01-05,2015-01-05,2016-05-13~2,A,2015-01-05,";
    String trend = "trend ./e.csv --from 2025 --to 2025 --by year --output ./r.html";

    exports.file("e.csv", staff + "2025-03-03,");
    assertThat(exports.run(trend).err())
        .contains("Rehires: 1 person has an earlier date in \"Original Hire Date\"");
    assertThat(Files.readString(root.resolve("r.html")))
        .contains("Rehires: 1 person", "data-says=\"earlier_left\">–<");

    exports.file("e.csv", staff + "2019-03-04,");
    exports.run(trend).result();
    assertThat(Files.readString(root.resolve("r.html"))).contains("data-says=\"earlier_left\">0<");

    exports.file("e.csv", staff + "2025-03-03,~2,A,2015-01-05,2015-01-05,2024-05-31");
    assertThat(exports.run(trend).err()).doesNotContain("Rehires");
  }

  @Test
  void theSummaryNamesTheOnlyColumnOfLeaversThatIsSetAside() {
    String roster = "id,dept,Status,Exit Date~1,A,Active,~2,A,Terminated,2020-01-31";

    assertThat(exports.count(roster, "--status-column none --end-column none").err())
        .contains(
            "Leavers: --end-column none sets aside column \"Exit Date\", and --status-column none sets aside column \"Status\", in which 1 row says");
    assertThat(exports.count(roster, "--status-column none").err()).doesNotContain("sets aside");
    assertThat(
            exports.count("id,dept,Status,Exit Date~1,A,Terminated,", "--status-column none").err())
        .contains("Leavers: --status-column none sets aside");
  }

  @Test
  void aFileDoesNotTakeItsOrderOfDayAndMonthFromAnother() {
    exports.file("hr/uk.csv", "id,dept,Hire Date~2,UK,01/09/2024");
    exports.file("hr/us.csv", "id,dept,Hire Date~1,US,12/25/2023");

    assertThat(exports.run("count ./hr --as-of 2024-06-30").refusal())
        .contains("uk.csv", "--date-order");
    assertThat(Exports.counts(exports.run("count ./hr --as-of 2024-06-30 --date-order dmy")))
        .isEqualTo("UK=0 US=1");
  }

  /** 45666 is 9 January 2025, and 45677 is 20 January. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          45666 | 25/03/2025 | --as-of 2025-06-30                    | SWAPPED_DATE
          45666 | 25/03/2025 | --as-of 2025-06-30 --excel-dates swap | A=1
          45666 | 25/03/2025 | --as-of 2025-06-30 --excel-dates keep | A=3
          45666 | 25/03/2025 | --as-of 2025-12-31                    | A=3
          45677 | 25/03/2025 | --as-of 2025-06-30 --excel-dates swap | A=3
          45666 | 2025-03-02 | --as-of 2025-06-30                    | A=3
          """)
  void datesThatExcelHasHalfSwappedAreAskedAbout(
      String serial, String other, String options, String said) throws IOException {
    String cells =
        rows(
            row(text("id"), text("dept"), text("Hire Date")),
            row(number("1"), text("A"), date("45666")),
            row(number("2"), text("A"), date(serial)),
            row(number("3"), text("A"), text(other)));
    Path book = new TinyWorkbook().sheet("Staff", cells).write(root.resolve("e.xlsx"));

    assertThat(DryRun.of("--employees", book, Exports.words(options)).said()).isEqualTo(said);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"total\":4",
        "\"meta\":{\"totalNumber\":4}",
        "\"total\":4,\"next\":\"/staff?page=2\""
      })
  void aPageThatIsSavedTwiceDoesNotMakeUpForAnother(String paging) {
    String page =
        "{" + paging + ",\"data\":[{\"id\":1,\"dept\":\"A\"},{\"id\":2,\"dept\":\"%s\"}]}";
    exports.file("api/1.json", page.formatted("A"));
    exports.file("api/2.json", page.formatted(paging.contains("next") ? "B" : "A"));

    assertThat(exports.run("count ./api").refusal()).contains("is a page of a longer list");
  }
}
