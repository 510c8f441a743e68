package io.headcount.diagnostics;

import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.history.History;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Positions;
import io.headcount.rules.row.Row;
import io.headcount.rules.text.Text;

/**
 * Something wrong with one row.
 *
 * @param detail what is wrong; it quotes no cell but the faulty one
 * @param other the position of the row that it conflicts with, or {@link #ALONE}
 * @param answer as in {@link Doubt}, or empty
 */
public record Problem(
    ProblemKind kind,
    long position,
    String id,
    String dept,
    String detail,
    long other,
    String answer) {

  public static final long ALONE = -1;

  public static Problem at(ProblemKind kind, long position, String id, String dept, String detail) {
    return new Problem(kind, position, id, dept, detail, ALONE, "");
  }

  public static Problem of(Doubt doubt, long position, String id, String dept) {
    return new Problem(doubt.kind(), position, id, dept, doubt.detail(), ALONE, doubt.answer());
  }

  public static Problem conflict(Row row, Row other, Duplicates duplicates) {
    String dept = Groups.department(row.group());
    boolean areSnapshots = History.lookLikeSnapshots(row, other);
    ProblemKind kind;
    String how;
    if (areSnapshots || History.mayBeTwoPeople(row, other)) {
      kind = areSnapshots ? ProblemKind.LOOKS_LIKE_SNAPSHOTS : ProblemKind.SHARED_ID;
      how = "is also on";
    } else {
      kind = conflictKind(row, other, duplicates);
      String verb = row.start() == other.start() ? " differs from" : " overlaps";
      how =
          row.id().equals(other.id())
              ? "in " + Text.quote(dept) + verb
              : "is written " + Text.quote(other.id()) + " on";
    }
    return new Problem(kind, row.position(), row.id(), dept, how, other.position(), "");
  }

  private static ProblemKind conflictKind(Row row, Row other, Duplicates duplicates) {
    if (duplicates == Duplicates.REFUSE) {
      return ProblemKind.CONFLICT;
    }
    if (!History.canChoose(row, other, duplicates)) {
      return ProblemKind.UNORDERED_CONFLICT;
    }
    return duplicates == Duplicates.JOBS ? ProblemKind.CONFLICT : ProblemKind.SETTLED_CONFLICT;
  }

  ProblemLine located(Origins origins) {
    String whole = other == ALONE ? detail : detail + " " + origins.describe(other);
    return line(origins.of(position).name(), Positions.line(position), whole);
  }

  /** For a reader that names its own file and line, and words the detail itself. */
  public ProblemLine line(String file, long line, String wording) {
    return new ProblemLine(kind.label(), file, line, id, dept, wording);
  }

  /** Where it is and what is wrong, for a message. */
  public String describe(Origins origins) {
    ProblemLine line = located(origins);
    // In a table with no ids, a row's file and line serve as its id, and are not repeated here.
    return origins.describe(position)
        + ": "
        + (id.equals(line.file() + ":" + line.line()) ? line.detail() : line.what());
  }
}
