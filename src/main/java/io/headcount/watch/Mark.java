package io.headcount.watch;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.util.OutputTag;

/**
 * What a Debezium record says about its whole table. Savepoints hold these.
 *
 * @param run tells one start of the connector from another; empty if the record does not
 * @param hasKey whether the record has a Kafka key
 */
public record Mark(Kind kind, Place place, String run, boolean hasKey) {

  public static final TypeInformation<Mark> TYPE = Types.POJO(Mark.class);

  /** The side output for marks. They skip the user's steps, and may overtake the rows. */
  public static final OutputTag<Mark> ASIDE = new OutputTag<>("marks", TYPE);

  public enum Kind {
    /** A change, or a row of an incremental snapshot. */
    CHANGE,
    SNAPSHOT_BEGINS,
    IN_SNAPSHOT,
    SNAPSHOT_ENDS,
    TRUNCATED,
    /** The job's state began before format 4, and so holds records whose marks were not kept. */
    OLDER_STATE
  }

  public Mark as(Kind other) {
    return new Mark(other, place, run, hasKey);
  }

  public boolean isOfSnapshot() {
    return kind == Kind.SNAPSHOT_BEGINS || kind == Kind.IN_SNAPSHOT || kind == Kind.SNAPSHOT_ENDS;
  }

  public boolean isBefore(Mark other) {
    return place.isBefore(other.place);
  }

  /** Whether this mark removes the row that came at the given place. */
  public boolean clears(Place row) {
    return row.mayShareTable(place) && row.isBefore(place);
  }
}
