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
 * @param detail holds no cell but the one at fault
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
    boolean areLists = History.lookLikeSnapshots(row, other);
    if (areLists || History.mayBeTwoPeople(row, other)) {
      return new Problem(
          areLists ? ProblemKind.LOOKS_LIKE_SNAPSHOTS : ProblemKind.SHARED_ID,
          row.position(),
          row.id(),
          Groups.department(row.group()),
          "is also on",
          other.position(),
          "");
    }
    ProblemKind kind =
        duplicates == Duplicates.REFUSE
            ? ProblemKind.CONFLICT
            : History.canChoose(row, other, duplicates)
                ? ProblemKind.SETTLED_CONFLICT
                : ProblemKind.UNORDERED_CONFLICT;
    String dept = Groups.department(row.group());
    String how =
        !row.id().equals(other.id())
            ? "is written " + Text.quote(other.id()) + " on"
            : "in "
                + Text.quote(dept)
                + (row.start() == other.start() ? " differs from" : " overlaps");
    return new Problem(kind, row.position(), row.id(), dept, how, other.position(), "");
  }

  public ProblemLine located(Origins origins) {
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
    // In a table with no ids, a row's place stands in for one.
    return origins.describe(position)
        + ": "
        + (id.equals(line.file() + ":" + line.line()) ? line.detail() : line.what());
  }
}
