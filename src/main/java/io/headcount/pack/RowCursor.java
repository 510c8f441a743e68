package io.headcount.pack;

import io.headcount.rules.Days;
import io.headcount.rules.Row;
import io.headcount.rules.Standing;
import io.headcount.rules.Status;
import io.headcount.rules.Stint;
import io.headcount.rules.Tenure;
import org.jspecify.annotations.Nullable;

/**
 * Walks over packed roster rows, making objects only of what is asked for. A row is its department,
 * flags, id key and position, and then whichever optional parts the flags announce. Blocks are
 * never stored, so this layout may change freely.
 */
public final class RowCursor {

  private static final int HAS_START = 1;
  private static final int HAS_END = 1 << 1;
  private static final int HAS_END_COLUMN = 1 << 2;
  private static final int STATUS_SHIFT = 3;
  private static final int ID_DIFFERS_FROM_KEY = 1 << 5;
  private static final int FILTERED = 1 << 6;
  private static final int ADDED = 1 << 7;
  private static final int STANDING_SHIFT = 8;
  private static final int HAS_BEFORE = 1 << 10;
  private static final int HAS_AFTER = 1 << 11;
  private static final Status[] STATUSES = Status.values();
  private static final Standing[] STANDINGS = Standing.values();

  final ByteReader in;
  int rowFrom;
  int deptFrom;
  int deptTo;
  int keyFrom;
  int keyTo;
  private int idFrom;
  private int idTo;
  private int flags;
  private int start;
  private int end;
  private long position;
  private Tenure.@Nullable Neighbour before;
  private Tenure.@Nullable Neighbour after;

  RowCursor(byte[] rows) {
    this.in = new ByteReader(rows);
  }

  /** Writes all of a row but its department. With no tenure, it reads as its person's only row. */
  static void write(
      ByteWriter out, Row row, byte[] key, boolean idDiffers, @Nullable Tenure tenure) {
    Tenure.Neighbour before = tenure == null ? null : tenure.before();
    Tenure.Neighbour after = tenure == null ? null : tenure.after();
    out.number(
        (row.start() != Days.ALWAYS ? HAS_START : 0)
            | (row.end() != Days.FOREVER ? HAS_END : 0)
            | (row.hasEndColumn() ? HAS_END_COLUMN : 0)
            | (row.status().ordinal() << STATUS_SHIFT)
            | (idDiffers ? ID_DIFFERS_FROM_KEY : 0)
            | (row.wanted() ? 0 : FILTERED)
            | (row.added() ? ADDED : 0)
            | ((tenure == null ? Standing.HOLDS : tenure.standing()).ordinal() << STANDING_SHIFT)
            | (before != null ? HAS_BEFORE : 0)
            | (after != null ? HAS_AFTER : 0));
    out.text(key);
    out.position(row.position());
    if (idDiffers) {
      out.text(row.id());
    }
    if (row.start() != Days.ALWAYS) {
      out.day(row.start());
    }
    if (row.end() != Days.FOREVER) {
      out.day(row.end());
    }
    writeNeighbour(out, before);
    writeNeighbour(out, after);
  }

  /** Moves to the next row, if there is one. */
  public boolean next() {
    if (!in.hasMore()) {
      return false;
    }
    rowFrom = in.at;
    deptFrom = in.skipText();
    deptTo = in.at;
    flags = (int) in.number();
    keyFrom = in.skipText();
    keyTo = in.at;
    position = in.position();
    idFrom = has(ID_DIFFERS_FROM_KEY) ? in.skipText() : keyFrom;
    idTo = has(ID_DIFFERS_FROM_KEY) ? in.at : keyTo;
    start = has(HAS_START) ? in.day() : Days.ALWAYS;
    end = has(HAS_END) ? in.day() : Days.FOREVER;
    before = has(HAS_BEFORE) ? readNeighbour() : null;
    after = has(HAS_AFTER) ? readNeighbour() : null;
    return true;
  }

  public String id() {
    return in.text(idFrom, idTo);
  }

  public long position() {
    return position;
  }

  public boolean isAdded() {
    return has(ADDED);
  }

  public Tenure tenure() {
    return new Tenure(
        start,
        end,
        status(),
        !has(FILTERED),
        STANDINGS[(flags >> STANDING_SHIFT) & 3],
        before,
        after);
  }

  Row row() {
    return new Row(
        id(),
        in.text(deptFrom, deptTo),
        start,
        end,
        status(),
        !has(FILTERED),
        has(HAS_END_COLUMN),
        has(ADDED),
        position);
  }

  long keyHash() {
    return KeyTable.hash(in.bytes, keyFrom, keyTo);
  }

  /** Copies what {@link #write} wrote of this row. */
  void copyAllButDepartment(ByteWriter out) {
    out.copy(in.bytes, deptTo, in.at - deptTo);
  }

  private Status status() {
    return STATUSES[(flags >> STATUS_SHIFT) & 3];
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }

  private static void writeNeighbour(ByteWriter out, Tenure.@Nullable Neighbour neighbour) {
    if (neighbour != null) {
      out.number((neighbour.stint().counts() ? 1 : 0) | (neighbour.sameDept() ? 2 : 0));
      out.day(neighbour.stint().start());
      out.day(neighbour.stint().end());
    }
  }

  private Tenure.Neighbour readNeighbour() {
    long bits = in.number();
    return new Tenure.Neighbour(new Stint(in.day(), in.day(), (bits & 1) != 0), (bits & 2) != 0);
  }
}
