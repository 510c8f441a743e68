package io.headcount.cli;

import io.headcount.output.Format;
import io.headcount.output.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.question.Column;
import io.headcount.question.ResultRow;
import io.headcount.question.RunningLine;
import io.headcount.rules.Setting;
import io.headcount.rules.Settings;
import io.headcount.runtime.Engine;
import io.headcount.runtime.FilePaths;
import io.headcount.runtime.Terminal;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that say where a result goes. */
final class OutputOptions {
  final @Nullable String people;
  final List<String> peopleColumns;
  private final @Nullable Format format;
  private final @Nullable String output;
  private final @Nullable String problems;

  OutputOptions(Settings settings) {
    this.format = settings.word(Setting.FORMAT, Format.class).orElse(null);
    this.output = settings.text(Setting.OUTPUT).orElse(null);
    this.problems = settings.text(Setting.PROBLEMS).orElse(null);
    this.people = settings.text(Setting.PEOPLE).orElse(null);
    this.peopleColumns = settings.all(Setting.PEOPLE_COLUMN);
  }

  Format format(Format byDefault) {
    if (output == null) {
      if (format != null && format.needsFile()) {
        throw new UsageError("The " + format + " format needs --output FILE." + format + ".");
      }
      return format == null ? byDefault : format;
    }
    Format byExtension = Format.ofFile(output).orElse(format);
    if (byExtension == null) {
      throw new UsageError(
          "--output "
              + output
              + " has no extension that picks a format. End it in .csv, .json, .xlsx or .html, or add --format.");
    }
    if (format != null && format != byExtension) {
      throw new UsageError(
          "--format "
              + format
              + " contradicts the extension of --output "
              + output
              + ". Leave --format out.");
    }
    return byExtension;
  }

  /** For a run whose result goes into a table. With no rows, this format prints nothing. */
  Format noFormat() {
    if (output != null || format != null) {
      throw new UsageError(
          "An INSERT puts the result into a table, so it cannot go with --output or --format.");
    }
    return Format.RECORDS;
  }

  boolean listsEveryProblem(Format chosen) {
    return problems != null || chosen == Format.XLSX;
  }

  /** Checks the files before any work is done. */
  void checkAgainst(List<String> inputs) throws IOException {
    if (people == null
        ? !peopleColumns.isEmpty()
        : Format.ofFile(people).filter(Set.of(Format.CSV, Format.XLSX)::contains).isEmpty()) {
      throw new UsageError(
          "--people names a .csv or .xlsx file, and --people-column goes with it.");
    }
    Map<String, String> files = new LinkedHashMap<>();
    Optional.ofNullable(output).ifPresent(file -> files.put("--output", file));
    Optional.ofNullable(problems).ifPresent(file -> files.put("--problems", file));
    Optional.ofNullable(people).ifPresent(file -> files.put("--people", file));
    for (Map.Entry<String, String> file : files.entrySet()) {
      for (Map.Entry<String, String> other : files.entrySet()) {
        if (!file.equals(other) && OutputFiles.covers(file.getValue(), other.getValue())) {
          throw new UsageError(file.getKey() + " and " + other.getKey() + " name the same file.");
        }
      }
      OutputFiles.check(file.getKey(), file.getValue(), inputs);
    }
  }

  <R extends ResultRow> OutputPlan<R> plan(
      List<Column> columns,
      Report.Maker<R> report,
      Format chosen,
      List<Column> peopleColumns,
      Terminal terminal) {
    OutputPlan.PeopleFile file =
        people == null
            ? null
            : new OutputPlan.PeopleFile(
                peopleColumns, Format.ofFile(people).orElseThrow(), FilePaths.resolve(people));
    int width =
        chosen == Format.TABLE && output == null && terminal.outIsScreen()
            ? new CommandLine.Model.UsageMessageSpec().autoWidth(true).width()
            : Integer.MAX_VALUE;
    return new OutputPlan<>(
        columns, report, chosen, resolve(output), resolve(problems), file, width);
  }

  /** A running count has no report. */
  static Report.Maker<RunningLine> noReport(Format chosen) {
    if (chosen == Format.HTML) {
      throw new UsageError(
          "A running count names employees, and a report never does. Write it in another format.");
    }
    return Report.Maker.none();
  }

  private static @Nullable Path resolve(@Nullable String path) {
    return path == null ? null : FilePaths.resolve(path);
  }

  void requireFileIfDetached(Engine engine) {
    if (engine.isDetached() && output == null) {
      throw new UsageError(
          "A detached run has no terminal to print to. Add --output FILE, on a file system that the TaskManagers can write.");
    }
  }
}
