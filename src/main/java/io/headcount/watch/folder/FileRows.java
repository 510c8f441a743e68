package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.discovery.FileListing;
import io.headcount.read.discovery.FoundTable;
import io.headcount.read.discovery.PeopleTables;
import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TableReader;
import io.headcount.read.roles.Candidates;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.feed.ArrivalReader;
import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One version of a file, open and read row by row. */
final class FileRows implements Closeable {

  /** The arrivals and problems that one row of the file gives. */
  record Line(long number, List<Arrival> arrivals, List<ProblemLine> problems) {}

  private final FileVersion version;
  private final int day;
  private final ArrivalReader reader;
  private final TableReader rows;

  /** Problems with earlier files that this one reveals. They go out with its first row. */
  private final List<ProblemLine> lateDoubts = new ArrayList<>();

  /** Opens the file and reads its top. Throws a {@link Refusal} if it cannot be counted. */
  FileRows(FolderSource source, FileVersion version) throws IOException {
    if (FileListing.subfolderInDoubt(version.name()).isPresent()) {
      throw new Refusal(
          "it lies in a subfolder that may not belong to the count. To count it, move it out of there.");
    }
    WatchSettings settings = source.settings();
    this.version = version;
    this.day = source.role() == Role.ROSTER ? dayInName(version.name(), settings) : Days.ALWAYS;
    SurveyedFile surveyed = survey(source, version);
    this.reader = new ArrivalReader(surveyed, settings);
    reader.checkColumns();
    if (source.holdsSnapshots()
        && !settings.reading().settings().has(Setting.ALLOW_EMPTY_SNAPSHOTS)
        && surveyed.isEmpty()) {
      throw new Refusal(
          "it is a snapshot with nobody in it. " + ProblemKind.EMPTY_SNAPSHOT.advice());
    }
    if (!source.holdsSnapshots()) {
      lateDoubts.addAll(EarlierFiles.inDoubtBeside(source, version, surveyed.layout()));
    }
    this.rows = surveyed.found().open();
  }

  /** The folder is one input, so its other files have a say in what the columns mean. */
  private static SurveyedFile survey(FolderSource source, FileVersion version) throws IOException {
    ReadOptions options = source.settings().reading();
    FoundTable table =
        PeopleTables.of(source.folder().file(version), source.role(), options).get(0);
    Profile profile =
        table.profileBefore(() -> source.folder().neighboursOf(version), source.role(), options);
    return SurveyedFile.of(table, Candidates.layoutOf(profile, options));
  }

  private static int dayInName(String name, WatchSettings settings) {
    List<LocalDate> days = SnapshotDates.inPath(name, settings.reading().dates());
    if (settings.isSnapshots()) {
      return Days.of(SnapshotDates.theOnly(days, "it"));
    }
    return settings.hasChosen() || days.isEmpty() ? Days.ALWAYS : Days.of(days.get(0));
  }

  /** The next row below this line, or null at the end. */
  @Nullable Line nextAfter(long line) throws IOException {
    for (Cells row = rows.next(); row != null; row = rows.next()) {
      if (row.line() <= line) {
        continue;
      }
      Line read = new Line(row.line(), new ArrayList<>(1), new ArrayList<>(0));
      Stamp stamp = new Stamp(0, version.name(), row.line());
      Consumer<Arrival> out = arrival -> read.arrivals().add(fromHere(arrival));
      if (reader.read(row, stamp, out, read.problems()::add)) {
        if (line == 0) {
          read.problems().addAll(lateDoubts);
        }
        lateDoubts.clear();
        return read;
      }
    }
    return null;
  }

  /** The end-of-file arrival, which only a file with a date in its name has. */
  Optional<Arrival> end() {
    return Optional.of(fromHere(Arrival.of(Entry.endOf(version.name()))))
        .filter(end -> day != Days.ALWAYS);
  }

  private Arrival fromHere(Arrival arrival) {
    return day == Days.ALWAYS
        ? arrival
        : arrival.from(day, version.modified() * 1_000_003 + version.size());
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
