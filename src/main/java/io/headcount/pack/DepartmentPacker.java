package io.headcount.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Departments;
import io.headcount.rules.Row;
import io.headcount.rules.Tenure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Packs one shard's settled rows by department. What it holds is bounded by the shard. */
final class DepartmentPacker {

  private final int blockBytes;
  private final KeyTable spellings = new KeyTable();
  private final List<ByteWriter> open = new ArrayList<>();

  DepartmentPacker(int blockBytes) {
    this.blockBytes = blockBytes;
  }

  /** Adds a person's only row as it was packed. */
  void add(RowCursor row, Consumer<DepartmentBlock> out) {
    int dept = begin(row.in.bytes, row.deptFrom, row.deptTo);
    row.copyAllButDepartment(open.get(dept));
    sendIfHolds(blockBytes, dept, out);
  }

  void add(Row row, String key, Tenure tenure, Consumer<DepartmentBlock> out) {
    byte[] spelling = row.dept().getBytes(UTF_8);
    int dept = begin(spelling, 0, spelling.length);
    RowCursor.write(open.get(dept), row, key.getBytes(UTF_8), !key.equals(row.id()), tenure);
    sendIfHolds(blockBytes, dept, out);
  }

  void flush(Consumer<DepartmentBlock> out) {
    for (int dept = 0; dept < open.size(); dept++) {
      sendIfHolds(1, dept, out);
    }
    open.clear();
    spellings.clear();
  }

  private int begin(byte[] bytes, int from, int to) {
    int dept = spellings.add(bytes, from, to, KeyTable.hash(bytes, from, to));
    if (dept == open.size()) {
      open.add(new ByteWriter());
    }
    // The block names the department, so each row's own is empty.
    open.get(dept).number(0);
    return dept;
  }

  private void sendIfHolds(int bytes, int dept, Consumer<DepartmentBlock> out) {
    if (open.get(dept).size() >= bytes) {
      out.accept(
          new DepartmentBlock(Departments.spelling(spellings.key(dept)), open.get(dept).drain()));
    }
  }
}
