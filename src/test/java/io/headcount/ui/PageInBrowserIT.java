package io.headcount.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Await;
import io.headcount.testing.Browser;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import io.headcount.testing.Staff;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;

/**
 * The page as an analyst uses it, in headless Chromium. Its figures are compared with the
 * command's.
 */
@EnabledIfSystemProperty(named = "headcount.chromium", matches = ".+")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("external")
class PageInBrowserIT extends InFolder {
  private static final String UNCLEAR =
      "id,dept,Status~1,A,Active~2,A,Abroad~3,B,Terminated~4,B,Active";

  private final Browser browser = new Browser();
  private Page page;

  @BeforeEach
  void open() throws IOException {
    page = new Page(Run.LOCAL, 0, List.of());
    browser.reset();
    browser.open(page.address());
    Await.until(() -> assertThat(browser.texts("#choose")).isNotEmpty());
  }

  @AfterEach
  void close() {
    browser.driver().get("about:blank");
    page.close();
    assertThat(browser.errors())
        .noneMatch(
            error -> error.contains("Uncaught") || error.contains("Content Security Policy"));
  }

  @AfterAll
  void closeBrowser() {
    browser.close();
  }

  @Test
  void aDropLeadsToEachKindOfDownload() throws IOException {
    browser.drop(exports.file("e.csv", Staff.random(1, 150).csv()));
    awaitCount("count ./e.csv");
    pick("add-split", "Gender");
    pick("day", "End of last year");
    pick("add-measure", "Total Salary");
    pick("add-filter", "Gender");
    click("input[value='Gender=F']");
    click("input[value='Gender=M']");
    click("#apply");
    String options = " --per Gender --as-of last-year --sum Salary --only Gender=M --only Gender=F";
    awaitCount("count ./e.csv" + options);
    assertThat(browser.find("#command pre").getDomProperty("textContent"))
        .isEqualTo("headcount count --employees e.csv" + options);

    click("#take-away");
    assertThat(rows(browser.download("#download-workbook", root)))
        .isEqualTo(lines("count ./e.csv --min-group 5" + options))
        .anyMatch(row -> row.contains("(other)"));
    assertThat(browser.download("#download-report", root))
        .content()
        .contains("(other)", ">" + total("count ./e.csv" + options) + "<")
        .doesNotContain("postMessage");
    assertThat(rows(browser.download("#download-people", root)))
        .filteredOn(row -> row.contains(",counted,"))
        .hasSize(Integer.parseInt(total("count ./e.csv" + options)));
    pick("split-by", "Division");
    click("#pool");
    try (FileSystem heads = FileSystems.newFileSystem(browser.download("#download-heads", root))) {
      assertThat(heads.getPath("headcount-DivisionQ.html")).exists();
      assertThat(rows(Files.copy(heads.getPath("headcount-DivisionP.xlsx"), folder.path("p.xlsx"))))
          .isEqualTo(lines("count ./e.csv --only Division=DivisionP" + options));
    }
  }

  @Test
  void aFigureOpensItsPeople() {
    browser.drop(exports.file("e.csv", Staff.random(2, 150).csv()));
    click("#command-trend");
    pick("span", "Other dates");
    browser
        .driver()
        .executeScript(
            "const from = document.getElementById('from'); from.value = '2023-01-01'; from.dispatchEvent(new Event('change'))");
    Await.until(
        () ->
            assertThat(inReport(() -> browser.texts("[data-says=span]")))
                .anyMatch(span -> span.contains("2023")));

    for (String figure :
        List.of(
            "[data-says=left]",
            "[data-table=dept] td:nth-child(2)",
            "[data-table=movements] tbody td:nth-child(3)")) {
      String people =
          inReport(
              () -> {
                WebElement button = browser.find(figure + " .people");
                browser.driver().executeScript("arguments[0].click()", button);
                return button.getText();
              });
      Await.until(
          () ->
              assertThat(browser.texts("#people-count"))
                  .singleElement()
                  .asString()
                  .startsWith(people + " pe"));
      click("#close");
    }
  }

  @Test
  void aQuestionIsAnsweredOnceAndTheSavedJobKeepsTheAnswer() throws IOException {
    browser.drop(exports.file("may.csv", UNCLEAR));
    Await.until(
        () ->
            assertThat(browser.texts("#matter h2"))
                .containsExactly("Does \"Abroad\" mean that the person has left?"));
    assertThat(browser.texts("#data td")).contains("Abroad");
    click("#matter .choice");
    click("#use-ticked");
    Await.until(() -> assertThat(browser.texts("#view-data")).isNotEmpty());
    click("#view-data");
    Await.until(() -> assertThat(browser.texts(".answers .chip")).isNotEmpty());
    browser.driver().navigate().back();
    Await.until(
        () ->
            assertThat(
                    retriable(
                        () ->
                            browser
                                .find("[aria-label='Meaning of Abroad']")
                                .getDomProperty("value")))
                .isEqualTo("UNCLEAR"));
    click("[aria-label='Meaning of Abroad'] [value=GONE]");
    browser.driver().navigate().refresh();
    awaitCount("count ./may.csv --left-when Status=Abroad");
    Path job = Files.move(browser.download("#save-job", root), folder.path("job.txt"));

    close();
    open();
    browser.drop(job, exports.file("june.csv", UNCLEAR + "~5,B,Active~6,B,Abroad"));
    awaitCount("count ./june.csv --options ./job.txt");
    assertThat(total("count ./june.csv --options ./job.txt")).isEqualTo("3");

    browser.drop(exports.file("july.csv", UNCLEAR.replace("Status", "Employment Status")));
    click("#as--employees");
    Await.until(() -> assertThat(browser.texts("#matter p")).contains("It lacks “Status”."));
    click("#keep-answers");
    Await.until(
        () ->
            assertThat(browser.texts("#matter h2")).singleElement().asString().contains("Abroad"));
  }

  @Test
  void furtherFilesTakeTheRolesThatTheUserGives() {
    browser.drop(exports.file("hr.csv", "id,dept~1,A~2,A~3,B"), exports.file("gone.csv", "id~2"));
    click("#as--employees");
    click("#as--retired");
    awaitCount("count ./hr.csv --retired ./gone.csv");
    browser.drop(exports.file("pay.csv", "id,dept~1,A~2,A~3,B"));
    click("#as--against");

    Await.until(
        () ->
            assertThat(inReport(() -> browser.texts("h1")))
                .containsExactly("hr.csv compared with pay.csv"));
    inReport(
        () ->
            browser
                .driver()
                .executeScript("document.querySelector('td .people').click(); return true"));
    Await.until(
        () ->
            assertThat(browser.rows("#dialog"))
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("Id", "2")));
  }

  @Test
  void aBadFileGetsItsCauseAndCellsStayText() throws IOException {
    String markup = "<img src=x onerror=document.title=1>";
    browser.drop(
        folder.bytes(
            "e.csv",
            ("id,dept," + markup + "\n1,Büro," + markup + "\n,Büro,x\n")
                .getBytes(StandardCharsets.ISO_8859_1)));
    Await.until(
        () ->
            assertThat(browser.texts("#matter .message"))
                .singleElement()
                .asString()
                .startsWith("e.csv line 2: this is not UTF-8 text"));
    pick("remedy--encoding", "Western European (cp1252)");

    Await.until(
        () ->
            assertThat(browser.texts("#matter .examples"))
                .singleElement()
                .asString()
                .startsWith("e.csv line 3"));
    assertThat(browser.download("#problems", root)).content().contains("no id,e.csv,3");
    assertThat(browser.texts("#data td")).contains(markup, "Büro");
    assertThat(browser.texts("main img")).isEmpty();
    assertThat(
            browser.number(
                "[...document.querySelectorAll('input, select')].filter(one => !one.ariaLabel && one.labels.length === 0).length"))
        .isZero();
  }

  @Test
  void theSampleNeedsNoFileAndQuitEndsThePage() throws InterruptedException {
    browser.find("#sample").sendKeys(Keys.ENTER);
    Await.until(() -> assertThat(inReport(() -> browser.texts("[data-says=count]"))).isNotEmpty());
    browser.width(390);
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(390);

    click("#quit");

    page.awaitQuit();
    Await.until(() -> assertThat(browser.texts("#ended h2")).isNotEmpty());
  }

  private void awaitCount(String command) {
    String people = total(command);
    Await.until(
        () ->
            assertThat(inReport(() -> browser.texts("[data-says=count]"))).containsExactly(people));
  }

  /** The page has one Flink with the tests, so the command runs only while the page is idle. */
  private List<String> lines(String command) {
    Await.until(() -> assertThat(browser.texts("body[aria-busy], #output.stale")).isEmpty());
    return exports.run(command + " --format csv").result().lines().toList();
  }

  private String total(String command) {
    return Long.toString(
        Exports.cells(String.join("\n", lines(command)), "count").stream()
            .mapToLong(Long::parseLong)
            .sum());
  }

  private static List<String> rows(Path workbook) throws IOException {
    try (ReadableWorkbook book = new ReadableWorkbook(workbook.toFile())) {
      return book.getFirstSheet().read().stream()
          .map(
              row ->
                  row.stream()
                      .map(cell -> cell == null ? "" : cell.getRawValue())
                      .collect(joining(",")))
          .toList();
    }
  }

  private <T> T inReport(Supplier<T> looking) {
    return retriable(
        () -> {
          try {
            browser.driver().switchTo().frame(browser.find("#output:not(.stale) iframe"));
            return looking.get();
          } finally {
            browser.driver().switchTo().defaultContent();
          }
        });
  }

  private void pick(String list, String words) {
    Await.until(
        () ->
            retriable(
                () -> {
                  browser
                      .find("#" + list)
                      .findElement(By.xpath(".//option[.='" + words + "']"))
                      .click();
                  return true;
                }));
  }

  private void click(String selector) {
    Await.until(
        () ->
            retriable(
                () -> {
                  browser.find(selector).click();
                  return true;
                }));
  }

  /** The page replaces its elements as it works, so one that is missing may still come. */
  private static <T> T retriable(Supplier<T> step) {
    try {
      return step.get();
    } catch (WebDriverException notYet) {
      throw new AssertionError(notYet);
    }
  }
}
