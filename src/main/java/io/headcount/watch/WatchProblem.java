package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.ProblemKind;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.util.OutputTag;

/** The kinds of problem that only a watch has. Savepoints hold the labels of those about a file. */
public enum WatchProblem {
  FILE_NOT_READ("file not read", true),
  FILE_READ_IN_PART("file read only to line", true),
  FILE_CHANGED("file changed", true),
  FILE_REMOVED("file removed", true),
  FILE_OVERLAPS("file that overlaps another", true),
  SNAPSHOT_HELD("snapshot held back", true),
  MATCHES_NOBODY(ProblemKind.MATCHES_NOBODY.label(), true),
  RECORD_NOT_READ("record not read", false),
  KEY_TAKEN_AS_EMPTY("key taken as empty", false),
  DEFAULT_MAY_BE_NULL("default that may stand for NULL", false),
  REPLACES_NOTHING("record that replaces nothing", false),
  RETIREMENT_STANDS("retirement that stands", false),
  ROW_DOES_NOT_HOLD("row that does not hold", false),
  READ_TOO_SOON("row that reads otherwise beside later ones", false),
  DELETION_MAY_FALL_SHORT("deletion that may fall short", false),
  DELETION_REMOVES_NOTHING("deletion that removes nothing", false),
  SNAPSHOT_TAKEN_AS_WHOLE("snapshot taken as the whole table", false),
  SNAPSHOT_REMOVES_NOTHING("snapshot that removes nothing", false);

  /** The side output on which the job's operators report. */
  public static final OutputTag<ProblemLine> TAG =
      new OutputTag<>("problems", Types.POJO(ProblemLine.class));

  private final String label;
  private final boolean isAboutWholeFile;

  WatchProblem(String label, boolean isAboutWholeFile) {
    this.label = label;
    this.isAboutWholeFile = isAboutWholeFile;
  }

  /** Reads a kind back from a savepoint or a {@link ProblemLine}, where a number may follow it. */
  public static Optional<WatchProblem> labelled(String text) {
    return Stream.of(values()).filter(kind -> text.startsWith(kind.label)).findFirst();
  }

  public static ProblemLine readOnlyTo(long line, String file, String detail) {
    return new ProblemLine(FILE_READ_IN_PART.label + " " + line, file, 0, "", "", detail);
  }

  public String label() {
    return label;
  }

  public boolean isAboutWholeFile() {
    return isAboutWholeFile;
  }

  public ProblemLine inFile(String file, String detail) {
    return at(new Stamp(0, file, 0), detail);
  }

  public ProblemLine at(Stamp stamp, String detail) {
    return new ProblemLine(label, stamp.name(), stamp.line(), "", "", detail);
  }

  public ProblemLine about(Entry entry, String detail) {
    return entry.problem(label, detail);
  }
}
