package io.headcount.watch;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.Days;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.types.Either;

/**
 * An entry as a source puts it out.
 *
 * @param day in the name of a file that is or may be a snapshot, or else {@link Days#ALWAYS}
 * @param version tells two versions of a file apart, or two records at one offset
 * @param columns all cells of the row, if there is a user's step to see them
 */
public record Arrival(
    Entry entry, FeedClue clue, int day, long version, Map<String, String> columns) {

  public static final TypeInformation<Arrival> TYPE =
      Types.POJO(
          Arrival.class,
          Map.of(
              "entry", Types.POJO(Entry.class),
              "clue", Types.ENUM(FeedClue.class),
              "day", Types.INT,
              "version", Types.LONG,
              "columns", Types.MAP(Types.STRING, Types.STRING)));

  public static final TypeInformation<Either<Arrival, ProblemLine>> OR_PROBLEM =
      Types.EITHER(TYPE, Types.POJO(ProblemLine.class));

  public static Arrival of(Entry entry) {
    return new Arrival(entry, FeedClue.NONE, Days.ALWAYS, 0, Map.of());
  }

  public Arrival with(Entry other) {
    return new Arrival(other, clue, day, version, columns);
  }

  public Arrival with(FeedClue other) {
    return new Arrival(entry, other, day, version, columns);
  }

  public Arrival from(int fileDay, long sourceVersion) {
    return new Arrival(entry, clue, fileDay, sourceVersion, columns);
  }
}
