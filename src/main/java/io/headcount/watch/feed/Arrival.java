package io.headcount.watch.feed;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Mark;
import io.headcount.watch.Place;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.types.Either;
import org.jspecify.annotations.Nullable;

/**
 * An entry as a source puts it out.
 *
 * @param day in the name of a file that is or may be a snapshot, or else {@link Days#ALWAYS}
 * @param version tells two versions of a file apart
 * @param captured where it stands, if it is a change in Debezium's envelope
 * @param columns all cells of the row, if there is a user's step to see them
 * @param checksum tells two records at one offset apart, for a topic's check
 * @param mark if it is only there to bring this to that check
 */
public record Arrival(
    Entry entry,
    FeedClue clue,
    int day,
    long version,
    @Nullable Place captured,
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
              "captured",
              Types.POJO(Place.class),
              "columns",
              Types.MAP(Types.STRING, Types.STRING),
              "checksum",
              Types.LONG,
              "mark",
              Mark.TYPE));

  public static final TypeInformation<Either<Arrival, ProblemLine>> OR_PROBLEM =
      Types.EITHER(TYPE, Types.POJO(ProblemLine.class));

  public static Arrival of(Entry entry) {
    return new Arrival(entry, FeedClue.NONE, Days.ALWAYS, 0, null, Map.of(), 0, null);
  }

  public Arrival with(Entry other) {
    return new Arrival(other, clue, day, version, captured, columns, checksum, mark);
  }

  public Arrival with(FeedClue other) {
    return new Arrival(entry, other, day, version, captured, columns, checksum, mark);
  }

  public Arrival from(int fileDay, long fileVersion) {
    return new Arrival(entry, clue, fileDay, fileVersion, captured, columns, checksum, mark);
  }

  public Arrival inRecord(long recordChecksum, @Nullable Place place) {
    return new Arrival(entry, clue, day, version, place, columns, recordChecksum, mark);
  }

  public Arrival bringing(Mark other) {
    return new Arrival(entry, clue, day, version, captured, columns, checksum, other);
  }

  Arrival showing(Map<String, String> cells) {
    return new Arrival(entry, clue, day, version, captured, cells, checksum, mark);
  }

  /** Only for an arrival from a topic. */
  public Place place() {
    return captured == null ? Place.of(entry.stamp()) : captured;
  }
}
