package io.headcount.cli;

import static io.headcount.read.xlsx.TinyWorkbook.number;
import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.xlsx.TinyWorkbook;
import io.headcount.testing.Distribution;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The packaged program on the Java that {@code -Dheadcount.java} names, or else on the tests' own.
 */
@Tag("external")
class NewestJavaIT {

  private static final Path JAVA =
      Path.of(System.getProperty("headcount.java", System.getProperty("java.home") + "/bin/java"));
  private static final List<String> COUNT =
      List.of(
          "count",
          "--employees",
          "e.xlsx",
          "--sql",
          "SELECT * FROM employee_left",
          "--people",
          "people.xlsx");

  @TempDir Path root;

  @BeforeEach
  void writeALargeWorkbook() throws IOException {
    // From Java 24 on, the default limit is 100,000 entities in a part.
    new TinyWorkbook()
        .sharedTexts("<t>" + "R&amp;D ".repeat(150_000) + "</t>", "<t>R&amp;D</t>")
        .sheet(
            "Staff", rows(row(text("id"), text("dept")), row(number("1"), " t='s'" + number("1"))))
        .write(root.resolve("e.xlsx"));
  }

  @Test
  void theLauncherShowsNothingButTheSummaryOnTheTerminal() throws Exception {
    Distribution installed = new Distribution(root);
    installed.unpack();
    // With no class archive, no process outlives the test.
    Run run =
        Run.process(
            installed.command(COUNT),
            root,
            Map.of(
                "JAVA_HOME",
                JAVA.resolve("../..").normalize().toString(),
                "JAVA_OPTS",
                "-Xshare:off"));
    assertThat(run.result()).isEqualTo("Row(R&D,1)\n");
    assertThat(run.err()).startsWith("Roster: ").endsWith("Problems: none\n");
  }

  @Test
  void theLauncherLoadsFlinkFromTheArchiveThatThisJavaCanMake() throws Exception {
    Distribution installed = new Distribution(root);
    installed.unpack();
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME",
            JAVA.resolve("../..").normalize().toString(),
            "JAVA_OPTS",
            "-Xlog:class+load:file=loaded");
    Run.process(installed.command("--warm-up"), root, environment).result();
    Run run = Run.process(installed.command("count", "e.xlsx"), root, environment);
    assertThat(run.result()).isEqualTo("EmployeeLeft(R&D,1)\n");
    assertThat(run.err()).startsWith("Roster: ");
    assertThat(root.resolve("loaded"))
        .content()
        .contains("minicluster.MiniCluster source: shared objects file");
  }

  @Test
  void theJarAloneAddsOnlyJavasWarningAboutUnsafe() throws Exception {
    List<String> words =
        new ArrayList<>(
            List.of(
                JAVA.toString(),
                "-jar",
                Path.of("target/headcount-standalone.jar").toAbsolutePath().toString()));
    words.addAll(COUNT);
    Run run = Run.process(new ProcessBuilder(words), root, Map.of());
    assertThat(run.result()).isEqualTo("Row(R&D,1)\n");
    assertThat(run.err().replaceAll("WARNING: .*(Unsafe|consider reporting this).*\n", ""))
        .startsWith("Roster: ")
        .endsWith("Problems: none\n");
  }
}
