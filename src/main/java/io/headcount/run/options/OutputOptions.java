package io.headcount.run.options;

import io.headcount.analysis.Column;
import io.headcount.output.format.Format;
import io.headcount.output.format.OutputPlan;
import io.headcount.output.report.Report;
import io.headcount.question.ResultRow;
import io.headcount.question.RunningLine;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.runtime.engine.Engine;
import io.headcount.runtime.engine.FlinkJob;
import io.headcount.runtime.files.FilePaths;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** The options that say where a result goes. */
public final class OutputOptions {
  public final List<String> peopleColumns;
  private final @Nullable String people;
  private final @Nullable Format format;
  private final List<String> outputs;
  private final @Nullable String problems;
  private final @Nullable String title;
  private final Sharing sharing;

  public OutputOptions(Settings settings) {
    this.format = settings.word(Setting.FORMAT, Format.class).orElse(null);
    this.outputs = settings.all(Setting.OUTPUT).stream().distinct().toList();
    this.problems = settings.text(Setting.PROBLEMS).orElse(null);
    this.title = settings.text(Setting.TITLE).orElse(null);
    this.sharing = Sharing.in(settings);
    this.people = settings.text(Setting.PEOPLE).orElse(null);
    this.peopleColumns = settings.all(Setting.PEOPLE_COLUMN);
  }

  /** Whether any copy of the result has this format by the user's choice. */
  public boolean has(Format wanted) {
    return targets(Format.RECORDS).stream().anyMatch(target -> target.format() == wanted);
  }

  /** These columns if a list of people is asked for, and else null. */
  public @Nullable List<String> listing(List<String> shown) {
    return people == null ? null : shown;
  }

  private List<OutputPlan.Target> targets(Format byDefault) {
    if (!outputs.isEmpty()) {
      return outputs.stream()
          .map(output -> new OutputPlan.Target(formatOf(output), FilePaths.resolve(output)))
          .toList();
    }
    if (format != null && format.needsFile()) {
      throw new UsageError("The " + format + " format needs --output FILE." + format + ".");
    }
    return List.of(new OutputPlan.Target(format == null ? byDefault : format, null));
  }

  private Format formatOf(String output) {
    Format byExtension = Format.ofFile(output).orElse(format);
    if (byExtension == null) {
      String remedy = "End it in .csv, .json, .xlsx or .html, or add --format.";
      throw new UsageError(
          "--output " + output + " has no extension that picks a format. " + remedy);
    }
    UsageError.require(
        format == null || format == byExtension,
        "--format %s contradicts the extension of --output %s. Leave --format out."
            .formatted(format, output));
    return byExtension;
  }

  /** {@code inserts} is whether the result goes into a table. */
  public void checkFormats(boolean inserts) {
    UsageError.require(
        !inserts || (outputs.isEmpty() && format == null),
        "An INSERT puts the result into a table, so it cannot go with --output or --format.");
    targets(Format.RECORDS);
  }

  /** Whether a person will read the result, in a format that is left to the command. */
  public boolean isReadBy(Viewer viewer) {
    return viewer.readsResult() && outputs.isEmpty() && format == null;
  }

  public boolean listsEveryProblem() {
    return problems != null || has(Format.XLSX);
  }

  /** Checks the files before any work is done. */
  public void checkAgainst(List<String> inputs, Engine engine) throws IOException {
    Format listedAs = people == null ? null : Format.ofFile(people).orElse(null);
    UsageError.require(
        people == null
            ? peopleColumns.isEmpty()
            : listedAs == Format.CSV || listedAs == Format.XLSX,
        "--people names a .csv or .xlsx file, and --people-column goes with it.");
    List<Option> files = new ArrayList<>(outputs.stream().map(Setting.OUTPUT::to).toList());
    Optional.ofNullable(problems).map(Setting.PROBLEMS::to).ifPresent(files::add);
    Optional.ofNullable(people).map(Setting.PEOPLE::to).ifPresent(files::add);
    UsageError.require(
        !sharing.isSplit() || !outputs.isEmpty() || people != null,
        "--split-by writes a file for each value. Name it with --output or --people.");
    for (Option file : files) {
      for (Option other : files) {
        if (!file.equals(other) && OutputFiles.covers(file.value(), other.value())) {
          throw new UsageError(file + " and " + other + " name the same file.");
        }
      }
      OutputFiles.check(file, inputs, engine.isLocal());
      if (sharing.isSplit() && file.setting() != Setting.PROBLEMS) {
        OutputFiles.checkSplit(file, inputs, engine.isLocal());
      }
    }
  }

  public <R extends ResultRow> OutputPlan<R> plan(
      List<Column> columns,
      Report.Maker<R> report,
      OutputPlan.@Nullable Cover cover,
      Format byDefault,
      List<Column> peopleColumns,
      Viewer viewer) {
    int width = outputs.isEmpty() && viewer.readsResult() ? viewer.lineWidth() : 0;
    OutputPlan.PeopleFile file =
        people == null
            ? null
            : new OutputPlan.PeopleFile(
                peopleColumns, Format.ofFile(people).orElseThrow(), FilePaths.resolve(people));

    Path listing = problems == null ? null : FilePaths.resolve(problems);
    OutputPlan.Cover titled =
        cover == null || title == null
            ? cover
            : new OutputPlan.Cover(title, cover.from(), cover.heads(), cover.totals());
    return new OutputPlan<>(
        columns, report, titled, targets(byDefault), listing, file, sharing, width);
  }

  /** A running count has no report. */
  public Report.Maker<RunningLine> noReport() {
    UsageError.require(
        !has(Format.HTML),
        "A running count names employees, and a report never does. Write it in another format.");
    return Report.Maker.none();
  }

  public void requireFileIfDetached(FlinkJob job) {
    UsageError.require(
        !job.isDetached() || !outputs.isEmpty(),
        "A detached run has no terminal to print to. Add --output FILE, on a file system that the TaskManagers can write.");
  }
}
