package io.headcount.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Browser;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** What a reader looks for first in a report, and takes away from it. */
@EnabledIfSystemProperty(named = "headcount.chromium", matches = ".+")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("external")
class ReportForReadersIT {
  private static final String FIRST_TILE = ".tile:first-child > :not(h2)";
  private static final String NAMES =
      """
      id,dept,start,end,fte
      1,=1+1,2020-01-01,,0.5
      2,=1+1,2020-01-01,,1
      3,=1+1,2020-01-01,2024-06-15,1
      4,007,2020-01-01,,1
      """;

  private final Browser browser = new Browser();
  private Path root = Path.of("");

  @BeforeEach
  void reset(@TempDir Path folder) {
    root = folder;
    browser.reset();
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @AfterAll
  void closeBrowser() {
    browser.close();
  }

  @Test
  void aTrendPastTodayLeadsWithTodaysCountForEveryChoice() {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    String roster =
        String.join(
            "\n",
            "id,dept,start,end,fte",
            "1,A,2010-01-01,,0.5",
            "2,A,2010-01-01," + today.plusDays(2) + ",0.25",
            "3,A," + today.plusDays(3) + ",,1",
            "4,A," + today.plusDays(3) + ",,1",
            "5,B,2010-01-01,,1",
            "6,B,2010-01-01," + today.minusDays(1) + ",1",
            "7,B,2010-01-01,2012-01-01,1");
    int year = today.getYear();
    open("trend", roster, "--fte", "fte", "--by", "year", "--from", year - 2, "--to", year + 2);
    assertThat(browser.texts(FIRST_TILE))
        .contains("3", "1.75 FTE", "4 scheduled for 31 December " + (year + 2))
        .noneMatch(line -> line.contains("a year earlier"));
    browser.choose("year", Integer.toString(year + 1));
    assertThat(browser.texts(FIRST_TILE)).contains("3", "down 1 from 4 a year earlier");
    assertThat(column("dept", 2)).containsExactly("2", "1");
    browser.choose("dept", "A");
    browser.choose("year", Integer.toString(year + 2));
    assertThat(browser.texts(FIRST_TILE)).contains("2", "0.75 FTE");
    browser.choose("year", Integer.toString(year - 2));
    assertThat(browser.texts(FIRST_TILE))
        .contains("on 31 December " + (year - 2))
        .noneMatch(line -> line.contains("scheduled"));
  }

  @Test
  void filtersAndSkippedRowsStandBesideTheHeadlineOnPaperToo() {
    open(
        "trend",
        "id,dept,site,start\n1,A,Oslo,2020-01-01\n2,A,Lyon,2020-01-01\n3,A,Rome,2020-01-01\n4,A,Oslo,2020-13-45",
        List.of("--only", "site=Oslo", "--only", "site=Lyon", "--skip-bad-rows"),
        List.of("--from", "2024-01", "--to", "2024-02"));
    browser.media("print");
    assertThat(browser.texts("#chosen"))
        .containsExactly("Only where site is Oslo or Lyon · 2024-01 to 2024-02");
    assertThat(browser.texts(".tiles + #caveats li"))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("Some rows of the roster were skipped"),
            line -> assertThat(line).startsWith("Nothing in the input says who has left"),
            line -> assertThat(line).startsWith("Turnover is not known"),
            line -> assertThat(line).startsWith("Moves are not known"));
    browser.scripts(false);
    browser.driver().navigate().refresh();
    assertThat(browser.texts("#chosen")).containsExactly("Only where site is Oslo or Lyon");
  }

  @Test
  void eachStatusHasItsMeaningAndItsPeopleOrRows() {
    String roster = "id,dept,status\n1,A,Active\n2,A,Active\n3,A,Terminated\n";
    open("count", roster);
    assertThat(browser.texts("[data-table=statuses] :is(th, td)"))
        .containsExactly(
            "Status",
            "Meaning",
            "People",
            "Active",
            "Employed: counted, within any dates of starting and leaving",
            "2",
            "Terminated",
            "Has left: counted only up to a date of leaving",
            "1");
    open("count", roster + "1,A,Active");
    assertThat(browser.rows("[data-table=statuses]").get(0)).containsEntry("Rows", "3");
  }

  @Test
  void ratesSortAndCopyByTheirValueAndASmallBaseComesLast() {
    // The first two rates both show as 0.1%.
    String roster =
        Stream.of("Less 1000", "More 900", "Tiny 2")
            .map(group -> group.split(" ", -1))
            .flatMap(
                group ->
                    IntStream.rangeClosed(0, Integer.parseInt(group[1]))
                        .mapToObj(
                            id ->
                                group[0]
                                    + id
                                    + ","
                                    + group[0]
                                    + ",2020-01-01,"
                                    + (id == 0 ? "2024-01-15" : "")))
            .collect(joining("\n", "id,dept,start,end\n", ""));
    open("trend", roster, "--from", "2024", "--to", "2024");

    browser.find("[data-table=dept] [data-statistic=turnover_12m] button").click();
    assertThat(column("dept", 1)).containsExactly("More", "Less", "Tiny");
    browser.find("[data-table=dept] [data-statistic=turnover_12m] button").click();
    assertThat(column("dept", 1)).containsExactly("Less", "More", "Tiny");
    browser.find("[data-table=dept] .copy").click();
    assertThat(browser.pasted("text/plain")).contains("\t0.001\n", "\t0.001111");
  }

  @Test
  void measuresFollowAChoiceAndTheFocusIsKept() {
    open(
        "count",
        "id,dept,Pay,Gender,fte\n1,A,999999999999.01,F,1\n2,A,-0.5,M,1\n3,B,-7.005,F,0.5",
        "--sum",
        "Pay",
        "--mean",
        "Pay",
        "--share",
        "Gender=F",
        "--fte",
        "fte");

    browser.choose("dept", "B");
    assertThat(browser.texts(".tile b")).startsWith("1", "0.50", "-7.01", "-7.01", "100.0%");
    browser.find("#choices button").click();
    assertThat(browser.texts(".tile b"))
        .startsWith("3", "2.50", "999,999,999,991.51", "333,333,333,330.50", "66.7%");
    assertThat(browser.texts(":focus")).containsExactly("Everybody");
    browser.find("#to-making").click();
    assertThat(browser.texts("#making:focus")).hasSize(1);
  }

  @Test
  void theDifferenceOfTwoNamedFilesIsInViewOnAPhone() {
    open(
        "compare", NAMES, "--against", new Folder(root).file("the payroll of December.csv", NAMES));
    browser.width(390);

    assertThat(browser.texts("[data-table=groups] th"))
        .contains("Only in the payroll of December.csv");
    assertThat(browser.number("document.querySelector('td.main').getBoundingClientRect().right"))
        .isLessThanOrEqualTo(390);
  }

  @Test
  void aDepartmentThatAllHaveLeftIsCalledEmpty() {
    open("count", "id,dept,status\n1,A,Active\n2,B,Terminated");
    assertThat(browser.texts(".tile:last-child > *"))
        .containsExactly("Departments", "2", "1 of them empty");
  }

  @Test
  void aTableCopiesAsCleanNumbersAndNoNameIsAFormula() {
    open("trend", NAMES, "--fte", "fte", "--from", "2024", "--to", "2024");
    String first = "'=1+1\t2\t1.50\t3\t0\t0\t1\t0\t2\t1 of 2.4";
    browser.find("[data-table=dept] .copy").click();
    assertThat(browser.pasted("text/plain").lines()).hasSize(3).contains(first);
    assertThat(browser.pasted("text/html"))
        .containsPattern("@[^<>]*>007<")
        .contains("x:num=\"1.50\"");

    browser
        .driver()
        .executeScript(
            "getSelection().selectAllChildren(document.querySelector('tbody tr')); document.execCommand('copy')");
    assertThat(browser.pasted("text/plain").lines()).containsExactly(first);
  }

  @Test
  void aTableDownloadsWithNumbersAsNumbersAndTextAsText() throws IOException {
    open("trend", NAMES, "--fte", "fte", "--from", "2024", "--to", "2024");
    Path book = browser.download("[data-table=dept] .save", root);
    try (FileSystem parts = FileSystems.newFileSystem(book)) {
      assertThat(Files.readString(parts.getPath("xl/sheet.xml")))
          .containsSubsequence(
              ">=1+1</t>",
              "<v>2</v>",
              "<v>1.50</v>",
              ">1 of 2.4</t>",
              ">007</t>",
              ">Everybody · 2024-01 to 2024-12</t>")
          .doesNotContain("<f>");
    }
    browser.find("#grid .copy").click();
    assertThat(browser.pasted("text/plain")).contains("007" + "\t0".repeat(13));
  }

  @Test
  void aChartSavesAsAPictureThatNamesTheChoice() throws IOException {
    open("trend", NAMES, "--from", "2024", "--to", "2024");
    browser.choose("dept", "007");
    browser
        .driver()
        .executeScript(
            "window.written = []; const pen = CanvasRenderingContext2D.prototype, write = pen.fillText; pen.fillText = function (...all) { written.push(all[0]); write.apply(this, all); }");
    Path file = browser.download("figure .save", root);
    assertThat(String.valueOf(browser.driver().executeScript("return written")))
        .contains("Head count over time", "Department: 007 · 2024-01 to 2024-12");
    assertThat(file).hasFileName("Head count over time - Department 007 2024-01 to 2024-12.png");
    BufferedImage picture = ImageIO.read(file.toFile());
    assertThat(picture.getWidth()).isEqualTo(1800);
  }

  @Test
  void aPlanOfDepartmentsStandsBesideBandsInTheirOwnOrder() {
    String roster =
        "id,dept,pay,start\n1,A,5,2020-01-01\n2,A,200,2020-01-01\n3,A,300,2020-01-01\n4,B,50,2020-01-01";
    Path plan = new Folder(root).file("plan.csv", "dept,headcount", "A,2", "B,3", "C,4");
    List<Object> options = List.of("--per", "pay:20,100", "--plan", plan, "--totals");
    for (List<String> span :
        List.of(List.<String>of(), List.of("--from", "2024-01", "--to", "2024-02"))) {
      open(span.isEmpty() ? "count" : "trend", roster, options, span);
      String table = span.isEmpty() ? "dept" : "plan.dept";
      assertThat(browser.rows("[data-table='" + table + "']"))
          .extracting(
              row -> row.get("Department") + " " + row.get("Plan") + " " + row.get("Variance"))
          .containsExactly("A 2 +1", "B 3 -2", "C 4 -4");
      assertThat(column("per.pay", 1))
          .containsExactly("under 20", "20 to under 100", "100 or more");
      assertThat(browser.texts("[data-says=count], [data-says=variance]"))
          .containsExactly("4", "-5");
      browser.choose("dept", "A");
      assertThat(browser.texts("[data-says=variance]")).containsExactly("+1");
      browser.choose("per.pay", "under 20");
      assertThat(browser.texts("[data-says=count], [data-says=variance]"))
          .containsExactly("1", "–");

      browser.scripts(false);
      browser.driver().navigate().refresh();
      assertThat(browser.texts("[data-says=count], [data-says=variance]"))
          .containsExactly("4", "-5");
      assertThat(column("per.pay", 1))
          .containsExactly("under 20", "20 to under 100", "100 or more");
      browser.scripts(true);
    }
  }

  @Test
  void aComparisonHasAHeadlineWithItsExactFte() {
    Path second =
        new Folder(root)
            .file("payroll.csv", "id,dept,hours", "1,A,12", "2,C,12", "4,C,36", "5,C,36");
    open(
        "compare",
        "id,dept,hours\n1,A,12\n2,B,12\n3,C,12",
        "--fte",
        "hours",
        "--full-time",
        36,
        "--against",
        second);
    assertThat(browser.texts(".tile b, .tile p"))
        .containsExactly("3", "1.00 FTE", "4", "2.67 FTE", "1", "2", "1");
    assertThat(column("groups", 1)).containsExactly("C", "B", "A");
    assertThat(column("groups", 4)).containsExactly("+2", "-1", "0");
  }

  private void open(String command, String roster, Object... options) {
    Path report = root.resolve("report.html");
    Run.of(
            command,
            new Folder(root).file("staff.csv", roster),
            List.of(options),
            "--output",
            report)
        .result();
    browser.open(report.toUri().toString());
  }

  private List<String> column(String table, int place) {
    return browser.texts("[data-table='" + table + "'] td:nth-child(" + place + ")");
  }
}
