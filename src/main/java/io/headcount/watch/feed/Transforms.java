package io.headcount.watch.feed;

import io.headcount.rules.row.Row;
import io.headcount.runtime.Operators;
import io.headcount.steps.Step;
import io.headcount.steps.StepRow;
import io.headcount.steps.Steps;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Place;
import io.headcount.watch.person.PersonFormat;
import java.io.DataInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Puts the user's steps on a roster that is being watched. */
public final class Transforms {

  private Transforms() {}

  /**
   * An entry with no id skips the steps, but keeps its order among the rows. A deletion with an id
   * goes through them, since they may rewrite that id.
   */
  public static DataStream<Arrival> apply(DataStream<Arrival> arrivals, List<Step> steps) {
    if (steps.isEmpty()) {
      return arrivals;
    }

    DataStream<StepRow> rows =
        Operators.named(arrivals.map(Transforms::pack, StepRow.TYPE), "to-steps", "To steps");
    rows = Steps.apply(rows, steps, row -> unpack(row).entry().stamp().toString());
    return Operators.named(rows.map(Transforms::unpack, Arrival.TYPE), "from-steps", "From steps");
  }

  static StepRow pack(Arrival arrival) throws IOException {
    DataOutputSerializer payload = new DataOutputSerializer(256);
    payload.writeByte(arrival.clue().ordinal());
    payload.writeInt(arrival.day());
    payload.writeLong(arrival.version());
    PersonFormat.write(arrival.entry(), payload);
    Place place = arrival.captured();
    payload.writeBoolean(place != null);
    if (place != null) {
      payload.writeInt(place.table());
      payload.writeLong(place.nanos());
    }
    Row row = arrival.entry().row();
    boolean onlyId = arrival.entry().deletesAnId();
    Row shown = onlyId ? row.with(row.group(), true, row.details()) : row;
    byte[] bytes = payload.getCopyOfBuffer();
    return new StepRow(shown, arrival.columns(), row.id().isEmpty(), onlyId, bytes);
  }

  static Arrival unpack(StepRow row) {
    try {
      DataInput payload = new DataInputDeserializer(row.payload());
      FeedClue clue = FeedClue.values()[payload.readByte()];
      int day = payload.readInt();
      long version = payload.readLong();
      Entry entry = PersonFormat.readEntry(payload).with(row.row());
      Place place =
          payload.readBoolean()
              ? new Place(payload.readInt(), payload.readLong(), entry.stamp())
              : null;
      clue = row.onlyId() && !row.row().wanted() ? FeedClue.DELETION_PAST_A_STEP : clue;
      return new Arrival(entry, clue, day, version, place, Map.of(), 0, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
