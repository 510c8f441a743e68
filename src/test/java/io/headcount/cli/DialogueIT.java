package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.headcount.rules.text.Shell;
import io.headcount.testing.Await;
import io.headcount.testing.Exports;
import io.headcount.testing.Folder;
import io.headcount.testing.LocalRun;
import io.headcount.testing.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The product in a process of its own, on a pseudo-terminal that util-linux's script provides. */
@EnabledOnOs(OS.LINUX)
@Tag("external")
class DialogueIT {
  private static final Path SCRIPT = Path.of("/usr/bin/script");
  private static final String ROSTER =
      """
      tunnus;etunimi;osasto;syntynyt;päättyi;työn tila
      101;Aino;Talous;1980-02-03;;töissä
      102;Eino;Talous;1975-02-03;2022-01-31;eronnut
      103;Ilta;Varasto;1990-02-03;;töissä
      104;Otso;Varasto;1981-02-03;;eronnut
      105;Veli;Varasto;1968-02-03;;eläkkeellä
      106;Ahti;Varasto;1969-02-03;;töissä""";

  @TempDir Path work;
  @TempDir Path temp;
  @TempDir Path logs;
  private Process process;
  private int prompts;

  @BeforeEach
  void writeRoster() {
    assumeTrue(Files.isExecutable(SCRIPT));
    new Folder(work).file("e.csv", ROSTER);
  }

  @AfterEach
  void stop() {
    if (process != null) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  @Test
  void aFileInAnUnknownLanguageIsCountedInOneRun() throws Exception {
    start();
    type("99");
    type("a");
    choose("--dept-column osasto");
    choose("--end-column päättyi");
    choose("--status-column \"työn tila\"");
    choose("--left-when \"työn tila=eronnut\"", "--left-when \"työn tila=eläkkeellä\"");
    awaitPrompt();
    assertThat(screen())
        .containsPattern("Talous +1\\s+Varasto +2\\s+Total +3")
        .contains("headcount count --employees e.csv --dept-column osasto --end-column päättyi")
        .doesNotContain("Aino");
    type("e.csv");
    type("y");
    assertThat(process.waitFor()).isZero();
    assertThat(work.resolve("e.csv")).hasContent(ROSTER);
    assertThat(
            Exports.counts(
                Run.of(
                    "count",
                    "--employees",
                    work.resolve("e.csv"),
                    "@" + work.resolve("headcount-options.txt"))))
        .isEqualTo("Talous=1 Varasto=2");
  }

  @Test
  void controlCLeavesNothingBehind() throws Exception {
    leavesNothingBehindAfter("\u0003", 130);
  }

  @Test
  void norDoesTheEndOfInput() throws Exception {
    leavesNothingBehindAfter("\u0004", 1);
    assertThat(screen()).contains("Nothing was counted");
  }

  @Test
  void noInputRefusesAsWithNoTerminal() throws Exception {
    start("--no-input");
    assertThat(process.waitFor()).isOne();
    assertThat(screen()).contains("--dept-column <COLUMN>").doesNotContain("Type a number");
  }

  /** The question comes from a job that has run. */
  private void leavesNothingBehindAfter(String key, int status) throws Exception {
    start(
        "--id-column",
        "tunnus",
        "--dept-column",
        "osasto",
        "--output",
        "out.csv",
        "--people",
        "people.csv");
    awaitPrompt();
    send(key);
    assertThat(process.waitFor()).isEqualTo(status);
    assertThat(work.toFile().list()).containsExactly("e.csv");
    assertThat(temp).isEmptyDirectory();
  }

  private void start(String... options) throws IOException {
    String command =
        Run.javaCommand(LocalRun.arguments(temp, "count", "--employees", "e.csv", List.of(options)))
            .command()
            .stream()
            .map(Shell.POSIX::quoted)
            .collect(joining(" "));
    ProcessBuilder script =
        new ProcessBuilder(
                SCRIPT.toString(), "-qefc", "exec env --default-signal=INT " + command, "/dev/null")
            .directory(work.toFile())
            .redirectErrorStream(true)
            .redirectOutput(logs.resolve("screen").toFile());
    script.environment().put("SHELL", "/bin/sh");
    process = script.start();
  }

  private void choose(String... choices) throws IOException {
    awaitPrompt();
    String shown = screen();
    type(
        Stream.of(choices)
            .map(
                choice ->
                    Pattern.compile("(\\d+)\\. " + Pattern.quote(choice) + " +counts \\d")
                        .matcher(shown)
                        .results()
                        .reduce((earlier, later) -> later)
                        .orElseThrow(() -> new AssertionError(shown))
                        .group(1))
            .collect(joining(" ")));
  }

  private void type(String line) throws IOException {
    awaitPrompt();
    prompts++;
    send(line + "\n");
  }

  private void awaitPrompt() {
    Await.until(
        () ->
            assertThat(
                    Pattern.compile("to stop\\): |press Enter: ")
                        .matcher(screen())
                        .results()
                        .count())
                .as(screen())
                .isGreaterThan(prompts));
  }

  private void send(String keys) throws IOException {
    OutputStream keyboard = process.getOutputStream();
    keyboard.write(keys.getBytes(UTF_8));
    keyboard.flush();
  }

  private String screen() throws IOException {
    return new String(Files.readAllBytes(logs.resolve("screen")), UTF_8);
  }
}
