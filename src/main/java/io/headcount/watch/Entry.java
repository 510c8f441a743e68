package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.Role;
import io.headcount.rules.Status;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.RetireRow;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;

/**
 * What one row or record says of a person. History, replacement and deletion are one mechanism:
 * each entry is kept under a key, and one that replaces ends the earlier entries under its key.
 *
 * @param key also stands for every key that begins with it; savepoints hold it
 * @param replaces whether it ends earlier entries whatever the options say, as in change capture
 * @param mayBeCutShort whether it is a file's last line and has no line break
 * @param row for a retirement it has only the id, and the day of leaving as its start
 */
public record Entry(
    Kind kind, String key, Stamp stamp, boolean replaces, boolean mayBeCutShort, Row row) {

  public enum Kind {
    ROW,
    RETIREMENT,
    /** A deletion, or a line of the retired list that retires nobody. */
    NOTHING,
    /** Takes back a line that turned out to be cut short. */
    UNDO,
    /** Follows the last row of a file that has a date in its name. */
    END_OF_FILE,
    /** Takes back the retirement with the same day. */
    CALLING_OFF
  }

  private static final String ROSTER = "r";
  private static final String RETIRED = "x";
  private static final String BY_ID = "i";
  private static final String BY_RECORD_KEY = "k";
  private static final String MAIN_JOB = ROSTER + BY_ID + "m";
  private static final String SECOND_JOB = ROSTER + BY_ID + "s";

  public static Entry of(Row row, Stamp stamp) {
    String jobKey = row.secondJob() ? SECOND_JOB : MAIN_JOB;
    String key = row.job().isEmpty() ? jobKey : MAIN_JOB + row.job().length() + ":" + row.job();
    return new Entry(Kind.ROW, key, stamp, false, false, row);
  }

  public static Entry of(RetireRow line, Stamp stamp) {
    Entry entry = ofRetireId(line.id(), line.day(), stamp);
    return line.callsOff() ? entry.as(Kind.CALLING_OFF) : entry;
  }

  /** The day is {@link Days#FOREVER} on a line that retires nobody. */
  public static Entry ofRetireId(String id, int day, Stamp stamp) {
    Kind kind = day == Days.FOREVER ? Kind.NOTHING : Kind.RETIREMENT;
    return new Entry(kind, RETIRED + BY_ID, stamp, false, false, bare(id, day));
  }

  /** Removes all that an input says of an id, or of a key given by {@link #underRecordKey}. */
  public static Entry deletion(Role role, String id, Stamp stamp) {
    String key = role == Role.ROSTER ? ROSTER + BY_ID : RETIRED + BY_ID;
    return new Entry(Kind.NOTHING, key, stamp, true, false, bare(id, Days.ALWAYS));
  }

  /** Removes the entries under a key up to this stamp, and none that came later. */
  public static Entry ending(String key, Stamp last) {
    Stamp next = new Stamp(last.time(), last.name(), last.line() + 1);
    return new Entry(Kind.NOTHING, key, next, true, false, bare("", Days.ALWAYS));
  }

  public static Entry endOf(String file) {
    return deletion(Role.ROSTER, "", new Stamp(0, file, 0)).as(Kind.END_OF_FILE);
  }

  public static Row bare(String id, int day) {
    return Row.of(id, "", Stint.of(day, Days.FOREVER, Status.UNSTATED), false, 0);
  }

  /** A problem that points at this entry's row or record. */
  public ProblemLine problem(String label, String detail) {
    String dept = kind == Kind.ROW ? Groups.department(row.group()) : "";
    return new ProblemLine(label, stamp.name(), stamp.line(), row.id(), dept, detail);
  }

  public Entry as(Kind other) {
    return new Entry(other, key, stamp, replaces, mayBeCutShort, row);
  }

  public Entry replacing() {
    return new Entry(kind, key, stamp, true, mayBeCutShort, row);
  }

  public Entry perhapsCutShort() {
    return new Entry(kind, key, stamp, replaces, true, row);
  }

  /** Files it under a Kafka key. The length comes first, so that no key begins with another. */
  public Entry underRecordKey(String recordKey) {
    return under(key.charAt(0) + BY_RECORD_KEY + recordKey.length() + ":" + recordKey);
  }

  /** Files it by its start, for a change feed with no keys, where an id may have several rows. */
  public Entry underItsStart() {
    RowOrdering ordering = row.details().ordering();
    RowOrdering.Version version = ordering.version();
    return under(
        key
            + (version == null ? row.start() : version.from())
            + ":"
            + (ordering.sequence() == 0 ? "" : ordering.sequence() + ":"));
  }

  private Entry under(String newKey) {
    return new Entry(kind, newKey, stamp, replaces, mayBeCutShort, row);
  }

  public Entry with(Row newRow) {
    return new Entry(kind, key, stamp, replaces, mayBeCutShort, newRow);
  }

  public Entry with(Stamp newStamp) {
    return new Entry(kind, key, newStamp, replaces, mayBeCutShort, row);
  }

  public boolean isOfRoster() {
    return key.startsWith(ROSTER);
  }

  public boolean deletesAnId() {
    return key.equals(ROSTER + BY_ID) && !row.id().isEmpty();
  }

  /** Whether it deletes roster rows by id: all of the id's rows, or those of one stint. */
  public boolean deletesRowsOfAnId() {
    return kind == Kind.NOTHING && isOfRoster() && !row.id().isEmpty();
  }

  public boolean hasRecordKey() {
    return key.startsWith(BY_RECORD_KEY, 1);
  }

  public boolean isDated() {
    return kind != Kind.NOTHING
        && kind != Kind.CALLING_OFF
        && (row.details().ordering().version() != null
            || row.start() != Days.ALWAYS
            || row.end() != Days.FOREVER);
  }

  public boolean isLaterThan(Entry other) {
    return Stamp.ORDER.compare(stamp, other.stamp) > 0;
  }

  /** Whether the other no longer stands because of this one. */
  public boolean removes(Entry other, boolean allReplace) {
    return kind == Kind.UNDO
        ? other.mayBeCutShort && other.key.equals(key) && other.stamp.equals(stamp)
        : (replaces || allReplace) && isLaterThan(other) && other.key.startsWith(key);
  }

  /** Whether the other still stands, but can decide nothing for as long as this one does. */
  public boolean hides(Entry other) {
    if (kind != other.kind || !key.equals(other.key) || (other.replaces && !replaces)) {
      return false;
    }
    if (!isLaterThan(other)) {
      return stamp.equals(other.stamp) && row.equals(other.row);
    }
    return (addsUp() || other.addsUp()) ? row.equals(other.row) : row.start() == other.row.start();
  }

  /** Second jobs, versions and events do not hide each other, even with the same start. */
  private boolean addsUp() {
    return row.secondJob() || row.details().isEvent() || row.details().ordering().ordersRows();
  }
}
