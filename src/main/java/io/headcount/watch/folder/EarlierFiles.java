package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.discovery.FoundTable;
import io.headcount.read.discovery.PeopleTables;
import io.headcount.read.format.Cells;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Layout;
import io.headcount.read.roles.Profile;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.Header;
import io.headcount.rules.Refusal;
import io.headcount.watch.Stamp;
import io.headcount.watch.feed.ArrivalReader;
import io.headcount.watch.feed.LateDoubts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds first rows of a folder's other files that read otherwise in the light of a new file. */
final class EarlierFiles {
  /** A file's first rows, under the new file's header. */
  private record Top(InputFile file, List<Cells> rows) {}

  private EarlierFiles() {}

  /**
   * Nothing records which files were read before this one came, so two guesses are tried: the older
   * files, and all of them, in case this one kept its time when it was moved here.
   */
  static List<ProblemLine> inDoubtBeside(FolderSource source, FileVersion version, Layout layout)
      throws IOException {
    List<InputFile> others = source.folder().neighboursOf(version);
    List<ProblemLine> problems = new ArrayList<>();
    if (others.size() == FolderFeed.MOST_NEIGHBOURS) {
      return problems;
    }
    List<Top> all =
        others.stream()
            .map(file -> topOf(file, Profile.TOP_ROWS / others.size(), layout.header(), source))
            .toList();
    List<Top> older =
        all.stream().filter(top -> top.file().modified() < version.modified()).toList();
    LateDoubts lateDoubts = new LateDoubts(source.settings());
    for (List<Top> tops : Stream.of(older, all).filter(any -> !any.isEmpty()).distinct().toList()) {
      List<Cells> rows = tops.stream().flatMap(top -> top.rows().stream()).toList();
      Profile profile = Profile.soFar(layout.header(), source.role(), rows);
      TableSource.SoFar before = TableSource.SoFar.of("", profile, layout.options());
      ArrivalReader then = new ArrivalReader(before, source.settings());
      ArrivalReader now = new ArrivalReader(before.as("", layout), source.settings());
      for (Top top : tops) {
        for (Cells row : top.rows()) {
          Stamp stamp = new Stamp(0, top.file().name(), row.line());
          lateDoubts.compare(
              lateDoubts.of(then, row, stamp), lateDoubts.of(now, row, stamp), problems::add);
        }
      }
    }
    return problems;
  }

  private static Top topOf(InputFile file, int most, Header header, FolderSource source) {
    List<Cells> rows = new ArrayList<>();
    try {
      FoundTable table = PeopleTables.of(file, source.role(), source.settings().reading()).get(0);
      if (table.hasColumnsOf(header)) {
        table.readData(header, row -> rows.add(TextCells.shortened(row)) && rows.size() < most);
      }
    } catch (Refusal | IOException unreadable) {
      // The file is reported when its own turn to be read comes.
    }
    return new Top(file, rows);
  }
}
