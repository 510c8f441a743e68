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
 * @param day the date in the name of a file that may be a snapshot, or else {@link Days#ALWAYS}
 * @param version tells two versions of a file apart
 * @param captured its place among its table's changes, if it came in Debezium's envelope
 * @param columns all cells of the row, if there is a user's step to see them
 * @param checksum tells two records at one offset apart, when a job resumes on another topic
 * @param mark set if the arrival only carries this mark, and its entry is to be ignored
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
          Map.ofEntries(
              Map.entry("entry", Types.POJO(Entry.class)),
              Map.entry("clue", Types.ENUM(FeedClue.class)),
              Map.entry("day", Types.INT),
              Map.entry("version", Types.LONG),
              Map.entry("captured", Types.POJO(Place.class)),
              Map.entry("columns", Types.MAP(Types.STRING, Types.STRING)),
              Map.entry("checksum", Types.LONG),
              Map.entry("mark", Mark.TYPE)));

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

  /** Its place among its table's changes. Only an arrival from a topic has one. */
  public Place place() {
    return captured == null ? Place.of(entry.stamp()) : captured;
  }
}
