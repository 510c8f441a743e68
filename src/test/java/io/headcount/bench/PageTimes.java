package io.headcount.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.headcount.rules.text.Text;
import io.headcount.testing.Distribution;
import io.headcount.testing.PageClient;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;

/** Times the page's server as its scripts use it, beside the command for the same reports. */
final class PageTimes {
  private static final int RUNS = 200;
  private static final List<String> SPLITS =
      List.of("Gender", "Location", "Shift", "Country", "Education");

  private PageTimes() {}

  static void measure(Distribution installed, Roster export, Roster large) throws Exception {
    List<Double> commands = new ArrayList<>();
    for (String split : SPLITS) {
      ProcessBuilder command =
          installed.command(
              "count",
              export.employees(),
              "--as-of",
              Roster.AS_OF,
              "--per",
              split,
              "--output",
              Benchmark.HOME.resolve("report.html"));
      commands.add(seconds(() -> Run.process(command, Benchmark.HOME, Map.of()).result()));
    }
    long start = System.nanoTime();
    Process ui =
        installed.command("ui", "--no-open").redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try {
      PageClient page = PageClient.of(ui);
      assertThat(page.get("").statusCode()).isEqualTo(200);
      print("served after", (System.nanoTime() - start) / 1e9, "s");
      JsonNode file = page.upload("export.csv", export.employees());
      print(
          "first count, dropped at once", seconds(() -> show(page, file, export, "Company")), "s");
      List<Double> changes = new ArrayList<>();
      for (int run = 0; run < RUNS; run++) {
        String split = SPLITS.get(run % SPLITS.size());
        changes.add(seconds(() -> show(page, file, export, split)));
        if (run == 9 || run == RUNS - 1) {
          print("live heap after " + (run + 1) + " changes", liveMebibytes(ui), "MiB");
        }
      }
      print("the command, median", median(commands), "s");
      print("a changed choice, first five", median(changes.subList(0, 5)), "s");
      print("a changed choice, all", median(changes), "s");
      print(
          "a million rows, with the upload",
          seconds(() -> show(page, page.upload("large.csv", large.employees()), large, "Gender")),
          "s");
      page.ask("quit", "");
      ui.waitFor();
    } finally {
      ui.destroyForcibly();
    }
  }

  private static String show(PageClient page, JsonNode file, Roster export, String split)
      throws Exception {
    JsonNode shown =
        page.show(PageClient.job("count", file, "--as-of " + Roster.AS_OF, "--per " + split));
    String report = page.get("show/" + shown.path("id").asText()).body();
    long people = export.expected().values().stream().mapToLong(Long::longValue).sum();
    assertThat(report)
        .as(shown.toString())
        .contains("data-says=\"count\">" + Text.number(people) + "<");
    return report;
  }

  /** A histogram of the heap follows a full collection, and ends with its total. */
  private static double liveMebibytes(Process java) throws Exception {
    ProcessBuilder jcmd =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
            Long.toString(java.pid()),
            "GC.class_histogram");
    return Double.parseDouble(
            Run.process(jcmd, Benchmark.HOME, Map.of())
                .result()
                .strip()
                .replaceFirst("(?s).*\\s", ""))
        / (1 << 20);
  }

  private static double seconds(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  private static void print(String what, double figure, String unit) {
    System.out.printf(Locale.ROOT, "  %-34s %7.2f %s%n", what, figure, unit);
  }
}
