package io.headcount.watch.kafka;

import static java.util.function.Predicate.not;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.runtime.Failures;
import io.headcount.watch.FeedClue;
import io.headcount.watch.Mark;
import io.headcount.watch.Stamp;
import io.headcount.watch.feed.Arrival;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.OperatorStateStore;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple4;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Makes sure, as a task starts, that a topic still has what the job has yet to read. A fresh job
 * needs all of its records. A resumed one needs the same topic, or a copy with the same offsets. It
 * also knows whether the state began before format 4, and passes on what only such state needs.
 */
final class TopicCheck extends ProcessFunction<Arrival, Arrival> implements CheckpointedFunction {

  private final Topic topic;
  private transient ListState<String> storedId;

  /** Each partition's name, and the offset, time and checksum of the last record read from it. */
  private transient ListState<Tuple4<String, Long, Long, Long>> storedLastRead;

  private transient Map<String, Tuple4<String, Long, Long, Long>> lastRead;
  private boolean mayBeCompacted;
  private boolean isOlderState;

  TopicCheck(Topic topic) {
    this.topic = topic;
  }

  static long checksum(ConsumerRecord<byte[], byte[]> record) {
    return 31L * Arrays.hashCode(record.key()) + Arrays.hashCode(record.value());
  }

  @Override
  public void initializeState(FunctionInitializationContext context) throws Exception {
    OperatorStateStore store = context.getOperatorStateStore();
    storedId = store.getUnionListState(new ListStateDescriptor<>("topic-id", Types.STRING));
    storedLastRead =
        store.getUnionListState(
            new ListStateDescriptor<>(
                "last-records", Types.TUPLE(Types.STRING, Types.LONG, Types.LONG, Types.LONG)));
    ListState<Boolean> beganFresh =
        store.getUnionListState(new ListStateDescriptor<>("began-in-format-4", Types.BOOLEAN));
    isOlderState = context.isRestored() && !beganFresh.get().iterator().hasNext();
    beganFresh.update(isOlderState ? List.of() : List.of(true));
    lastRead = new HashMap<>();
    for (Tuple4<String, Long, Long, Long> last : storedLastRead.get()) {
      lastRead.merge(last.f0, last, (one, other) -> one.f1 > other.f1 ? one : other);
    }

    try (Brokers brokers = new Brokers(topic)) {
      TopicDescription described = brokers.describe().orElseThrow(topic::missing);
      String id = described.topicId().toString();
      if (!context.isRestored() && !topic.isWhole()) {
        brokers.firstOffsets(described).forEach(TopicCheck::checkUntrimmed);
      }
      if (StreamSupport.stream(storedId.get().spliterator(), false).anyMatch(not(id::equals))) {
        checkSameOffsets();
      }
      storedId.update(List.of(id));
      mayBeCompacted = !topic.isWhole() && brokers.mayCompact();
    }
  }

  @Override
  public void processElement(Arrival arrival, Context context, Collector<Arrival> out) {
    Stamp stamp = arrival.entry().stamp();
    lastRead.put(
        stamp.name(), Tuple4.of(stamp.name(), stamp.line(), stamp.time(), arrival.checksum()));
    Mark mark = arrival.mark();
    if (mark != null) {
      if (isOlderState) {
        context.output(Mark.ASIDE, mark.as(Mark.Kind.OLDER_STATE));
      }
      context.output(Mark.ASIDE, mark);
    } else if (mayBeCompacted && arrival.clue() == FeedClue.KEYED_AND_DATED) {
      out.collect(arrival.with(FeedClue.COMPACTED_AND_DATED));
    } else if (isOlderState || arrival.clue() != FeedClue.FORMER_KEY) {
      out.collect(arrival);
    }
  }

  @Override
  public void snapshotState(FunctionSnapshotContext context) throws Exception {
    storedLastRead.update(List.copyOf(lastRead.values()));
  }

  private static void checkUntrimmed(TopicPartition partition, long firstOffset) {
    if (firstOffset > 0) {
      throw Failures.withoutRestart(
          new Refusal(
              "%s begins at offset %s: its earlier records have been deleted, so people may be missing. Resume from a saved state, or fill a new topic. If what is left holds every row that stands, give %s."
                  .formatted(partition, firstOffset, Setting.TOPICS_ARE_WHOLE)));
    }
  }

  private void checkSameOffsets() {
    try (KafkaConsumer<byte[], byte[]> consumer = topic.consumer()) {
      for (Tuple4<String, Long, Long, Long> last : lastRead.values()) {
        int number = Integer.parseInt(last.f0.substring(last.f0.lastIndexOf('-') + 1));
        TopicPartition partition = new TopicPartition(topic.name(), number);
        ConsumerRecord<byte[], byte[]> record = recordAt(consumer, partition, last.f1).orElse(null);
        if (record == null || record.timestamp() != last.f2 || checksum(record) != last.f3) {
          throw Failures.withoutRestart(
              new Refusal(
                  "The saved state was made from another topic called %s, and offset %s of %s is not the record that it read there. Resuming would miscount. Name the earlier brokers, or start afresh with another %s folder and no savepoint."
                      .formatted(topic.name(), last.f1, partition, Setting.STATE)));
        }
      }
    }
  }

  private static Optional<ConsumerRecord<byte[], byte[]>> recordAt(
      KafkaConsumer<byte[], byte[]> consumer, TopicPartition partition, long offset) {
    if (partition.partition() >= consumer.partitionsFor(partition.topic()).size()
        || offset >= consumer.endOffsets(List.of(partition)).getOrDefault(partition, 0L)) {
      return Optional.empty();
    }
    consumer.assign(List.of(partition));
    consumer.seek(partition, offset);
    return consumer.poll(Brokers.TIMEOUT).records(partition).stream()
        .findFirst()
        .filter(record -> record.offset() == offset);
  }
}
