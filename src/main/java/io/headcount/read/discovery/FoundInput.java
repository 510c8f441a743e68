package io.headcount.read.discovery;

import io.headcount.diagnostics.TaskReport;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Paging;
import io.headcount.read.format.TableFile;
import io.headcount.read.roles.Candidates;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.schema.Field;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The tables of a roster or a retired list, in the order in which a later row wins: those in doubt
 * first, and otherwise by name.
 *
 * @param profiles one for each table; tables with the same header share a profile
 * @param subfolders maps the name of each doubtful file to the subfolder that puts it in doubt
 * @param leftOut the subfolders that were skipped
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

  /** The prefix of a path that names a SQL table instead of a file. */
  public static final String TABLE = "table:";

  public static boolean isTable(String path) {
    return path.startsWith(TABLE);
  }

  /** Finds the tables in the files that the options name. Refuses a file that has none. */
  public static FoundInput of(Role role, ReadOptions options) throws IOException {
    List<String> paths = options.settings().all(role.paths);
    FileListing listing = new FileListing(paths.stream().filter(path -> !isTable(path)).toList());
    List<FoundTable> tables = new ArrayList<>();
    Map<String, String> subfolders = new HashMap<>();
    for (FileListing.Doubtful aside : listing.doubtful.values()) {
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
        role, tables, profiles(role, tables), subfolders, List.copyOf(listing.leftOut));
  }

  private static void checkPages(List<TableFile> tables) {
    List<TableFile> paged = new ArrayList<>(tables);
    paged.removeIf(table -> table.part().map(TableFile.Part::paging).isEmpty());
    Stream<TableFile.Part> parts = paged.stream().flatMap(table -> table.part().stream());
    Optional<String> sign = Paging.missingPage(parts.map(TableFile.Part::paging).toList());
    if (sign.isPresent()) {
      throw new Refusal(
          paged.get(paged.size() - 1).name()
              + " is a page of a longer list: "
              + sign.get()
              + ". Save every page into one folder, and give that.");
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
    List<Profile> profiles = new ArrayList<>();
    for (FoundTable table : tables) {
      List<?> key = List.of(table.header().names(), table.explained());
      profiles.add(byHeader.computeIfAbsent(key, none -> table.profileAmong(tables, role)));
    }
    return profiles;
  }

  /** Decides what the columns mean, once for all files with the same header. */
  public List<SurveyedFile> surveyed(ReadOptions options) throws IOException {
    ProblemKind kind = role == Role.ROSTER ? ProblemKind.ARCHIVED : ProblemKind.ARCHIVED_RETIRE_ID;
    String cause = "the count differs with and without this file";
    Map<Profile, Layout> layouts = new HashMap<>();
    List<SurveyedFile> files = new ArrayList<>();
    for (int at = 0; at < tables.size(); at++) {
      Layout layout =
          layouts.computeIfAbsent(profiles.get(at), it -> Candidates.layoutOf(it, options));
      SurveyedFile file = SurveyedFile.of(tables.get(at), layout);
      String subfolder = subfolders.get(file.table().file().name());
      files.add(subfolder == null ? file : file.inDoubt(Doubt.of(kind, cause, subfolder)));
    }
    return role == Role.ROSTER
        ? withIdsIfNeeded(dated(files, options), options)
        : withoutRedundant(files);
  }

  /** A file with no ids may list people again, if others have ids or are of another day. */
  private static List<SurveyedFile> withIdsIfNeeded(List<SurveyedFile> files, ReadOptions options) {
    boolean areNeeded =
        !options.settles(Field.ID)
            && !options.settings().has(Setting.DUPLICATES)
            && files.stream()
                .anyMatch(
                    file -> file.snapshot() != Days.ALWAYS || file.layout().id() != Layout.MISSING);
    Doubt doubt =
        Doubt.of(
            ProblemKind.WHICH_ID,
            "no column has a usual name for it, and another file may list the same people",
            "");
    return files.stream()
        .map(
            file ->
                areNeeded && file.layout().takesEachRowForAPerson() ? file.inDoubt(doubt) : file)
        .toList();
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
      InputFile source = file.table().file();
      List<LocalDate> days =
          SnapshotDates.inPath(TableFinder.sheetName(file.table()), options.dates());
      Predicate<SurveyedFile> isOtherSheet =
          other -> !other.name().equals(file.name()) && other.table().file().equals(source);
      // A sheet's name dates it only if several sheets of its workbook are read.
      if (days.isEmpty() || files.stream().noneMatch(isOtherSheet)) {
        days = SnapshotDates.inPath(source.name(), options.dates());
      }
      dated.add(
          byNames
              ? file.asSnapshotOf(SnapshotDates.theOnly(days, source.name()))
              : days.stream().findFirst().map(file::asSnapshotOf).orElse(file));
    }
    if (!byNames) {
      Stream<Integer> days = dated.stream().map(SurveyedFile::snapshot).distinct();
      return days.filter(day -> day != Days.ALWAYS).count() > 1 ? dated : files;
    }
    boolean allowsEmpty = options.settings().has(Setting.ALLOW_EMPTY_SNAPSHOTS);
    Set<Integer> filled = new HashSet<>();
    for (SurveyedFile file : dated) {
      if (allowsEmpty || filled.contains(file.snapshot()) || !file.isEmpty()) {
        filled.add(file.snapshot());
      }
    }
    Doubt empty = Doubt.of(ProblemKind.EMPTY_SNAPSHOT, "it has a header and no rows", "");
    dated.replaceAll(file -> filled.contains(file.snapshot()) ? file : file.inDoubt(empty));
    return dated;
  }

  /** Drops a doubtful list that adds no id. This is decided here, as retire ids carry no doubt. */
  private static List<SurveyedFile> withoutRedundant(List<SurveyedFile> files) throws IOException {
    List<SurveyedFile> current = files.stream().filter(file -> file.doubts().isEmpty()).toList();
    List<SurveyedFile> needed = new ArrayList<>();
    for (SurveyedFile file : files) {
      boolean hasFaults = !file.layout().faults().isEmpty();
      if (file.doubts().isEmpty() || hasFaults || retiresOthers(file, current)) {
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
