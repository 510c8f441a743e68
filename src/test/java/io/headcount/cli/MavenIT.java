package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The first command of the README. */
@Tag("external")
class MavenIT {

  private static Run maven(String... args) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                "--batch-mode",
                "exec:java"));
    command.addAll(List.of(args));
    return Run.process(new ProcessBuilder(command), Path.of(".").toAbsolutePath(), Map.of());
  }

  @Test
  void theExampleRunsAndMavenGoesOn() throws Exception {
    Run run = maven();
    assertThat(run.result()).contains(ExampleIT.SEVEN_LINES, "BUILD SUCCESS");
    assertThat(run.out() + run.err()).doesNotContain("Exception", "NoClassDefFoundError");
  }

  @Test
  void aRefusalFailsTheBuild() throws Exception {
    Run run = maven("--quiet", "-Dexec.args=count --employees nowhere.csv");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("nowhere.csv: there is no such file");
    assertThat(run.out()).contains("headcount gave no result").doesNotContain("\tat ");
  }
}
