package io.headcount.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Departments;
import io.headcount.rules.Row;
import io.headcount.rules.Tenure;
import java.util.function.Consumer;

/** Packs settled rows by department, under one cap on all open blocks together. */
final class DepartmentPacker {

  /** Each core may be running a subtask. */
  private static final long OPEN_BYTES =
      Math.min(
          256 << 20,
          Runtime.getRuntime().maxMemory() / 10 / Runtime.getRuntime().availableProcessors());

  /** Roughly what a department costs before it has a row. */
  private static final int DEPARTMENT_BYTES = 200;

  private record Open(String spelling, ByteWriter rows) {}

  private final int blockBytes;
  private final DepartmentTable<Open> open = new DepartmentTable<>(this::openBlock);
  private long openBytes;

  DepartmentPacker(int blockBytes) {
    this.blockBytes = blockBytes;
  }

  /** Adds a person's only row as it was packed. */
  void add(RowCursor row, Consumer<DepartmentBlock> out) {
    Open block = open.of(row);
    row.copyAllButDepartment(beginRow(block));
    endRow(block, out);
  }

  void add(Row row, String key, Tenure tenure, Consumer<DepartmentBlock> out) {
    byte[] dept = row.dept().getBytes(UTF_8);
    Open block = open.of(dept, 0, dept.length);
    RowCursor.write(beginRow(block), row, key.getBytes(UTF_8), !key.equals(row.id()), tenure);
    endRow(block, out);
  }

  void flush(Consumer<DepartmentBlock> out) {
    open.drain(block -> sendIfHolds(1, block, out));
    openBytes = 0;
  }

  private Open openBlock(String dept) {
    openBytes += DEPARTMENT_BYTES;
    return new Open(Departments.spelling(dept), new ByteWriter());
  }

  private ByteWriter beginRow(Open block) {
    openBytes -= block.rows().capacity();
    // The block names the department, so each row's own is empty.
    block.rows().number(0);
    return block.rows();
  }

  private void endRow(Open block, Consumer<DepartmentBlock> out) {
    openBytes += block.rows().capacity();
    sendIfHolds(blockBytes, block, out);
    if (openBytes > OPEN_BYTES) {
      flush(out);
    }
  }

  private static void sendIfHolds(int bytes, Open block, Consumer<DepartmentBlock> out) {
    if (block.rows().size() >= bytes) {
      out.accept(new DepartmentBlock(block.spelling(), block.rows().drain()));
    }
  }
}
