package io.headcount.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, with the driver that is on the path. */
public final class Browser implements AutoCloseable {

  private final ChromeDriver driver;

  public Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath(System.getProperty("headcount.chromium")))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-component-update");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    // Left to find a driver, Selenium would download one.
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  /** Back to a wide screen that runs scripts. */
  public void reset() {
    width(1280);
    media("screen");
    scripts(true);
  }

  public void width(int pixels) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", pixels, "height", 844, "deviceScaleFactor", 1, "mobile", false));
  }

  public void media(String type) {
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", type));
  }

  public void scripts(boolean run) {
    driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !run));
  }

  /** Loads it afresh, even if only the part after the # differs. */
  public void open(String address) {
    driver.get("about:blank");
    driver.get(address);
  }

  public ChromeDriver driver() {
    return driver;
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** Picks an option of a list by its text. */
  public void choose(String list, String text) {
    find("select[name='" + list + "']").findElement(By.xpath("option[.='" + text + "']")).click();
  }

  /** The text of each element that can be seen. */
  public List<String> texts(String selector) {
    List<?> texts =
        (List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText)",
                selector);
    return requireNonNull(texts).stream().map(String::valueOf).toList();
  }

  /** The rows that can be seen of the table within an element, each cell by its heading. */
  public List<Map<String, String>> rows(String selector) {
    // The cells come first, since a table that has just appeared has its headings too.
    List<String> cells = texts(selector + " td");
    List<String> headings = texts(selector + " th");
    List<Map<String, String>> rows = new ArrayList<>();
    for (int at = 0; at < cells.size(); at++) {
      if (at % headings.size() == 0) {
        rows.add(new LinkedHashMap<>());
      }
      rows.get(rows.size() - 1).put(headings.get(at % headings.size()), cells.get(at));
    }
    return rows;
  }

  public double number(String expression) {
    return ((Number) requireNonNull(driver.executeScript("return " + expression))).doubleValue();
  }

  /** Clicks a button that saves a file, and returns the file once it is whole. */
  public Path download(String selector, Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "saved");
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    find(selector).click();
    Supplier<File[]> whole =
        () ->
            requireNonNull(
                folder
                    .toFile()
                    .listFiles((in, name) -> name.matches(".*\\.(png|xlsx|html|zip|csv|txt)")));
    Await.until(() -> assertThat(whole.get()).hasSize(1));
    return whole.get()[0].toPath();
  }

  /** Drops files on the page, as from a file manager. */
  public void drop(Path... files) {
    Map<String, Object> data =
        Map.of(
            "items",
            List.of(),
            "files",
            Stream.of(files).map(Path::toString).toList(),
            "dragOperationsMask",
            1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      driver.executeCdpCommand(
          "Input.dispatchDragEvent", Map.of("type", type, "x", 200, "y", 20, "data", data));
    }
  }

  /** What a paste would get from the clipboard, in a form such as text/plain. */
  public String pasted(String type) {
    driver.executeScript(
        "const type = arguments[0]; window.pasted = null; addEventListener('paste', event => window.pasted = event.clipboardData.getData(type), {once: true})",
        type);
    new Actions(driver).keyDown(Keys.CONTROL).sendKeys("v").keyUp(Keys.CONTROL).perform();
    return String.valueOf(driver.executeScript("return window.pasted"));
  }

  /** What has gone wrong in a page since the last call. */
  public List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File onPath(String program) {
    return Stream.of(requireNonNull(System.getenv("PATH")).split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder).resolve(program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the path"))
        .toFile();
  }
}
