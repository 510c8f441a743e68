package io.headcount.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Rewrites the departments of packed rows, asking for each spelling's new name only once. */
public final class DepartmentRenamer {

  private final Function<String, Optional<String>> newNames;
  private final KeyTable spellings = new KeyTable();
  private final List<Name> names = new ArrayList<>();
  private final ByteWriter renamed = new ByteWriter();

  private static final class Name {
    final byte[] utf8;

    /** For a department with no new name, the earliest row that has been reported. */
    long reportBefore;

    Name(String name, boolean isNew) {
      this.utf8 = name.getBytes(UTF_8);
      this.reportBefore = isNew ? -1 : Long.MAX_VALUE;
    }
  }

  public DepartmentRenamer(Function<String, Optional<String>> newNames) {
    this.newNames = newNames;
  }

  /** A department with no new name keeps its own, and its earliest row goes to {@code unknown}. */
  public ShardBlock rename(ShardBlock block, Consumer<Row> unknown) {
    for (RowCursor row = new RowCursor(block.rows()); row.next(); ) {
      int dept =
          spellings.add(
              row.in.bytes,
              row.deptFrom,
              row.deptTo,
              KeyTable.hash(row.in.bytes, row.deptFrom, row.deptTo));
      if (dept == names.size()) {
        Optional<String> newName = newNames.apply(spellings.key(dept));
        names.add(new Name(newName.orElse(spellings.key(dept)), newName.isPresent()));
      }
      Name name = names.get(dept);
      if (row.position() < name.reportBefore && row.tenure().wanted()) {
        name.reportBefore = row.position();
        unknown.accept(row.row());
      }
      renamed.text(name.utf8);
      row.copyAllButDepartment(renamed);
    }
    return new ShardBlock(block.shard(), renamed.drain());
  }
}
