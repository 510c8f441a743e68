package io.headcount.watch;

import io.headcount.rules.Row;
import io.headcount.runtime.Operators;
import io.headcount.steps.Step;
import io.headcount.steps.StepRow;
import java.io.DataInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Puts the user's steps on a roster that is being watched. */
final class Transforms {

  private Transforms() {}

  /**
   * What has no id passes the steps by, but stays in line with the rows. A deletion with an id goes
   * through them, since they may rewrite that id.
   */
  static DataStream<Arrival> apply(DataStream<Arrival> arrivals, List<Step> steps) {
    if (steps.isEmpty()) {
      return arrivals;
    }

    DataStream<StepRow> rows =
        Operators.named(arrivals.map(Transforms::pack, StepRow.TYPE), "to-steps", "To steps");
    for (Step step : steps) {
      rows = step.applyTo(rows, row -> unpack(row).entry().stamp().toString());
    }
    return Operators.named(rows.map(Transforms::unpack, Arrival.TYPE), "from-steps", "From steps");
  }

  static StepRow pack(Arrival arrival) throws IOException {
    DataOutputSerializer luggage = new DataOutputSerializer(256);
    luggage.writeByte(arrival.clue().ordinal());
    luggage.writeInt(arrival.day());
    luggage.writeLong(arrival.version());
    PersonFormat.write(arrival.entry(), luggage);
    Place place = arrival.captured();
    luggage.writeBoolean(place != null);
    if (place != null) {
      luggage.writeInt(place.table());
      luggage.writeLong(place.nanos());
    }
    Row row = arrival.entry().row();
    boolean onlyId = arrival.entry().deletesAnId();
    return new StepRow(
        onlyId ? row.with(row.group(), true, row.details()) : row,
        arrival.columns(),
        row.id().isEmpty(),
        onlyId,
        luggage.getCopyOfBuffer());
  }

  static Arrival unpack(StepRow row) {
    try {
      DataInput luggage = new DataInputDeserializer(row.luggage());
      FeedClue clue = FeedClue.values()[luggage.readByte()];
      int day = luggage.readInt();
      long version = luggage.readLong();
      Entry entry = PersonFormat.readEntry(luggage).with(row.row());
      return new Arrival(
          entry,
          row.onlyId() && !row.row().wanted() ? FeedClue.DELETION_PAST_A_STEP : clue,
          day,
          version,
          luggage.readBoolean()
              ? new Place(luggage.readInt(), luggage.readLong(), entry.stamp())
              : null,
          Map.of(),
          0,
          null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
