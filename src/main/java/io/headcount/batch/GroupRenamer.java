package io.headcount.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.batch.bytes.ByteWriter;
import io.headcount.diagnostics.Figure;
import io.headcount.diagnostics.Problem;
import io.headcount.diagnostics.Tally;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.row.Groups;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Rewrites the departments of packed rows, asking for each spelling's new name only once. */
public final class GroupRenamer {

  /** Caps the cache: before banding a group may hold a date, so there can be very many. */
  private static final int MOST_NAMES = 500_000;

  private final GroupTable<Name> names;
  private final ByteWriter renamed = new ByteWriter();
  private boolean hasFoundAny;

  private static final class Name {
    final byte[] utf8;

    /** For a department with no new name, the earliest row that has been reported. */
    long reportBefore;

    final boolean isFound;

    Name(String group, @Nullable String found) {
      this.isFound = found != null;
      this.utf8 = Groups.lookedUp(group, found).getBytes(UTF_8);
      this.reportBefore = Groups.namesDepartment(found) ? -1 : Long.MAX_VALUE;
    }
  }

  /** {@code found} maps a department's key to its lookup result, see {@link Groups#lookedUp}. */
  public GroupRenamer(Map<String, String> found) {
    this.names =
        new GroupTable<>(group -> new Name(group, found.get(Groups.key(Groups.department(group)))));
  }

  /** A department with no new name keeps its own, and the audit is told of its earliest row. */
  public RosterShard rename(RosterShard batch, Consumer<Tally> audit) {
    if (names.size() > MOST_NAMES) {
      names.drain(name -> {});
    }
    for (EmployeeRow row = new EmployeeRow(batch.rows()); row.next(); ) {
      Name name = names.of(row);
      if (row.position() < name.reportBefore && row.isWanted() && row.row().statesDepartment()) {
        name.reportBefore = row.position();
        String department = Groups.department(row.row().group());
        ProblemKind kind = ProblemKind.UNKNOWN_DEPARTMENT;
        audit.accept(
            Tally.listing(
                Problem.at(kind, row.position(), "", department, "it keeps its own name")));
      }
      if (name.isFound && !hasFoundAny) {
        hasFoundAny = true;
        audit.accept(Tally.counting(Figure.LOOKED_UP, 1));
      }
      renamed.text(name.utf8);
      row.copyAllButGroup(renamed);
    }
    return new RosterShard(batch.shard(), batch.table(), renamed.drain());
  }
}
