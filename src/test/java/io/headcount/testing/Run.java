package io.headcount.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.Cli;
import io.headcount.cli.Terminal;
import io.headcount.runtime.engine.Engine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a command line did. */
public record Run(int status, String out, String err) {

  /** One local Flink for all runs of a JVM. Its files go when the JVM ends. */
  public static final Engine LOCAL = Engine.local();

  /** Runs it in this JVM, as the installed command would. */
  public static Run of(Object... args) {
    return run(LOCAL, new ByteArrayOutputStream(), new ByteArrayOutputStream(), false, args);
  }

  /** The same, with a person looking at standard output. */
  public static Run onScreen(Object... args) {
    return run(LOCAL, new ByteArrayOutputStream(), new ByteArrayOutputStream(), true, args);
  }

  /** Runs it as an attached client of the shared MiniCluster. */
  public static Run onCluster(Object... args) {
    return printingTo(new ByteArrayOutputStream(), new ByteArrayOutputStream(), args);
  }

  static Run printingTo(ByteArrayOutputStream out, ByteArrayOutputStream err, Object... args) {
    TestFlink.start();
    return run(Engine.ofProcess(), out, err, false, args);
  }

  private static Run run(
      Engine engine,
      ByteArrayOutputStream out,
      ByteArrayOutputStream err,
      boolean isScreen,
      Object... args) {
    Terminal terminal =
        new Terminal(
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            isScreen,
            false,
            null);
    int status = Cli.run(terminal, engine, words(args).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a JVM of its own, in a folder. */
  public static Run java(Path folder, Object... args) throws IOException, InterruptedException {
    return in(folder, Map.of(), args);
  }

  static Run in(Path folder, Map<String, String> environment, Object... args)
      throws IOException, InterruptedException {
    return process(javaCommand(args), folder, environment);
  }

  public static Run process(ProcessBuilder command, Path folder, Map<String, String> environment)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile("run", ".out");
    Path err = Files.createTempFile("run", ".err");

    command.environment().putAll(environment);
    Process process =
        command
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  public static ProcessBuilder javaCommand(Object... args) {
    return new ProcessBuilder(
        words(Path.of(System.getProperty("java.home"), "bin", "java"), words(args)));
  }

  /** Lists among the arguments are spread out. */
  public static List<String> words(Object... args) {
    return Stream.of(args)
        .<Object>flatMap(
            arg -> arg instanceof List<?> list ? words(list.toArray()).stream() : Stream.of(arg))
        .map(String::valueOf)
        .toList();
  }

  /** The output of a run that must have succeeded. */
  public String result() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** The message of a run that must have been refused cleanly. */
  public String refusal() {
    assertThat(status).as(err).isEqualTo(1);
    assertThat(out).isEmpty();
    assertThat(err).doesNotContain("\tat ", "The job failed");
    return err;
  }
}
