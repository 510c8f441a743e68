package io.headcount.read.discovery;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Paging;
import io.headcount.read.format.TableFile;
import io.headcount.read.roles.Candidates;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.time.Days;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The tables of a roster or a retired list, in the order in which a later row wins: those in doubt
 * first, and otherwise by name.
 *
 * @param profiles of each table, where those with the same header share one
 * @param subfolders by the name of each file that may not belong, the path that would say it does
 * @param leftOut the subfolders that were passed over
 */
public record FoundInput(
    Role role,
    List<FoundTable> tables,
    List<Profile> profiles,
    Map<String, String> subfolders,
    List<String> leftOut) {

  /** How a run finds its inputs: whole, or only their first rows. */
  public interface Finder {
    FoundInput find(Role role, ReadOptions options) throws IOException;
  }

  /** What a path begins with that names a SQL table. */
  public static final String TABLE = "table:";

  /** Whether a path names a SQL table, and no file. */
  public static boolean isTable(String path) {
    return path.startsWith(TABLE);
  }

  /**
   * Finds the files that the options name.
   *
   * @throws Refusal if one is no table
   */
  public static FoundInput of(Role role, ReadOptions options) throws IOException {
    FileListing listing =
        new FileListing(
            options.settings().all(role.paths).stream().filter(path -> !isTable(path)).toList());
    List<FoundTable> tables = new ArrayList<>();
    Map<String, String> subfolders = new HashMap<>();
    for (FileListing.Doubtful aside : listing.doubtful()) {
      subfolders.put(aside.file().name(), aside.subfolder());
      try {
        tables.addAll(PeopleTables.of(aside.file(), role, options));
      } catch (Refusal unreadable) {
        throw new Refusal(
            wording ->
                "%s\nIts subfolder may not belong to the count. To leave that out, give %s only the files that you want."
                    .formatted(unreadable.in(wording).getMessage(), wording.of(role.paths)));
      }
    }
    for (InputFile file : listing.current()) {
      tables.addAll(PeopleTables.of(file, role, options));
    }
    checkPages(tables.stream().map(FoundTable::table).toList());
    return new FoundInput(
        role, tables, profiles(role, tables), subfolders, List.copyOf(listing.leftOut()));
  }

  private static void checkPages(List<TableFile> tables) {
    List<TableFile> paged =
        tables.stream()
            .filter(table -> table.part().map(TableFile.Part::paging).isPresent())
            .toList();
    if (Paging.lackAPage(
        paged.stream()
            .flatMap(table -> table.part().map(TableFile.Part::paging).stream())
            .toList())) {
      throw new Refusal(
          paged.get(paged.size() - 1).name()
              + " is a page of a longer list: it names a next page, or a total that the files do not reach. Save every page into one folder, and give that.");
    }
  }

  public FoundInput with(List<FoundTable> others) {
    return new FoundInput(role, others, profiles(role, others), subfolders, leftOut);
  }

  public Stream<Header> headers() {
    return tables.stream().map(FoundTable::header);
  }

  /** Whether any of its tables has a column of this name. */
  public boolean has(String column) {
    return headers().anyMatch(header -> !header.named(column).isEmpty());
  }

  private static List<Profile> profiles(Role role, List<FoundTable> tables) {
    Map<List<?>, Profile> byHeader = new HashMap<>();
    return tables.stream()
        .map(
            table ->
                byHeader.computeIfAbsent(
                    List.of(table.header().names(), table.explained()),
                    none -> table.profileAmong(tables, role)))
        .toList();
  }

  /** Decides what the columns mean, once for all files with the same header. */
  public List<SurveyedFile> surveyed(ReadOptions options) throws IOException {

    Map<Profile, Layout> layouts = new HashMap<>();
    List<SurveyedFile> files = new ArrayList<>();
    for (int at = 0; at < tables.size(); at++) {
      SurveyedFile file =
          SurveyedFile.of(
              tables.get(at),
              layouts.computeIfAbsent(
                  profiles.get(at), profile -> Candidates.layoutOf(profile, options)));
      String name = file.table().file().name();
      files.add(
          subfolders.containsKey(name)
              ? file.inDoubt(
                  Doubt.of(
                      role == Role.ROSTER ? ProblemKind.ARCHIVED : ProblemKind.ARCHIVED_RETIRE_ID,
                      "the count differs with and without this file",
                      subfolders.get(name)))
              : file);
    }
    return role == Role.ROSTER ? dated(files, options) : withoutNeedless(files);
  }

  /** Gives each file the day in its name, if the names date snapshots or may do so. */
  private static List<SurveyedFile> dated(List<SurveyedFile> files, ReadOptions options)
      throws IOException {
    boolean byNames = options.snapshotsByNames();
    if (!byNames && (!options.mayBeSnapshots() || files.size() < 2)) {
      return files;
    }
    List<SurveyedFile> dated = new ArrayList<>();
    for (SurveyedFile file : files) {
      String path = file.table().file().name();
      List<LocalDate> days =
          file.table()
              .part()
              .map(sheet -> SnapshotDates.inPath(sheet.name(), options.dates()))
              .filter(
                  inSheet ->
                      !inSheet.isEmpty()
                          && files.stream()
                              .anyMatch(
                                  other ->
                                      !other.name().equals(file.name())
                                          && other.table().file().equals(file.table().file())))
              .orElseGet(() -> SnapshotDates.inPath(path, options.dates()));
      dated.add(
          byNames
              ? file.asSnapshotOf(SnapshotDates.theOnly(days, path))
              : days.stream().findFirst().map(file::asSnapshotOf).orElse(file));
    }
    if (!byNames) {
      return dated.stream()
                  .map(SurveyedFile::snapshot)
                  .filter(day -> day != Days.ALWAYS)
                  .distinct()
                  .count()
              > 1
          ? dated
          : files;
    }
    Set<Integer> filled = new HashSet<>();
    for (SurveyedFile file : dated) {
      if (options.settings().has(Setting.ALLOW_EMPTY_SNAPSHOTS)
          || filled.contains(file.snapshot())
          || !file.isEmpty()) {
        filled.add(file.snapshot());
      }
    }
    Doubt empty = Doubt.of(ProblemKind.EMPTY_SNAPSHOT, "it has a header and no rows", "");
    return dated.stream()
        .map(file -> filled.contains(file.snapshot()) ? file : file.inDoubt(empty))
        .toList();
  }

  /** Retire ids do not carry their doubts, so a list in doubt is compared with the others here. */
  private static List<SurveyedFile> withoutNeedless(List<SurveyedFile> files) throws IOException {
    List<SurveyedFile> current = files.stream().filter(file -> file.doubts().isEmpty()).toList();
    List<SurveyedFile> needed = new ArrayList<>();
    for (SurveyedFile file : files) {
      if (file.doubts().isEmpty()
          || !file.layout().faults().isEmpty()
          || retiresOthers(file, current)) {
        needed.add(file);
      }
    }
    return needed;
  }

  private static boolean retiresOthers(SurveyedFile inDoubt, List<SurveyedFile> current)
      throws IOException {
    Set<RetireRow> onlyThere = new HashSet<>();
    forEachLine(inDoubt, onlyThere::add);
    for (SurveyedFile file : current) {
      forEachLine(file, onlyThere::remove);
    }
    return !onlyThere.isEmpty();
  }

  private static void forEachLine(SurveyedFile file, Consumer<RetireRow> out) throws IOException {
    RetireReader reader = new RetireReader(file, Span.NO_DAY, new TaskReport(false));
    file.found().forEach(row -> reader.read(row, 0, out));
  }
}
