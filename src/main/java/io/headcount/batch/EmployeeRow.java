package io.headcount.batch;

import io.headcount.batch.bytes.ByteReader;
import io.headcount.batch.bytes.ByteWriter;
import io.headcount.batch.bytes.KeyTable;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.history.Booking;
import io.headcount.rules.history.History;
import io.headcount.rules.history.Move;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.judge.JudgedRow;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over the roster rows of a batch, which makes objects only of what is asked for. A row is
 * its group, flags, id key and position, and then whichever optional parts the flags announce.
 * Batches are never stored, so this layout may change freely.
 */
public final class EmployeeRow implements JudgedRow {

  /** Packed rows are rarely shorter, so this gives a count of rows that errs high. */
  static final int SHORT_BYTES = 16;

  private static final int HAS_START = 1;
  private static final int HAS_END = 1 << 1;
  private static final int HAS_END_COLUMN = 1 << 2;
  private static final int STATUS_SHIFT = 3;
  private static final int ID_DIFFERS_FROM_KEY = 1 << 5;
  private static final int HAS_AMOUNTS = 1 << 6;
  private static final int FILTERED = 1 << 7;
  private static final int KIND_SHIFT = 8;
  private static final int ADDED = 1 << 10;
  private static final int HAS_IDENTITY = 1 << 11;
  private static final int NEEDS_HISTORY = 1 << 12;
  private static final int HAS_HISTORY = 1 << 13;
  private static final int HAS_DOUBTS = 1 << 14;
  private static final int HAS_DETAILS = 1 << 15;

  private static final Status[] STATUSES = Status.values();
  private static final SettledRow.Kind[] KINDS = SettledRow.Kind.values();

  final ByteReader in;

  /** The current row's index in its batch. */
  int number = -1;

  int rowFrom;
  int groupFrom;
  int groupTo;
  int keyFrom;
  int keyTo;

  private final String batchGroup;
  private int idFrom;
  private int idTo;
  private int flags;
  private int start;
  private int end;
  private long position;
  private int amountsFrom;
  private long identity;

  /** Where the parts that few rows have begin. They are read only when asked for. */
  private int rareFrom;

  private @Nullable SettledRow settled;
  private List<Doubt> doubts = List.of();
  private RowDetails details = RowDetails.NONE;

  EmployeeRow(byte[] rows) {
    this(rows, "");
  }

  EmployeeRow(byte[] rows, String batchGroup) {
    this.in = new ByteReader(rows);
    this.batchGroup = batchGroup;
  }

  /**
   * Writes a row, and returns its {@link #keyHash}. If it is not settled, it reads as its person's
   * only row.
   */
  static long write(ByteWriter out, Row row, String key, @Nullable SettledRow settled) {
    boolean idDiffers = !key.equals(row.id());
    Stint stint = settled == null ? row.stint() : settled.stint();
    SettledRow.Kind kind =
        settled != null
            ? settled.kind()
            : row.secondJob() ? SettledRow.Kind.SECOND_JOB : SettledRow.Kind.HOLDS;
    RowDetails details = row.details();
    int flags =
        (stint.start() != Days.ALWAYS ? HAS_START : 0)
            | (stint.end() != Days.FOREVER ? HAS_END : 0)
            | (row.hasEndColumn() ? HAS_END_COLUMN : 0)
            | (stint.status().ordinal() << STATUS_SHIFT)
            | (idDiffers ? ID_DIFFERS_FROM_KEY : 0)
            | (details.amounts().isEmpty() ? 0 : HAS_AMOUNTS)
            | (row.wanted() ? 0 : FILTERED)
            | (kind.ordinal() << KIND_SHIFT)
            | (row.added() ? ADDED : 0)
            | (settled == null && details.ordering().hasIdentity() ? HAS_IDENTITY : 0)
            | (History.isNeededFor(row) ? NEEDS_HISTORY : 0)
            | (settled != null ? HAS_HISTORY : 0)
            | (row.doubts().isEmpty() ? 0 : HAS_DOUBTS)
            | (details.hasOnlyAmounts() ? 0 : HAS_DETAILS);
    out.text(row.group());
    out.number(flags);
    long keyHash = out.hashOfLast(out.text(key));
    out.position(row.position());
    if (idDiffers) {
      out.text(row.id());
    }
    if ((flags & HAS_START) != 0) {
      out.day(stint.start());
    }
    if ((flags & HAS_END) != 0) {
      out.day(stint.end());
    }
    if ((flags & HAS_AMOUNTS) != 0) {
      out.numbers(details.amounts().values());
    }
    if ((flags & HAS_IDENTITY) != 0) {
      out.number(
          Integer.toUnsignedLong(details.ordering().hired()) << Integer.SIZE
              | Integer.toUnsignedLong(details.ordering().who()));
    }
    if (flags >= HAS_HISTORY) {
      out.text(
          OptionalRowParts.write(
              settled, row.doubts(), (flags & HAS_DETAILS) != 0 ? details : null));
    }
    return keyHash;
  }

  /** Moves to the next row, if there is one. */
  boolean next() {
    if (!in.hasMore()) {
      return false;
    }
    number++;
    rowFrom = in.at;
    groupFrom = in.skipText();
    groupTo = in.at;
    int earlierFlags = flags;
    flags = (int) in.number();
    // Most rows of most rosters have no dates, and then all settle alike.
    if (flags != earlierFlags || flags >= HAS_HISTORY || has(HAS_START | HAS_END)) {
      settled = null;
    }
    keyFrom = in.skipText();
    keyTo = in.at;
    position = in.position();
    idFrom = has(ID_DIFFERS_FROM_KEY) ? in.skipText() : keyFrom;
    idTo = has(ID_DIFFERS_FROM_KEY) ? in.at : keyTo;
    start = has(HAS_START) ? in.day() : Days.ALWAYS;
    end = has(HAS_END) ? in.day() : Days.FOREVER;
    amountsFrom = has(HAS_AMOUNTS) ? in.skipNumbers() : 0;
    identity = has(HAS_IDENTITY) ? in.number() : 0;
    rareFrom = flags >= HAS_HISTORY ? in.skipText() : 0;
    return true;
  }

  public String id() {
    return in.text(idFrom, idTo);
  }

  /** The group that all rows of the batch share. */
  public String group() {
    return batchGroup;
  }

  public long position() {
    return position;
  }

  @Override
  public Amounts amounts() {
    return has(HAS_AMOUNTS) ? new Amounts(in.numbersAt(amountsFrom)) : Amounts.NONE;
  }

  @Override
  public boolean isPlain() {
    return !has(HAS_END | HAS_DOUBTS | HAS_HISTORY | ADDED);
  }

  public boolean isAdded() {
    return has(ADDED);
  }

  @Override
  public SettledRow settled() {
    return settled == null ? unpack() : settled;
  }

  @Override
  public List<Doubt> doubts() {
    settled();
    return doubts;
  }

  public int snapshot() {
    settled();
    return details.snapshot();
  }

  @Override
  public RowDetails details() {
    settled();
    return details.with(amounts());
  }

  /**
   * The days on which the person may have had an earlier employment that the input lacks. They run
   * from an original hire date up to the person's first row.
   */
  public Span missingEmployment() {
    if (!has(HAS_DETAILS)
        || !isWanted()
        || kind() != SettledRow.Kind.HOLDS
        || settled().before() != null) {
      return Span.NO_DAY;
    }
    int first = details.ordering().firstHired();
    return first == Days.ALWAYS ? Span.NO_DAY : Span.ANY_DAY.within(first, start - 1);
  }

  /**
   * See {@link SettledRow#moves}. An event log that begins after the hire starts with a move in.
   */
  public void moves(Retirement retirement, Booking booking, ObjIntConsumer<Move> listener) {
    SettledRow row = settled();
    row.moves(retirement, booking, row.before() == null && details.followsHire(), listener);
  }

  boolean isWanted() {
    return !has(FILTERED);
  }

  boolean needsHistory() {
    return has(NEEDS_HISTORY);
  }

  Row row() {
    RowOrdering ordering =
        details().ordering().withHashes((int) (identity >> Integer.SIZE), (int) identity);
    return new Row(
        id(),
        in.text(groupFrom, groupTo),
        settled().stint(),
        isWanted(),
        kind() == SettledRow.Kind.SECOND_JOB,
        has(HAS_END_COLUMN),
        has(ADDED),
        details().with(ordering),
        doubts(),
        position);
  }

  /** The row that begins at an {@link #addressIn address} among some batches. */
  static EmployeeRow at(long address, List<byte[]> batches) {
    EmployeeRow row = new EmployeeRow(batches.get((int) (address >>> 32)));
    row.in.at = (int) address;
    row.next();
    return row;
  }

  long addressIn(int batch) {
    return ((long) batch << 32) | rowFrom;
  }

  String key() {
    return in.text(keyFrom, keyTo);
  }

  long keyHash() {
    return KeyTable.hash(in.bytes, keyFrom, keyTo);
  }

  long groupHash() {
    return KeyTable.hash(in.bytes, groupFrom, groupTo);
  }

  int size() {
    return in.at - rowFrom;
  }

  /** Copies one value of its group, see {@link Groups}. */
  void copyValue(int value, ByteWriter out) {
    int from = groupFrom;
    int to = groupFrom - 1;
    for (int at = 0; at <= value; at++) {
      from = ++to;
      while (to < groupTo && in.bytes[to] != 0) {
        to++;
      }
    }
    out.copy(in.bytes, from, to - from);
  }

  void copyAllButGroup(ByteWriter out) {
    out.copy(in.bytes, groupTo, in.at - groupTo);
  }

  private SettledRow unpack() {
    Stint stint = Stint.of(start, end, STATUSES[(flags >> STATUS_SHIFT) & 3]);
    SettledRow unpacked = new SettledRow(stint, isWanted(), kind(), null, null, List.of());
    doubts = List.of();
    details = RowDetails.NONE;
    if (flags >= HAS_HISTORY) {
      OptionalRowParts rare = new OptionalRowParts(in.bytes, rareFrom);
      unpacked = has(HAS_HISTORY) ? rare.history(unpacked) : unpacked;
      doubts = has(HAS_DOUBTS) ? rare.doubts() : doubts;
      details = has(HAS_DETAILS) ? rare.details() : details;
    }
    settled = unpacked;
    return unpacked;
  }

  private SettledRow.Kind kind() {
    return KINDS[(flags >> KIND_SHIFT) & 3];
  }

  private boolean has(int flag) {
    return (flags & flag) != 0;
  }
}
