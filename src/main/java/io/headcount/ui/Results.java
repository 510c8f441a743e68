package io.headcount.ui;

import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.run.Command;
import io.headcount.runtime.files.FilePaths;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;

/**
 * Runs a job for the screen or for a download, and keeps the latest files until the page has
 * fetched them.
 */
final class Results {
  private static final int MOST_KEPT = 6;

  /**
   * What to take away.
   *
   * @param minGroup the fewest people of a group that is shown, or 0 to pool nothing
   * @param splitBy the column with a value for each head, for {@link Kind#HEADS}
   * @param shown the columns to add to a list of people
   */
  record Wanted(Job job, Kind kind, int minGroup, String splitBy, List<String> shown) {}

  enum Kind {
    SCREEN,
    WORKBOOK,
    REPORT,
    PEOPLE,
    HEADS,
    PROBLEMS
  }

  private final Path root;
  private final Uploads uploads;
  private final Runner runner;
  private final Map<String, Path> files = new ConcurrentHashMap<>();
  private final Deque<Path> folders = new ArrayDeque<>();

  Results(Path root, Uploads uploads, Runner runner) {
    this.root = root;
    this.uploads = uploads;
    this.runner = runner;
  }

  Reply make(Wanted wanted) throws IOException, InterruptedException {
    Job job = wanted.job();
    Path folder = newFolder();
    Settings settings = job.settings(uploads::pathOf);
    String name =
        Uploads.nameOf(
            settings
                .text(Setting.TITLE)
                .orElse(
                    job.asCommand() == Command.COUNT ? "headcount" : "headcount-" + job.asCommand())
                .replace('/', '-'));
    Path workbook = folder.resolve(name + ".xlsx");
    Path report = folder.resolve(name + ".html");
    Path people = folder.resolve(name + "-people.xlsx");
    Path problems = folder.resolve(name + "-problems.csv");
    Path file =
        switch (wanted.kind()) {
          case SCREEN, REPORT -> report;
          case WORKBOOK -> workbook;
          case PEOPLE -> people;
          case PROBLEMS -> problems;
          case HEADS -> folder.resolve(name + ".zip");
        };
    List<Option> outputs =
        new ArrayList<>(
            switch (wanted.kind()) {
              case SCREEN, REPORT, WORKBOOK -> List.of(Setting.OUTPUT.to(file));
              case PEOPLE ->
                  Stream.concat(
                          Stream.of(Setting.PEOPLE.to(people)),
                          wanted.shown().stream().map(Setting.PEOPLE_COLUMN::to))
                      .toList();
              case PROBLEMS -> List.of(Setting.PROBLEMS.to(problems));
              case HEADS ->
                  List.of(
                      Setting.SPLIT_BY.to(wanted.splitBy()),
                      Setting.OUTPUT.to(report),
                      Setting.OUTPUT.to(workbook));
            });
    if (wanted.minGroup() > 0
        && EnumSet.of(Kind.WORKBOOK, Kind.REPORT, Kind.HEADS).contains(wanted.kind())) {
      outputs.add(Setting.MIN_GROUP.to(wanted.minGroup()));
    }
    for (Option option : outputs) {
      UsageError.require(
          job.asCommand().takes(option.setting().topic()),
          "A comparison cannot go with "
              + option.setting()
              + ". Turn that off, or take a day or a trend.");
    }
    Reply reply =
        runner.run(
            job.asCommand(),
            settings.with(outputs),
            summary -> {
              if (wanted.kind() == Kind.HEADS) {
                zip(folder, file);
              }
              return keep(file, job, FilePaths.shown(summary.asText()));
            });
    // The problems are written for a run that is refused too.
    return wanted.kind() == Kind.PROBLEMS && Files.exists(file) ? keep(file, job, "") : reply;
  }

  Optional<Path> file(String id) {
    return Optional.ofNullable(files.get(id));
  }

  /** A folder for one run's files. Making one deletes the oldest. */
  synchronized Path newFolder() throws IOException {
    folders.add(Files.createTempDirectory(root, "result-"));
    if (folders.size() > MOST_KEPT) {
      Path oldest = folders.remove();
      files.values().removeIf(file -> file.startsWith(oldest));
      FileUtils.deleteQuietly(oldest.toFile());
    }
    return folders.getLast();
  }

  private Reply keep(Path file, Job job, String summary) {
    String id = UUID.randomUUID().toString();
    files.put(id, file);
    return new Reply.Written(
        "written", id, file.getFileName().toString(), job.commandLine(), summary);
  }

  private static void zip(Path folder, Path target) throws IOException {
    List<Path> parts;
    try (Stream<Path> listed = Files.list(folder)) {
      parts = listed.sorted().toList();
    }
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
      for (Path part : parts) {
        zip.putNextEntry(new ZipEntry(part.getFileName().toString()));
        Files.copy(part, zip);
      }
    }
  }
}
