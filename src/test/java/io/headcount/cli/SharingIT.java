package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.options.RecentDays;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Staff;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Results that are sent on, and jobs that are run again. */
class SharingIT extends InFolder {
  private static final String DIVISIONS =
      "id,Division,dept,Status~E1,North,Sales,Active~E2,North,Sales,Active~E3,South,Lab,Active~E4,South,Legal,Garden Leave";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      A A A B C C | A=3 (other)=3
      A A A A B B B C | A=4 (other)=4
      B B B A A A C | B=3 (other)=4
      A A A B B B | A=3 B=3
      A A A B | (other)=4
      A A A (other) (other) (other) B | A=3 (other)=4
      """)
  void smallGroupsArePooledUntilThePoolIsNotSmall(String departments, String counts) {
    assertThat(
            Exports.counts(
                exports.count(
                    "dept~" + departments.replace(' ', '~'), "--id-column none --min-group 3")))
        .isEqualTo(counts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      count --min-group 5 | fewer than 5 people in all
      count --min-group 0 | from 1
      count --min-group 2 --people ./p.csv | cannot go with --people
      count --min-group 2 --running | cannot go with --running
      count --min-group 2 --share dept=Lab | cannot go with --share
      trend --min-group 2 --sum id | cannot go with --sum
      count --min-group 3 --split-by Division --output ./r.csv | "North" has fewer than 3
      count --split-by Division | Name it with --output
      count --split-by Region --output ./r.csv | Region
      """)
  void whatWouldUndoItIsRefused(String command, String cause) {
    exports.file("e.csv", DIVISIONS);

    Run run = exports.run(command + " --left-when Status=Gone --employees ./e.csv");

    assertThat(run.status()).isNotZero();
    assertThat(run.err()).contains(cause);
    assertThat(root.toFile().list()).containsExactly("e.csv");
  }

  @Test
  void aGroupIsSmallIfFewPeopleHaveAValueForAMeasure() {
    exports.file("e.csv", "id,dept~1,A~2,A~3,A~4,B~5,B~6,B");
    exports.file("p.csv", "id,Pay~1,70~4,10~5,10~6,10");

    assertThat(
            exports
                .run("count ./e.csv --with ./p.csv --sum Pay --skip-bad-rows --min-group 3")
                .result())
        .isEqualTo("dept,count,sum_Pay\n(other),6,100.00\n");
  }

  @Test
  void aSecondJobsPayCannotBeHadFromASumAndAMean() {
    exports.file("e.csv", "id,dept,Primary,Pay~1,A,Y,10~2,A,Y,10~3,B,Y,10~4,B,Y,10~4,A,N,77");

    assertThat(
            exports
                .run("count ./e.csv --duplicates jobs --sum Pay --mean Pay --min-group 2")
                .refusal())
        .contains("or a second job");
  }

  @Test
  void aClosedUnitNeitherStopsTheOthersNorShowsInTheirPlan() throws IOException {
    exports.file(
        "in/e.csv", "id,Division,dept,End Date~1,North,A,~2,North,A,~3,Closed,B,2015-01-31");
    exports.file("in/plan.csv", "dept,plan~A,3~B,91");

    exports
        .run("count ./in/e.csv --split-by Division --min-group 2 --output ./pooled.csv")
        .result();
    exports
        .run("count ./in/e.csv --split-by Division --plan ./in/plan.csv --output ./r.csv")
        .result();

    assertThat(root.toFile().list())
        .contains("pooled-North.csv")
        .doesNotContain("pooled-Closed.csv");
    assertThat(Files.readString(root.resolve("r-North.csv")))
        .contains("A,2,3")
        .doesNotContain("91");
  }

  @Test
  void aTypedValueOfOthersStaysOutOfAReport() throws IOException {
    exports.file(
        "e.csv",
        "id,Division,dept,Status~1,North,A,Active~2,North,A,Active~3,South,Kiln,Active~4,South,B,Sabbatical");
    String count = "count ./e.csv --left-when Status=Sabbatical ";

    exports.run(count + "--only dept!=Kiln --min-group 2 --output ./pooled.html").result();
    exports.run(count + "--split-by Division --output ./r.html").result();

    assertThat(Files.readString(root.resolve("pooled.html"))).doesNotContain("Kiln");
    assertThat(Files.readString(root.resolve("r-North.html"))).doesNotContain("Sabbatical");
  }

  @Test
  void noValueLeadsOutOfTheFolderOrSharesAFile() {
    exports.file(
        "in/e.csv",
        "id,dept,Area~1,A,../Up~2,B,a/b~3,C,a_b~4,D,A:B~5,E,~6,F,north~7,F,North~8,F,North");

    exports.run("count ./in/e.csv --split-by Area --output ./r.csv").result();

    assertThat(root.toFile().list())
        .containsExactlyInAnyOrder(
            "in",
            "r-___Up.csv",
            "r-a_b.csv",
            "r-a_b-2.csv",
            "r-A_B-3.csv",
            "r-(none).csv",
            "r-North.csv");
    assertThat(folder.path("r-a_b.csv")).hasContent("dept,count\nC,1");
  }

  @Test
  void aSplitIsRefusedPastItsLimitAndWhereItWouldOverwriteItsInput() {
    exports.file(
        "e.csv",
        IntStream.rangeClosed(1, 501)
            .mapToObj(id -> id + ",A,v" + id)
            .collect(joining("~", "id,dept,Area~", "")));
    exports.file("r-North.csv", DIVISIONS);

    assertThat(exports.run("count ./e.csv --split-by Area --output ./x.csv").refusal())
        .contains("more than 500 values");
    assertThat(exports.run("count ./r-North.csv --split-by Division --output ./r.csv").refusal())
        .contains("would overwrite the input");
  }

  @ParameterizedTest
  @ValueSource(strings = {"r.html", "r.xlsx"})
  void aFilteredResultHoldsOnlyItsOwnStatusesAndNoId(String file) throws IOException {
    exports.file("e.csv", DIVISIONS + "~E1,North,Sales,Active");
    exports.file("gone.txt", "E2~E9999");

    exports
        .run(
            "count ./e.csv --retired ./gone.txt --left-when Status=Gone --only Division=North --title 'Q2 & more' --output ./"
                + file)
        .result();

    assertThat(Staff.textOf(folder.path(file)))
        .contains("Active", "Q2 &amp; more", "A person has left if Status is Gone.")
        .doesNotContain("Garden Leave", "E9999", ">E1<", "Rows read");
  }

  @Test
  void aReportStatesItsRulesWithTheUsersColumnNames() throws IOException {
    exports.file("e.csv", Staff.random(1, 40).csv());

    exports
        .run(
            "trend ./e.csv --from 2024 --to 2024 --dept-column Division --per age:40 --output ./r.html")
        .result();

    assertThat(Files.readString(folder.path("r.html")).replace("&quot;", "\""))
        .contains(
            "date of birth in column \"Birth Date\". A birthday that takes somebody into another band counts as a move.",
            "Column \"Start Date\" of the roster gives the start date.",
            "By Division")
        .doesNotContain("added by transforms", "By department");
  }

  @Test
  void aWorkbookHasTypedCellsInATable() throws IOException {
    exports.file("e.csv", "id,dept,start,Pay,Code~1,A,2025-01-13,1200.50,007");

    exports
        .run(
            "trend ./e.csv --from 2025-01 --to 2025-01 --output ./r.xlsx --people ./who.xlsx --people-column start --people-column Pay --people-column Code")
        .result();

    try (ReadableWorkbook book = new ReadableWorkbook(folder.path("who.xlsx").toFile())) {
      org.dhatim.fastexcel.reader.Row row = book.getFirstSheet().read().get(1);
      assertThat(row.getCellAsDate(0)).contains(LocalDate.of(2025, 1, 13).atStartOfDay());
      assertThat(row.getCellAsDate(4)).isEqualTo(row.getCellAsDate(0));
      assertThat(row.getCellAsNumber(5)).contains(new BigDecimal("1200.50"));
      assertThat(row.getCellAsString(6)).contains("007");
    }
    assertThat(Staff.textOf(folder.path("r.xlsx")))
        .contains("displayName=\"Counts\"", "<v>45658")
        .doesNotContainPattern("rgb=\"\\w{1,7}\"");
  }

  @ParameterizedTest
  @Tag("external")
  @CsvSource({
    "2000, '', who.xlsx, <tablePart",
    "130000, '', who.xlsx, <autoFilter",
    "2000, --split-by dept, who-A.xlsx, <autoFilter"
  })
  void aLongListOfPeopleIsWholeInAWorkbook(int people, String split, String name, String element)
      throws IOException {
    String roster =
        IntStream.range(0, people)
            .mapToObj(id -> "E" + id + ",A,B")
            .collect(joining("~", "id,dept,name~", ""));
    Path list = folder.path(name);

    exports
        .count(
            roster,
            "--people-column name " + split,
            "--people",
            folder.path("who.xlsx"),
            "--output",
            folder.path("o.csv"))
        .result();

    try (ReadableWorkbook book = new ReadableWorkbook(list.toFile())) {
      assertThat(book.getFirstSheet().read()).hasSize(people + 1);
    }
    try (ZipFile parts = new ZipFile(list.toFile())) {
      assertThat(parts.getInputStream(parts.getEntry("xl/worksheets/sheet1.xml")))
          .asString(StandardCharsets.UTF_8)
          .contains(element);
    }
  }

  @Test
  void aValueThatIsPooledSomewhereIsNotAddedUpOverDepartments() throws IOException {
    String roster =
        "id,dept,Gender,end_date~1,A,F,~2,A,F,~3,A,M,~4,A,M,~5,B,F,~6,B,F,~7,B,M,~8,A,X,2020-01-31";
    Path report = folder.path("r.html");
    Path book = folder.path("r.xlsx");
    Path rows = folder.path("r.csv");

    exports
        .count(
            roster,
            "--per Gender --min-group 2",
            "--output",
            report,
            "--output",
            book,
            "--output",
            rows)
        .result();

    assertThat(rows).content().contains("A,F,2", "B,(other),3").doesNotContain(",X,");
    assertThat(report).content().contains(">A · F<", ">B · (other)<").doesNotContain(">F<");
    try (ReadableWorkbook read = new ReadableWorkbook(book.toFile())) {
      assertThat(read.findSheet("Overview").orElseThrow().read())
          .map(
              row ->
                  row.stream()
                      .map(cell -> cell == null ? "" : cell.getText())
                      .collect(joining(",")))
          .contains("A,0,2,2,4", "B,3,,,3", "Total,3,,,7");
    }
  }

  @Test
  void theCommandLineOverrulesAFileOfOptions() {
    exports.file("e.csv", "id,dept,Site~1,Schüler,Oslo~2,B,Oslo");
    folder.bytes(
        "job.txt",
        "\uFEFF--dept-column dept --totals # saved\n--only \"dept=Schüler\" --format=json"
            .getBytes(StandardCharsets.UTF_16LE));

    assertThat(
            exports
                .run("count ./e.csv --dept-column Site --options ./job.txt --totals --format csv")
                .result())
        .isEqualTo("dept,count\nOslo,1\n(all),1\n");
    assertThat(exports.run("count ./e.csv --options ./none.txt").err()).contains("cannot be read");
  }

  @ParameterizedTest
  @CsvSource({
    "last-month, 1, 2024-02-01, 2024-02-29",
    "last-quarter, 1, 2023-10-01, 2023-12-31",
    "last-year, 1, 2023-01-01, 2023-12-31",
    "last-year, 4, 2022-04-01, 2023-03-31",
    "last-quarter, 2, 2023-11-01, 2024-01-31"
  })
  void recentDaysMoveWithTheCalendar(String word, int yearStarts, String first, String last) {
    Settings given =
        new Settings(
            List.of(
                Setting.YEAR_STARTS.to(yearStarts),
                Setting.FROM.to(word),
                Setting.TO.to(word),
                Setting.AS_OF.to(word)));

    assertThat(RecentDays.resolved(given, LocalDate.of(2024, 3, 31)).given())
        .extracting(Option::value)
        .endsWith(first, last, last);
  }
}
