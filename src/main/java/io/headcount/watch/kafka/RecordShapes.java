package io.headcount.watch.kafka;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.roles.Profile;
import io.headcount.read.schema.Role;
import io.headcount.rules.Refusal;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.ArrivalReader;
import io.headcount.watch.feed.LateDoubts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/**
 * Reads a topic as a folder is read: the JSON objects that have the same keys are the rows of one
 * table, and all tables that are alike have a say in what its columns mean.
 */
final class RecordShapes {
  private static final int MOST_SHAPES = 1000;

  /** Only so many shapes learn from each other's records. Any further one has only its own. */
  private static final int MOST_SHARING = 32;

  /** A row, and the reader for its columns. */
  record OneRow(ArrivalReader reader, Cells cells) {}

  /** A record's row, as evidence of what the columns hold. */
  record Sample(Stamp stamp, List<String> keys, Cells cells, boolean isCaptured) {
    static Sample of(Map<String, String> values, boolean isCaptured, Stamp stamp) {
      Cells cells = new TextCells(stamp.line(), List.copyOf(values.values()));
      return new Sample(stamp, List.copyOf(values.keySet()), cells, isCaptured);
    }

    Sample shortened() {
      return new Sample(stamp, keys, TextCells.shortened(cells), isCaptured);
    }

    /** Whether some task or run may have read this record before the other. */
    boolean precedes(Stamp other) {
      return stamp.name().equals(other.name())
          ? stamp.line() < other.line()
          : stamp.time() <= other.time();
    }
  }

  private final Role role;
  private final WatchSettings settings;
  private final FirstRecords first;
  private final LateDoubts lateDoubts;
  private final SchemaTypes types = new SchemaTypes();
  private final Map<List<String>, RecordShape> shapes = new HashMap<>();
  private final List<RecordShape> sharing = new ArrayList<>();

  /** The first records, and each later one that told something new. */
  private final Map<Stamp, Sample> kept = new LinkedHashMap<>();

  private boolean hasBegun;
  private boolean hasAllFirst;

  RecordShapes(Role role, WatchSettings settings, FirstRecords first) {
    this.role = role;
    this.settings = settings;
    this.first = first;
    this.lateDoubts = new LateDoubts(settings);
  }

  static Stamp stampOf(ConsumerRecord<?, ?> record) {
    String partition = record.topic() + "-" + record.partition();
    return new Stamp(record.timestamp(), partition, record.offset());
  }

  /** Reads a row that a record ends. It has no say in what the columns mean. */
  OneRow ended(Sample sample) {
    return shapeOf(sample).rowOf(sample, problem -> {});
  }

  /** Reads a row that stands. It has a say in the layout, and may put earlier rows in doubt. */
  OneRow next(Sample sample, Consumer<ProblemLine> problems) {
    Stamp stamp = sample.stamp();
    boolean isFirst = !hasBegun;
    if (isFirst) {
      begin(stamp);
    }
    RecordShape shape = shapeOf(sample);
    boolean isNew = !kept.containsKey(stamp);
    boolean isNews = isNew && shape.see(sample);
    if (isNew && (isNews || kept.size() < Profile.TOP_ROWS) && sharing.contains(shape)) {
      keep(sample.shortened(), shape);
      isNews = true;
    }
    if (isFirst || isNews) {
      if (!isFirst && !hasAllFirst && sharing.stream().anyMatch(RecordShape::readsOtherwise)) {
        lookAhead().forEach(ahead -> keep(ahead, null));
      }
      sharing.forEach(one -> one.revise(stamp, problems));
      shape.revise(stamp, problems);
    }
    return shape.rowOf(sample, problems);
  }

  /** Replays the earlier records first, as a run before this one may have known only those. */
  private void begin(Stamp stamp) {
    hasBegun = true;
    List<Sample> all = lookAhead();
    List<Sample> earlier = all.stream().filter(sample -> sample.precedes(stamp)).toList();
    earlier.forEach(sample -> keep(sample, null));
    earlier.forEach(this::shapeOf);
    all.forEach(sample -> keep(sample, null));
  }

  private List<Sample> lookAhead() {
    List<ConsumerRecord<byte[], byte[]>> records = first.read();
    hasAllFirst = records.size() >= Profile.TOP_ROWS;
    List<Sample> samples = new ArrayList<>();
    for (ConsumerRecord<byte[], byte[]> record : records) {
      try {
        ChangeRecord change = ChangeRecord.of(record.value(), types);
        if (change.after().isPresent()) {
          samples.add(
              Sample.of(change.after().get(), change.isCaptured(), stampOf(record)).shortened());
        }
      } catch (Refusal unreadable) {
        // The record is reported when its own turn to be read comes.
      }
    }
    return samples;
  }

  /** Keeps a sample and shows it to the sharing shapes, of which {@code seenBy} has seen it. */
  private void keep(Sample sample, @Nullable RecordShape seenBy) {
    if (kept.putIfAbsent(sample.stamp(), sample) == null) {
      sharing.forEach(shape -> shape.keep(sample, shape.equals(seenBy)));
    }
  }

  private RecordShape shapeOf(Sample sample) {
    RecordShape shape = shapes.get(sample.keys());
    if (shape == null) {
      if (shapes.size() == MOST_SHAPES) {
        shapes.values().retainAll(sharing);
      }
      boolean shares = sharing.size() < MOST_SHARING;
      shape =
          new RecordShape(
              sample.keys(), shares ? kept.values() : List.of(), role, settings, lateDoubts);
      shapes.put(sample.keys(), shape);
      if (shares) {
        sharing.add(shape);
      }
    }
    return shape;
  }
}
