package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Mark;
import io.headcount.watch.Place;
import io.headcount.watch.Stamp;
import io.headcount.watch.WatchProblem;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.kafka.RecordShapes.OneRow;
import io.headcount.watch.kafka.RecordShapes.Sample;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.types.Either;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** Turns each record into what it adds and removes. A bad one is a problem, never a failure. */
final class RecordReader implements KafkaRecordDeserializationSchema<Either<Arrival, ProblemLine>> {

  private static final Set<ProblemKind> NOBODY = Set.of(ProblemKind.VACANCY, ProblemKind.NO_ID);
  private static final String RUN_HEADER = "__debezium.context.runId";

  private final Role role;
  private final WatchSettings settings;
  private final FirstRecords first;
  private transient @Nullable RecordShapes shapes;
  private transient @Nullable SchemaTypes types;
  private transient @Nullable StandIns standIns;

  /** The last mark that was read, by partition and table. */
  private transient @Nullable Map<Map.Entry<String, Integer>, Mark> lastMarks;

  /** The columns whose defaults have been reported. */
  private final Set<String> reportedDefaults = new HashSet<>();

  /** Makes a reader that has no topic whose first records it could look at. */
  RecordReader(Role role, WatchSettings settings) {
    this(role, settings, List::of);
  }

  RecordReader(Role role, WatchSettings settings, FirstRecords first) {
    this.first = first;
    this.role = role;
    this.settings = settings;
  }

  @Override
  public void open(DeserializationSchema.InitializationContext context) {
    shapes = new RecordShapes(role, settings, first);
    types = new SchemaTypes();
    standIns = new StandIns(settings);
    lastMarks = new HashMap<>();
  }

  @Override
  public void deserialize(
      ConsumerRecord<byte[], byte[]> record, Collector<Either<Arrival, ProblemLine>> out) {
    Stamp stamp = RecordShapes.stampOf(record);
    Consumer<ProblemLine> problems = problem -> out.collect(Either.Right(problem));
    try {
      ChangeRecord change = ChangeRecord.of(record.value(), requireNonNull(types));
      long checksum = TopicCheck.checksum(record);
      boolean hasKey = record.key() != null && record.key().length > 0;
      CaptureSource origin = change.origin();
      if (origin != null) {
        Mark mark = new Mark(origin.kind(), origin.at(stamp), runOf(record), hasKey);
        if (isNews(mark)) {
          out.collect(Either.Left(deletion(stamp).bringing(mark).inRecord(checksum, null)));
        }
      }
      if (change.isTruncation()) {
        return;
      }
      Place place = origin != null && change.isEnvelope() ? origin.at(stamp) : null;
      List<Arrival> arrivals =
          hasKey
              ? byKey(RecordKey.of(record.key()), change, stamp, problems)
              : byId(change, stamp, problems);
      for (Arrival arrival : arrivals) {
        requireNonNull(standIns).checkId(arrival.entry().row().id(), change.isCaptured());
      }
      arrivals.forEach(arrival -> out.collect(Either.Left(arrival.inRecord(checksum, place))));
    } catch (Refusal bad) {
      problems.accept(WatchProblem.RECORD_NOT_READ.at(stamp, String.valueOf(bad.getMessage())));
    }
  }

  @Override
  public TypeInformation<Either<Arrival, ProblemLine>> getProducedType() {
    return Arrival.OR_PROBLEM;
  }

  private static String runOf(ConsumerRecord<byte[], byte[]> record) {
    Header run = record.headers().lastHeader(RUN_HEADER);
    return run == null || run.value() == null ? "" : new String(run.value(), UTF_8);
  }

  /** Of a run of changes or of snapshot rows in a partition, only the first mark is needed. */
  private boolean isNews(Mark mark) {
    Map.Entry<String, Integer> table = Map.entry(mark.place().stamp().name(), mark.place().table());
    Mark last = requireNonNull(lastMarks).put(table, mark);
    return last == null
        || last.kind() != mark.kind()
        || !last.run().equals(mark.run())
        || (mark.kind() != Mark.Kind.CHANGE && mark.kind() != Mark.Kind.IN_SNAPSHOT);
  }

  private Arrival deletion(Stamp stamp) {
    return Arrival.of(Entry.deletion(role, "", stamp));
  }

  private Arrival deletion(String key, Stamp stamp) {
    return Arrival.of(Entry.deletion(role, "", stamp).underRecordKey(key));
  }

  private List<Arrival> byKey(
      RecordKey key, ChangeRecord change, Stamp stamp, Consumer<ProblemLine> problems) {
    List<Arrival> arrivals = underKey(key.text(), change, stamp, problems);
    if (key.former().isEmpty()
        || arrivals.isEmpty()
        || !(arrivals.get(0).entry().replaces() || settings.allReplace())) {
      return arrivals;
    }
    List<Arrival> all = new ArrayList<>();
    key.former().forEach(former -> all.add(deletion(former, stamp).with(FeedClue.FORMER_KEY)));
    all.addAll(arrivals);
    return all;
  }

  private List<Arrival> underKey(
      String key, ChangeRecord change, Stamp stamp, Consumer<ProblemLine> problems) {
    if (change.after().isEmpty()) {
      return List.of(deletion(key, stamp).with(FeedClue.DELETION_BY_KEY));
    }
    List<Arrival> arrivals = new ArrayList<>();
    // A vacancy or a row with no id means that whoever held the key's position no longer does.
    Consumer<ProblemKind> vacate =
        kind -> {
          if (NOBODY.contains(kind) && (change.isEnvelope() || settings.allReplace())) {
            arrivals.add(deletion(key, stamp));
          }
        };
    for (Arrival arrival : read(change, true, stamp, problems, vacate)) {
      Entry entry = arrival.entry().underRecordKey(key);
      if (change.isEnvelope()) {
        arrivals.add(arrival.with(entry.replacing()));
      } else {
        FeedClue clue = entry.isDated() ? FeedClue.KEYED_AND_DATED : FeedClue.NONE;
        arrivals.add(arrival.with(entry).with(clue));
      }
    }
    return arrivals;
  }

  /** Reads a keyless record. Its new row precedes the deletion, so nobody is missing in between. */
  private List<Arrival> byId(ChangeRecord change, Stamp stamp, Consumer<ProblemLine> problems) {
    List<Arrival> arrivals = new ArrayList<>();
    if (change.after().isPresent()) {
      arrivals.addAll(read(change, false, stamp, problems, kind -> {}));
      if (!change.isEnvelope()) {
        return arrivals;
      }
      arrivals.replaceAll(this::replacingItsStint);
      if (change.isInsert() || arrivals.isEmpty()) {
        return arrivals;
      }
    }
    Map<String, String> ended =
        change.before().isEmpty() ? change.after().orElse(Map.of()) : change.before();
    if (ended.isEmpty()) {
      throw new Refusal("a deletion has neither a key nor an id, so it removes nothing");
    }
    OneRow row = requireNonNull(shapes).ended(Sample.of(ended, change.isCaptured(), stamp));
    List<Arrival> stints = new ArrayList<>();
    if (change.isEnvelope() && !change.before().isEmpty()) {
      row.reader().read(row.cells(), stamp, stints::add, problem -> {});
    }
    // A row with only its id, or with a 0 for each other value, does not say which stint it was.
    stints.removeIf(stint -> Set.of(Days.ALWAYS, 0).contains(stint.entry().row().start()));
    stints.forEach(
        stint -> arrivals.add(replacingItsStint(stint.with(stint.entry().as(Entry.Kind.NOTHING)))));
    if (stints.isEmpty()) {
      arrivals.add(row.reader().deletion(row.cells(), stamp));
    }
    return arrivals;
  }

  private Arrival replacingItsStint(Arrival arrival) {
    Entry entry = arrival.entry().replacing();
    return arrival.with(settings.allReplace() ? entry : entry.underItsStart());
  }

  private List<Arrival> read(
      ChangeRecord change,
      boolean hasKey,
      Stamp stamp,
      Consumer<ProblemLine> problems,
      Consumer<ProblemKind> kinds) {
    Map<String, String> values = change.after().orElseThrow();
    OneRow row =
        requireNonNull(shapes).next(Sample.of(values, change.isCaptured(), stamp), problems);
    row.reader().checkColumns();
    if (change.hasSchema()) {
      reportDefaults(row.reader().layout(), change.isEnvelope() ? "after." : "", stamp, problems);
    }
    boolean lacksGroup =
        requireNonNull(standIns)
            .lacksGroup(values, row.reader().layout(), hasKey && change.isEnvelope());
    List<Arrival> arrivals = new ArrayList<>(1);
    if (!row.reader().read(row.cells(), stamp, arrivals::add, problems, kinds)) {
      throw new Refusal("it is empty, or a header or a total");
    }
    if (lacksGroup) {
      arrivals.replaceAll(arrival -> arrival.with(FeedClue.UNCHANGED_GROUP));
    }
    return arrivals;
  }

  /** No record shows whether the converter has put a column's default in place of NULL. */
  private void reportDefaults(
      Layout layout, String parent, Stamp stamp, Consumer<ProblemLine> problems) {
    for (int column : layout.used().toArray()) {
      String name = layout.header().name(column);
      if (requireNonNull(types).hasDefaultForNull(parent + name) && reportedDefaults.add(name)) {
        String why =
            "a NULL in %s is sent and counted as the column's default, unless the connector has value.converter.replace.null.with.default=false. If it lacks that, add it and take a new snapshot"
                .formatted(Text.quote(name));
        problems.accept(WatchProblem.DEFAULT_MAY_BE_NULL.at(stamp, why));
      }
    }
  }
}
