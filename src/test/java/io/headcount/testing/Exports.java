package io.headcount.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.cli.DryRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Counts small exports, written with ~ for a line break, and answers questions as a user who pastes
 * would.
 */
public record Exports(Folder folder) {

  private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

  /** Splits a command line as a shell would. */
  public static List<String> words(String line) {
    return WORD.matcher(line == null ? "" : line)
        .results()
        .map(
            word ->
                Stream.of(word.group(1), word.group(2), word.group(3))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow())
        .toList();
  }

  /** The counts of a run, as in "A=1 B=0". */
  public static String counts(Run run) {
    return run.result()
        .lines()
        .map(line -> line.replaceFirst("EmployeeLeft\\((.*),(\\d+)\\)", "$1=$2"))
        .collect(joining(" "));
  }

  /** Some columns of a CSV result with no quotes, a row's cells separated by spaces. */
  public static List<String> cells(String csv, String... columns) {
    List<List<String>> lines = csv.lines().map(line -> List.of(line.split(",", -1))).toList();
    return lines.stream()
        .skip(1)
        .map(
            row ->
                Stream.of(columns)
                    .map(column -> row.get(lines.get(0).indexOf(column)))
                    .collect(joining(" ")))
        .toList();
  }

  /** Runs the command that ends a refusal. */
  public static Run paste(Run refused) {
    List<String> command = words(lastLine(refused));
    assertThat(command.get(0)).as(refused.err()).isEqualTo("headcount");
    return Run.of(command.subList(1, command.size()));
  }

  public static String lastLine(Run refused) {
    List<String> lines = refused.refusal().lines().toList();
    return lines.get(lines.size() - 1);
  }

  public Path file(String name, String text) {
    return folder.file(name, text.replace('~', '\n'));
  }

  /** Runs a command line in which each word that begins with ./ is a path in the folder. */
  public Run run(String line) {
    return Run.of(
        words(line).stream()
            .map(word -> word.startsWith("./") ? folder.path(word.substring(2)) : word)
            .toList());
  }

  public DryRun tried(String roster, String options, Object... more) {
    return DryRun.of("--employees", file("e.csv", roster), List.of(more), words(options));
  }

  public Run count(String roster, String options, Object... more) {
    return Run.of("count", "--employees", file("e.csv", roster), List.of(more), words(options));
  }
}
