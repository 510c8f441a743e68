package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The report in headless Chromium, which .ci/run installs. */
@EnabledIfSystemProperty(named = "headcount.chromium", matches = ".+")
class ReportInBrowserIT {

  /** Uses the report, in a frame as wide as a phone, and writes what it sees into the page. */
  private static final String PROBE =
      """
      <meta charset="utf-8"><iframe src="report.html" width="375" height="700"></iframe><pre></pre>
      <script>
      onload = () => {
        const page = frames[0].document;
        const grid = page.querySelector(".grid");
        const first = () => grid.querySelector("tbody tr:not([hidden]) td").textContent;
        const seen = ["title " + page.title.slice(0, 16), "first " + first(), "bars " + page.querySelectorAll(".bars i").length];
        seen.push("fits " + (page.documentElement.scrollWidth <= 375));
        grid.querySelectorAll("th")[6].click();
        grid.querySelectorAll("th")[6].click();
        seen.push("smallest " + first());
        grid.querySelector("input").value = "인사";
        grid.querySelector("input").dispatchEvent(new Event("input"));
        seen.push("found " + first());
        document.querySelector("pre").textContent = seen.join("|");
      };
      </script>""";

  @Test
  void sortsSearchesFitsAPhoneAndRunsNoName(@TempDir Path root) throws Exception {
    Folder folder = new Folder(root);
    List<String> depts =
        new ArrayList<>(Collections.nCopies(1200, "<script>document.title='run'</script>"));
    IntStream.range(0, 2000)
        .forEach(
            row ->
                depts.add(
                    "인사".repeat(row < 1000 ? 1 : 0)
                        + (row < 1000 ? "팀" : "W".repeat(90) + row % 500)));
    depts.add("Solo");
    Path roster =
        folder.file(
            "e.csv",
            "id,dept,start",
            IntStream.range(0, depts.size())
                .mapToObj(id -> id + "," + depts.get(id) + ",2024-02-01")
                .collect(joining("\n")));
    Run.of(
            "trend",
            "--employees",
            roster,
            "--from",
            "2024-01-01",
            "--to",
            "2024-12-31",
            "--output",
            folder.path("report.html"))
        .result();

    List<String> command =
        new ArrayList<>(
            List.of(
                System.getProperty("headcount.chromium"),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.path("profile"),
                "--dump-dom",
                folder.file("probe.html", PROBE).toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (InputStream page = browser.getInputStream()) {
      assertThat(new String(page.readAllBytes(), UTF_8))
          .contains(
              "title Head count trend|first &lt;script&gt;document.title='run'&lt;/script&gt;|bars 20|fits true|smallest Solo|found 인사팀");
    } finally {
      browser.waitFor();
    }
  }
}
