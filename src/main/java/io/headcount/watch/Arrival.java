package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Days;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;

/**
 * An entry as a source puts it out.
 *
 * @param day in the name of a file that is or may be a snapshot, or the table of a captured
 *     change's {@link Place}, or else {@link Days#ALWAYS}
 * @param version tells two versions of a file apart, or is the time of that place
 * @param columns all cells of the row, if there is a user's step to see them
 * @param checksum tells two records at one offset apart; it goes no further than a topic's check
 * @param mark if it is only there to bring this to that check
 */
public record Arrival(
    Entry entry,
    FeedClue clue,
    int day,
    long version,
    Map<String, String> columns,
    long checksum,
    @Nullable Mark mark) {

  public static final TypeInformation<Arrival> TYPE =
      Types.POJO(
          Arrival.class,
          Map.of(
              "entry",
              Types.POJO(Entry.class),
              "clue",
              Types.ENUM(FeedClue.class),
              "day",
              Types.INT,
              "version",
              Types.LONG,
              "columns",
              Types.MAP(Types.STRING, Types.STRING),
              "checksum",
              Types.LONG,
              "mark",
              Mark.TYPE));

  public static final TypeInformation<Either<Arrival, ProblemLine>> OR_PROBLEM =
      Types.EITHER(TYPE, Types.POJO(ProblemLine.class));

  public Arrival(Entry entry, FeedClue clue, int day, long version, Map<String, String> columns) {
    this(entry, clue, day, version, columns, 0, null);
  }

  public static Arrival of(Entry entry) {
    return new Arrival(entry, FeedClue.NONE, Days.ALWAYS, 0, Map.of());
  }

  public Arrival with(Entry other) {
    return new Arrival(other, clue, day, version, columns, checksum, mark);
  }

  public Arrival with(FeedClue other) {
    return new Arrival(entry, other, day, version, columns, checksum, mark);
  }

  public Arrival from(int fileDay, long sourceVersion) {
    return new Arrival(entry, clue, fileDay, sourceVersion, columns);
  }

  /** The place is null unless the record is a change in Debezium's envelope. */
  public Arrival inRecord(long recordChecksum, @Nullable Place place) {
    return place == null
        ? new Arrival(entry, clue, Days.ALWAYS, 0, columns, recordChecksum, mark)
        : new Arrival(entry, clue, place.table(), place.nanos(), columns, recordChecksum, mark);
  }

  public Arrival bringing(Mark other) {
    return new Arrival(entry, clue, day, version, columns, checksum, other);
  }

  /** Only for an arrival from a topic, as is {@link #place}. */
  boolean isCaptured() {
    return day != Days.ALWAYS;
  }

  Place place() {
    return isCaptured() ? new Place(day, version, entry.stamp()) : Place.of(entry.stamp());
  }
}
