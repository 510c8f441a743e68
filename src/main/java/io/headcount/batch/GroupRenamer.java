package io.headcount.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.batch.bytes.ByteWriter;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Row;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Rewrites the departments of packed rows, asking for each spelling's new name only once. */
public final class GroupRenamer {

  /** Caps the cache: before banding a group may hold a date, so there can be very many. */
  private static final int MOST_NAMES = 500_000;

  private final GroupTable<Name> names;
  private final ByteWriter renamed = new ByteWriter();

  private static final class Name {
    final byte[] utf8;

    /** For a department with no new name, the earliest row that has been reported. */
    long reportBefore;

    Name(String group, @Nullable String found) {
      this.utf8 = Groups.lookedUp(group, found).getBytes(UTF_8);
      this.reportBefore = Groups.namesDepartment(found) ? -1 : Long.MAX_VALUE;
    }
  }

  /** {@code found} maps a department's key to its lookup result, see {@link Groups#lookedUp}. */
  public GroupRenamer(Map<String, String> found) {
    this.names =
        new GroupTable<>(group -> new Name(group, found.get(Groups.key(Groups.department(group)))));
  }

  /** A department with no new name keeps its own, and its earliest row goes to {@code unknown}. */
  public RosterShard rename(RosterShard batch, Consumer<Row> unknown) {
    if (names.size() > MOST_NAMES) {
      names.drain(name -> {});
    }
    for (EmployeeRow row = new EmployeeRow(batch.rows()); row.next(); ) {
      Name name = names.of(row);
      if (row.position() < name.reportBefore && row.isWanted() && row.row().statesDepartment()) {
        name.reportBefore = row.position();
        unknown.accept(row.row());
      }
      renamed.text(name.utf8);
      row.copyAllButGroup(renamed);
    }
    return new RosterShard(batch.shard(), batch.table(), renamed.drain());
  }
}
