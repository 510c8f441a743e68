package io.headcount.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.headcount.testing.Await;
import io.headcount.testing.Browser;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The report as its readers use it, in headless Chromium, which .ci/run installs. */
@EnabledIfSystemProperty(named = "headcount.chromium", matches = ".+")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("external")
class ReportInBrowserIT {

  private static final String ALL = "(all)";
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)> & #=\\";
  private static final List<String> DEPARTMENTS =
      Stream.concat(
              Stream.of("인사 팀", "Café Société", HOSTILE, "W".repeat(90)),
              IntStream.range(0, 20).mapToObj(number -> "Team " + number))
          .toList();
  private static final List<String> TREND =
      List.of("trend", "--from", "2022-01-01", "--to", "2024-12-31", "--voluntary", "reason=Quit");
  private static final String BY_DEPARTMENT = "[data-table=dept]";
  private static final String BY_PERIOD = "[data-table=periods]";
  private static final String MOVEMENTS = "[data-table=movements]";

  /** The columns of trend's CSV that add up over a span, by their headings on the page. */
  private static final Map<String, String> FLOWS =
      Map.of(
          "Joined", "hired",
          "Moved in", "moved_in",
          "Left", "left",
          "Left by choice", "voluntary",
          "Moved out", "moved_out");

  private final Browser browser = new Browser();
  private Path root = Path.of("");
  private List<Map<String, String>> csv = List.of();

  @BeforeAll
  void makeReport(@TempDir Path folder) {
    root = folder;
    new Folder(root).file("staff.csv", "id,dept,site,start,end,hours,reason", roster());
    run(TREND, "--output", root.resolve("trend.html"));
    csv = table(run(TREND, "--totals", "--format", "csv"));
  }

  @BeforeEach
  void openReport() {
    browser.reset();
    browser.open(address("trend.html"));
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @AfterAll
  void closeBrowser() {
    browser.close();
  }

  @ParameterizedTest
  @CsvSource({"(all), (all)", "인사 팀, (all)", "Café Société, 서울"})
  void aChoiceHasTheFiguresOfItsRowsInTheCsv(String dept, String site) {
    browser.choose("dept", dept.equals(ALL) ? "All" : dept);
    browser.choose("per.site", site.equals(ALL) ? "All" : site);
    List<Map<String, String>> expected = csvRows(dept, site, "");
    assertThat(browser.rows(BY_PERIOD))
        .hasSize(36)
        .zipSatisfy(
            expected,
            (shown, row) -> {
              assertThat(shown)
                  .containsEntry("Period", cell(row, "period"))
                  .containsEntry("On last day", cell(row, "last_day_count"));
              assertThat(shown)
                  .containsEntry("FTE on last day", cell(row, "last_day_fte"))
                  .containsEntry("Average FTE", cell(row, "average_fte"));
              assertRate(cell(shown, "12-month turnover"), cell(row, "turnover_12m"));
              assertRate(cell(shown, "Period turnover"), cell(row, "turnover"));
              assertRate(cell(shown, "Period voluntary"), cell(row, "voluntary_turnover"));
            });
    assertThat(browser.rows(MOVEMENTS))
        .zipSatisfy(
            expected,
            (shown, row) -> {
              assertMovements(shown, List.of(row));
              assertThat(shown).containsEntry("FTE at end", cell(row, "closing_fte"));
              assertThat(
                      Long.parseLong(cell(shown, "At end"))
                          + Long.parseLong(cell(shown, "Left on last day")))
                  .hasToString(cell(row, "last_day_count"));
            });
    assertHeadline(expected);
  }

  @Test
  void aSpanChangesEveryFigureAndRanking() {
    browser.choose("year", "2023");
    assertHeadline(csvRows(ALL, ALL, "2023"));
    assertThat(browser.texts(BY_PERIOD + " td:first-child")).hasSize(12).startsWith("2023-01");
    assertThat(browser.rows(BY_DEPARTMENT))
        .hasSameSizeAs(DEPARTMENTS)
        .isSortedAccordingTo(Comparator.comparingLong(row -> -Long.parseLong(cell(row, "People"))))
        .allSatisfy(shown -> assertSpan(shown, csvRows(cell(shown, "Department"), ALL, "2023")));

    browser.find("#grid .all").click();
    assertThat(browser.rows("#grid"))
        .hasSameSizeAs(DEPARTMENTS)
        .isSortedAccordingTo(Comparator.comparingLong(row -> -Long.parseLong(cell(row, "Left"))))
        .allSatisfy(
            shown -> {
              for (Map<String, String> row : csvRows(cell(shown, "Department"), ALL, "2023")) {
                assertThat(shown)
                    .containsEntry(cell(row, "period"), cell(row, "left").replaceFirst("^0", ""));
              }
            });
  }

  @Test
  void aPerValueAloneAddsUpItsRowsInEveryDepartment() {
    browser.choose("per.site", "Busan");
    browser.choose("from", "2023-06");
    browser.choose("to", "2023-06");
    List<Map<String, String>> rows =
        DEPARTMENTS.stream().flatMap(dept -> csvRows(dept, "Busan", "2023-06").stream()).toList();
    assertThat(says("count")).isEqualTo(sum(rows, "last_day_count"));
    assertThat(says("left")).isEqualTo(sum(rows, "left"));
    assertThat(browser.rows(BY_DEPARTMENT))
        .hasSameSizeAs(rows)
        .allSatisfy(
            shown -> assertSpan(shown, csvRows(cell(shown, "Department"), "Busan", "2023-06")));
  }

  @Test
  void theAddressCarriesTheChoice() {
    browser.choose("year", "2023");
    browser.choose("dept", HOSTILE);
    List<String> seen = browser.texts("main");
    browser.open(requireNonNull(browser.driver().getCurrentUrl()));
    assertThat(browser.texts("main")).isEqualTo(seen);
    assertThat(browser.texts("#chosen"))
        .containsExactly("Department: " + HOSTILE + " · 2023-01 to 2023-12");
    assertThat(browser.texts("img")).isEmpty();

    browser.find("[data-table='per.site'] a").click();
    Await.until(() -> assertThat(browser.texts("#chosen").get(0)).contains("site: "));
    browser.driver().navigate().back();
    Await.until(() -> assertThat(browser.texts("main")).isEqualTo(seen));

    browser.open(address("trend.html") + "#dept=Closed&from=2024-12");
    assertThat(browser.texts("#unknown, #chosen"))
        .containsExactly(
            "The link asks for “Closed”, which this report does not have.", "Everybody · 2024-12");
  }

  @ParameterizedTest
  @CsvSource({"(all)", "인사 팀"})
  void aYearEarlierHasTheFiguresOfThatYearInTheCsv(String dept) {
    browser.choose("dept", dept.equals(ALL) ? "All" : dept);
    browser.choose("year", "2024");
    List<Map<String, String>> before = csvRows(dept, ALL, "2023");
    assertThat(says("earlier_count")).isEqualTo(cell(before.get(11), "last_day_count"));
    assertThat(says("earlier_hired")).isEqualTo(sum(before, "hired"));
    assertThat(says("earlier_left")).isEqualTo(sum(before, "left"));
    assertRate(says("earlier_turnover"), cell(before.get(11), "turnover_12m"));
  }

  @Test
  void backReturnsToTheReadersPlace() {
    WebElement link = browser.find("#grid tr:nth-child(9) a");
    browser.driver().executeScript("arguments[0].focus()", link);
    String name = link.getText();
    double place = browser.number("scrollY");
    link.click();
    assertThat(browser.number("scrollY")).isZero().isLessThan(place);
    browser.driver().navigate().back();
    Await.until(() -> assertThat(browser.texts("a:focus")).containsExactly(name));
    Await.until(() -> assertThat(browser.number("scrollY")).isEqualTo(place));
  }

  @Test
  void theKeyboardSkipsATable() {
    browser.find(BY_DEPARTMENT + " .save").sendKeys(Keys.TAB);
    assertThat(browser.texts(":focus")).containsExactly("Skip this table");
    new Actions(browser.driver()).sendKeys(Keys.ENTER, Keys.TAB).perform();
    assertThat(browser.texts("[data-table='per.site'] :focus")).hasSize(1);
  }

  @Test
  void paperHasRoomForTheLastLabelOfAnAxis() {
    browser.choose("to", "2024-01");
    browser.width(700);
    browser.media("print");
    assertThat(browser.texts(".ticks span")).endsWith("2024-01");
    assertThat(right("figure:last-child .ticks span:last-child"))
        .isLessThanOrEqualTo(right("main"));
  }

  @Test
  void paperSaysWhatWasChosenAndSearchedFor() {
    browser.choose("per.site", "서울");
    browser.find(BY_DEPARTMENT + " input").sendKeys("team1");
    browser.width(700);
    browser.media("print");
    assertThat(browser.texts("#chosen").get(0)).contains("site: 서울", "a chosen part of the report");
    assertThat(browser.texts(BY_DEPARTMENT + " .found"))
        .containsExactly("Only the rows that match “team1” are shown: 11 of 24.");
    assertThat(browser.rows(BY_DEPARTMENT)).hasSize(11);
    assertThat(browser.texts("#grid .caption").get(0))
        .contains("Only the 20 rows with most leavers");
    assertThat(browser.texts("#grid .period")).hasSize(36);
    assertThat(browser.texts("select, input")).isEmpty();
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(700);
    assertThat(
            browser.number(
                "Math.max(...[...document.querySelectorAll('.scroll')].map(box => box.scrollHeight - box.clientHeight))"))
        .isZero();
  }

  @Test
  void aPhoneShowsTheHeadCountWithoutScrollingSideways() {
    browser.width(390);
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(390);
    for (String table : List.of(BY_DEPARTMENT, BY_PERIOD)) {
      assertThat(right(table + " th.n")).isLessThanOrEqualTo(right(table));
    }
    Await.until(() -> assertThat(browser.texts("#grid .hint, #grid .more")).hasSize(2));
  }

  @ParameterizedTest
  @CsvSource({"CAFE  societe, Café Société", "인사팀, 인사 팀", "ｔｅａｍ１９, Team 19"})
  void searchOverlooksAccentsAndSpaces(String typed, String found) {
    browser.find(BY_DEPARTMENT + " input").sendKeys(typed);
    assertThat(browser.texts(BY_DEPARTMENT + " td:first-child")).containsExactly(found);
  }

  @Test
  void spaceSortsAndTheOrderOutlastsAChoiceAndIsInTheLink() {
    browser.find(BY_DEPARTMENT + " [data-statistic=turnover_12m] button").sendKeys(Keys.SPACE);
    browser.choose("year", "2022");
    browser.open(requireNonNull(browser.driver().getCurrentUrl()));
    assertThat(browser.texts("#unknown")).isEmpty();
    assertThat(browser.rows(BY_DEPARTMENT))
        .hasSameSizeAs(DEPARTMENTS)
        .isSortedAccordingTo(
            Comparator.comparingDouble(row -> -percent(cell(row, "12-month turnover"))));
  }

  @Test
  void aChartGivesValuesOnHoverAndOnFocus() {
    browser.choose("dept", "인사 팀");
    List<Map<String, String>> rows = csvRows("인사 팀", ALL, "");
    WebElement readout = browser.find(".readout");
    browser.find(".slot[tabindex='0']").sendKeys(Keys.ARROW_LEFT);
    assertThat(readout.getText())
        .contains("2024-11", cell(rows.get(34), "last_day_count") + " people");
    new Actions(browser.driver()).moveToElement(browser.find(".slot")).perform();
    assertThat(readout.getText())
        .contains("2022-01", cell(rows.get(0), "last_day_count") + " people");
  }

  @Test
  void withoutScriptsTheOverallFiguresAreTheSame() {
    String figures = ".tile, [data-table] th, [data-table] td";
    List<String> scripted = browser.texts(figures);
    browser.scripts(false);
    browser.open(address("trend.html"));
    assertThat(browser.texts("select")).isEmpty();
    assertThat(browser.texts(figures)).hasSizeGreaterThan(500).isEqualTo(scripted);
  }

  @Test
  void aChoiceHasEveryRateAndBaseThatJavaWritesForThosePeopleAlone() {
    browser.choose("dept", "Team 7");
    List<Map<String, String>> scripted = browser.rows(BY_PERIOD);
    run(TREND, "--only", "dept=Team 7", "--output", root.resolve("part.html"));
    browser.scripts(false);
    browser.open(address("part.html"));
    assertThat(browser.rows(BY_PERIOD))
        .hasSize(36)
        .zipSatisfy(
            scripted,
            (written, shown) -> {
              assertThat(written)
                  .containsKeys(
                      "Period turnover",
                      "Period voluntary",
                      "12-month turnover",
                      "12-month voluntary");
              assertThat(shown).containsAllEntriesOf(written);
            });
  }

  @Test
  void periodsStillToEndAreScheduled() {
    int year = LocalDate.now(ZoneId.systemDefault()).getYear();
    run(
        List.of(
            "trend",
            "--by",
            "year",
            "--from",
            (year - 2) + "-01-01",
            "--to",
            (year + 2) + "-12-31"),
        "--output",
        root.resolve("ahead.html"));
    browser.open(address("ahead.html"));
    assertThat(browser.texts(BY_PERIOD + " td:first-child"))
        .startsWith(Integer.toString(year - 2))
        .endsWith((year + 2) + "\nscheduled");
    assertThat(says("span")).endsWith((year + 2) + " (scheduled)");
    assertThat(says("last_period")).doesNotContain("scheduled");
    assertThat(browser.texts(".slot.scheduled")).isNotEmpty();
    browser.choose("year", Integer.toString(year - 2));
    assertThat(browser.texts(".slot.scheduled")).isEmpty();
  }

  @Test
  void aCountCanBeChosenWithinAndItsHistoryEndsOnIt() {
    List<String> count = List.of("count", "--as-of", "2024-03-10");
    run(count, "--output", root.resolve("count.html"));
    Map<String, String> expected =
        table(run(count, "--totals", "--format", "csv")).stream()
            .filter(row -> cell(row, "dept").equals("인사 팀") && cell(row, "site").equals(ALL))
            .findFirst()
            .orElseThrow();
    browser.open(address("count.html"));
    browser.choose("dept", "인사 팀");
    assertThat(says("count")).isEqualTo(cell(expected, "count"));
    assertThat(says("departments")).isEqualTo("1");
    assertThat(says("fte")).isEqualTo(cell(expected, "fte"));
    assertThat(browser.rows(BY_PERIOD)).hasSize(24);
    assertThat(browser.rows(BY_PERIOD).get(23))
        .containsEntry("On last day", cell(expected, "count"));
  }

  @Test
  void aCountOfNobodyStillShows() {
    run(List.of("count", "--only", "site=Nowhere"), "--output", root.resolve("nobody.html"));
    browser.open(address("nobody.html"));
    assertThat(browser.texts("#chosen, [data-says=count]"))
        .containsExactly("Only where site is Nowhere", "0");
  }

  @Test
  void aQuerysTableSortsToo() {
    run(
        List.of(
            "count",
            "--as-of",
            "2024-03-10",
            "--sql",
            "SELECT dept, `count` - 5 AS n FROM employee_left"),
        "--output",
        root.resolve("query.html"));
    browser.open(address("query.html"));
    browser.find("th.n button").click();
    assertThat(browser.texts("td.n").stream().map(Long::valueOf).toList())
        .hasSizeGreaterThan(24)
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  /** Every third person moves. Thirds of full time would show any FTE that is rounded too soon. */
  private static String roster() {
    Random random = new Random(13);
    List<String> rows = new ArrayList<>();
    for (int id = 0; id < 700; id++) {
      LocalDate start = LocalDate.of(2020, 1, 1).plusDays(random.nextInt(1700));
      for (int stint = id % 3 == 0 ? 2 : 1; stint > 0; stint--) {
        LocalDate end = start.plusDays(random.nextInt(900));
        boolean ends = stint > 1 || random.nextBoolean();
        rows.add(
            String.join(
                ",",
                Integer.toString(id),
                DEPARTMENTS.get(random.nextInt(DEPARTMENTS.size())),
                random.nextBoolean() ? "서울" : "Busan",
                start.toString(),
                ends ? end.toString() : "",
                List.of("36", "12", "22.5").get(random.nextInt(3)),
                ends && stint == 1 && random.nextBoolean() ? "Quit" : ""));
        start = end.plusDays(1);
      }
    }
    return String.join("\n", rows);
  }

  private String run(List<String> command, Object... output) {
    return Run.of(
            command,
            List.of("--employees", root.resolve("staff.csv"), "--per", "site"),
            List.of("--fte", "hours", "--full-time", 36),
            List.of(output))
        .result();
  }

  private String address(String report) {
    return root.resolve(report).toUri().toString();
  }

  /** No value holds a comma. */
  private static List<Map<String, String>> table(String csv) {
    List<List<String>> lines =
        csv.lines().map(line -> List.of(line.replace("\"", "").split(",", -1))).toList();
    List<String> names = lines.get(0);
    return lines.stream()
        .skip(1)
        .map(
            cells ->
                IntStream.range(0, names.size())
                    .boxed()
                    .collect(Collectors.toMap(names::get, cells::get)))
        .toList();
  }

  private List<Map<String, String>> csvRows(String dept, String site, String periodStart) {
    return csv.stream()
        .filter(row -> cell(row, "dept").equals(dept) && cell(row, "site").equals(site))
        .filter(row -> cell(row, "period").startsWith(periodStart))
        .toList();
  }

  private void assertHeadline(List<Map<String, String>> span) {
    Map<String, String> last = span.get(span.size() - 1);
    FLOWS.values().forEach(flow -> assertThat(says(flow)).as(flow).isEqualTo(sum(span, flow)));
    assertThat(says("count")).isEqualTo(cell(last, "last_day_count"));
    assertThat(says("fte")).isEqualTo(cell(last, "last_day_fte"));
    for (String rate : List.of("turnover", "voluntary_turnover", "turnover_12m")) {
      assertRate(says(rate), cell(last, rate));
    }
  }

  private static void assertSpan(Map<String, String> shown, List<Map<String, String>> span) {
    Map<String, String> last = span.get(span.size() - 1);
    assertMovements(shown, span);
    assertThat(shown)
        .containsEntry("People", cell(last, "last_day_count"))
        .containsEntry("FTE", cell(last, "last_day_fte"));
    assertRate(cell(shown, "12-month turnover"), cell(last, "turnover_12m"));
  }

  private static void assertMovements(Map<String, String> shown, List<Map<String, String>> span) {
    FLOWS.forEach((heading, flow) -> assertThat(shown).containsEntry(heading, sum(span, flow)));
    assertThat(shown)
        .containsEntry("At start", cell(span.get(0), "opening"))
        .containsEntry("At end", cell(span.get(span.size() - 1), "closing"));
  }

  /** The page rounds to a tenth of a percent, and the CSV to a hundredth. */
  private static void assertRate(String shown, String rate) {
    if (rate.isEmpty()) {
      assertThat(shown).isEqualTo("–");
    } else if (shown.contains("%")) {
      assertThat(percent(shown)).isCloseTo(100 * Double.parseDouble(rate), within(0.0501));
    } else {
      assertThat(shown).matches("\\d+ of [0-5](?:\\.\\d)?");
      assertThat(shown.startsWith("0 ")).isEqualTo(Double.parseDouble(rate) == 0);
    }
  }

  private static double percent(String shown) {
    return Double.parseDouble(shown.substring(0, shown.indexOf('%')).replace(",", ""));
  }

  private static String sum(List<Map<String, String>> rows, String column) {
    return Long.toString(rows.stream().mapToLong(row -> Long.parseLong(cell(row, column))).sum());
  }

  private static String cell(Map<String, String> row, String column) {
    return requireNonNull(row.get(column), column);
  }

  private String says(String name) {
    return browser.find("[data-says=" + name + "]").getText();
  }

  private double right(String selector) {
    return browser.number(
        "document.querySelector('" + selector + "').getBoundingClientRect().right");
  }
}
