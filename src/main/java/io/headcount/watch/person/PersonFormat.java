package io.headcount.watch.person;

import static org.apache.flink.types.StringValue.readString;
import static org.apache.flink.types.StringValue.writeString;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Status;
import io.headcount.rules.row.Amounts;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.row.Event;
import io.headcount.rules.row.Row;
import io.headcount.rules.row.RowDetails;
import io.headcount.rules.row.RowOrdering;
import io.headcount.rules.row.Stint;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.Stamp;
import io.headcount.watch.state.StateFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/**
 * A person as bytes. Savepoints hold these, so every later release must read them: give a new
 * layout a new version, and keep reading the old one.
 */
public final class PersonFormat {

  private static final int VERSION = 4;

  /** A status or a kind is stored as its place here, which unlike its ordinal is fixed. */
  private static final List<Status> STATUSES =
      List.of(Status.UNSTATED, Status.PRESENT, Status.GONE, Status.NEVER);

  private static final List<Entry.Kind> KINDS =
      List.of(
          Entry.Kind.ROW,
          Entry.Kind.RETIREMENT,
          Entry.Kind.NOTHING,
          Entry.Kind.UNDO,
          Entry.Kind.END_OF_FILE,
          Entry.Kind.CALLING_OFF);

  private static final int REPLACES = 1;
  private static final int MAY_BE_CUT_SHORT = 1 << 1;
  private static final int WANTED = 1 << 2;
  private static final int SECOND_JOB = 1 << 3;
  private static final int HAS_END_COLUMN = 1 << 4;
  private static final int HAS_DETAILS = 1 << 5;

  /** Set from format 3 on. Format 2 is the same without it. */
  private static final int HAS_ORDERING = 1 << 6;

  /** Set from format 4 on, which also added the list of reported questions. */
  private static final int HAS_DOUBTS = 1 << 7;

  private static final long NO_EVENT = -1;

  /** A row has room for one amount, since FTE is the only measure that a watch takes. */
  private static final long NO_WORKING_TIME = -1;

  private PersonFormat() {}

  public static byte[] write(Person person) throws IOException {
    DataOutputSerializer out = new DataOutputSerializer(128);
    out.writeByte(VERSION);
    out.writeInt(person.entries().size());
    for (Entry entry : person.entries()) {
      write(entry, out);
    }
    out.writeInt(person.snapshots().size());
    for (int day : person.snapshots()) {
      out.writeInt(day);
    }
    out.writeInt(person.counted().size());
    for (Person.Share share : person.counted()) {
      writeString(share.group(), out);
      out.writeByte(share.people());
      out.writeLong(share.workingTime());
    }
    out.writeInt(person.wakeOn());
    out.writeInt(person.reported().size());
    for (int hash : person.reported()) {
      out.writeInt(hash);
    }
    return out.getCopyOfBuffer();
  }

  public static Person read(byte[] bytes) throws IOException {
    DataInput in = new DataInputDeserializer(bytes);
    int version = in.readByte();
    StateFormat.check(version, VERSION);
    if (version == 1) {
      return readFormatOne(in);
    }
    return new Person(
        StateFormat.readAll(in, PersonFormat::readEntry),
        StateFormat.readAll(in, DataInput::readInt),
        StateFormat.readAll(
            in, share -> new Person.Share(readString(share), share.readByte(), share.readLong())),
        in.readInt(),
        version < 4 ? List.of() : StateFormat.readAll(in, DataInput::readInt));
  }

  public static void write(Entry entry, DataOutput out) throws IOException {
    Row row = entry.row();
    RowDetails details = row.details();
    boolean hasDetails =
        details.workingTime() != 0 || !details.with(RowOrdering.NONE).equals(RowDetails.NONE);
    boolean hasOrdering = !details.ordering().equals(RowOrdering.NONE);
    out.writeByte(KINDS.indexOf(entry.kind()));
    out.writeByte(
        (entry.replaces() ? REPLACES : 0)
            | (entry.mayBeCutShort() ? MAY_BE_CUT_SHORT : 0)
            | (row.wanted() ? WANTED : 0)
            | (row.secondJob() ? SECOND_JOB : 0)
            | (row.hasEndColumn() ? HAS_END_COLUMN : 0)
            | (hasDetails ? HAS_DETAILS : 0)
            | (hasOrdering ? HAS_ORDERING : 0)
            | (row.doubts().isEmpty() ? 0 : HAS_DOUBTS));
    writeString(entry.key(), out);
    out.writeLong(entry.stamp().time());
    writeString(entry.stamp().name(), out);
    out.writeLong(entry.stamp().line());
    writeString(row.id(), out);
    writeString(row.group(), out);
    write(row.stint(), out);
    if (hasDetails) {
      out.writeLong(
          details.amounts().get(0) == Amounts.UNSTATED ? NO_WORKING_TIME : details.workingTime());
      out.writeInt(details.snapshot());
      out.writeLong(details.event() == null ? NO_EVENT : details.event().code());
    }
    if (hasOrdering) {
      write(details.ordering(), out);
    }
    if (!row.doubts().isEmpty()) {
      out.writeInt(row.doubts().size());
      for (Doubt doubt : row.doubts()) {
        writeString(doubt.kind().name(), out);
        writeString(doubt.detail(), out);
        write(doubt.other(), out);
      }
    }
  }

  private static void write(Stint stint, DataOutput out) throws IOException {
    out.writeInt(stint.start());
    out.writeInt(stint.end());
    out.writeByte(STATUSES.indexOf(stint.status()));
  }

  /** A kind is stored by its name, so one that is renamed must still be found here. */
  private static Doubt readDoubt(DataInput in) throws IOException {
    return new Doubt(ProblemKind.valueOf(readString(in)), readString(in), "", readStint(in));
  }

  private static void write(RowOrdering ordering, DataOutput out) throws IOException {
    RowOrdering.Version version = ordering.version();
    out.writeBoolean(version != null);
    if (version != null) {
      out.writeInt(version.from());
      out.writeInt(version.to());
      out.writeBoolean(version.isDeleted());
    }
    out.writeLong(ordering.sequence());
    writeString(ordering.job(), out);
    out.writeInt(ordering.hired());
    out.writeInt(ordering.who());
  }

  private static RowOrdering readOrdering(DataInput in) throws IOException {
    RowOrdering.Version version =
        in.readBoolean()
            ? new RowOrdering.Version(in.readInt(), in.readInt(), in.readBoolean())
            : null;
    return new RowOrdering(version, in.readLong(), readString(in), in.readInt(), in.readInt());
  }

  public static Entry readEntry(DataInput in) throws IOException {
    Entry.Kind kind = KINDS.get(in.readByte());
    int flags = in.readByte();
    return new Entry(
        kind,
        readString(in),
        readStamp(in),
        (flags & REPLACES) != 0,
        (flags & MAY_BE_CUT_SHORT) != 0,
        new Row(
            readString(in),
            readString(in),
            readStint(in),
            (flags & WANTED) != 0,
            (flags & SECOND_JOB) != 0,
            (flags & HAS_END_COLUMN) != 0,
            false,
            ((flags & HAS_DETAILS) == 0 ? RowDetails.NONE : readDetails(in))
                .with((flags & HAS_ORDERING) == 0 ? RowOrdering.NONE : readOrdering(in)),
            (flags & HAS_DOUBTS) == 0
                ? List.of()
                : StateFormat.readAll(in, PersonFormat::readDoubt),
            0));
  }

  /** Format 1 has the retire days, the rows and the department counted in, but no keys. */
  private static Person readFormatOne(DataInput in) throws IOException {
    List<Entry> entries =
        StateFormat.readAll(in, day -> Entry.ofRetireId("", day.readInt(), new Stamp(0, "", 0)));
    for (int rows = in.readInt(); rows > 0; rows--) {
      Row row = Row.of(readString(in), readString(in), readStint(in), in.readBoolean(), 0);
      entries.add(Entry.of(row, readStamp(in)));
    }
    String countedIn = readString(in);
    List<Person.Share> counted =
        countedIn == null ? List.of() : List.of(new Person.Share(countedIn, 1, 0));
    return new Person(entries, List.of(), counted, Days.FOREVER, List.of());
  }

  private static RowDetails readDetails(DataInput in) throws IOException {
    long workingTime = in.readLong();
    int snapshot = in.readInt();
    long code = in.readLong();
    Event event = code == NO_EVENT ? null : Event.of(code);
    Amounts amounts =
        Amounts.of(1, fte -> workingTime == NO_WORKING_TIME ? Amounts.UNSTATED : workingTime);
    return new RowDetails(amounts, false, snapshot, event, List.of(), List.of(), RowOrdering.NONE);
  }

  private static Stint readStint(DataInput in) throws IOException {
    return Stint.of(in.readInt(), in.readInt(), STATUSES.get(in.readByte()));
  }

  private static Stamp readStamp(DataInput in) throws IOException {
    return new Stamp(in.readLong(), readString(in), in.readLong());
  }
}
