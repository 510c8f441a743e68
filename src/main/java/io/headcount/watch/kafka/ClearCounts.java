package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.analysis.Column;
import io.headcount.read.json.JsonRecord;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.runtime.Failures;
import io.headcount.watch.count.CountUpdate;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * Sends tombstones for counts that earlier runs left in the output topic. A fresh job does so for
 * all, before its first count. A resumed job does so for the groups that it has not announced.
 */
final class ClearCounts implements MapFunction<CountUpdate, CountUpdate>, CheckpointedFunction {

  private static final Duration POLL = Duration.ofMillis(200);

  /** The first checkpoint may come before the groups have been announced. */
  private static final int CHECKPOINTS_TO_WAIT = 2;

  private final Topic topic;

  /** By key, the tombstones that have yet to be sent. */
  private transient Map<ByteBuffer, List<ProducerRecord<byte[], byte[]>>> stale;

  private transient int checkpoints;

  ClearCounts(Topic topic) {
    this.topic = topic;
  }

  @Override
  public void initializeState(FunctionInitializationContext context) throws Exception {
    stale = new HashMap<>();
    try (Brokers brokers = new Brokers(topic);
        KafkaConsumer<byte[], byte[]> consumer = topic.consumer()) {
      int partitions =
          brokers.describe().map(TopicDescription::partitions).map(List::size).orElse(0);
      for (int partition = 0; partition < partitions; partition++) {
        findStale(consumer, new TopicPartition(topic.name(), partition));
      }
    } catch (AuthorizationException e) {
      throw Failures.withoutRestart(
          new Refusal(
              "A start removes the earlier counts from %s, and this login may not read them. Let it, or give %s an empty topic."
                  .formatted(topic.name(), Setting.OUTPUT),
              e));
    }
    if (!context.isRestored()) {
      endStale();
    }
  }

  /** Waits for the brokers, so that no tombstone can overtake a count that is sent later. */
  private void endStale() throws ExecutionException, InterruptedException {
    if (stale.isEmpty()) {
      return;
    }
    try (KafkaProducer<byte[], byte[]> producer =
        new KafkaProducer<>(
            topic.clientSettings(), new ByteArraySerializer(), new ByteArraySerializer())) {
      for (Future<?> sent :
          stale.values().stream().flatMap(List::stream).map(producer::send).toList()) {
        sent.get();
      }
    }
    stale.clear();
  }

  private void findStale(KafkaConsumer<byte[], byte[]> consumer, TopicPartition partition) {
    Map<ByteBuffer, ConsumerRecord<byte[], byte[]>> latest = new HashMap<>();
    consumer.assign(List.of(partition));
    long end = consumer.endOffsets(List.of(partition)).getOrDefault(partition, 0L);
    while (consumer.position(partition) < end) {
      for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
        if (record.key() != null) {
          latest.put(ByteBuffer.wrap(record.key()), record);
        }
      }
    }
    for (ConsumerRecord<byte[], byte[]> record : latest.values()) {
      if (record.value() != null && isCount(record.key(), record.value())) {
        stale
            .computeIfAbsent(ByteBuffer.wrap(record.key()), key -> new ArrayList<>())
            .add(new ProducerRecord<>(record.topic(), record.partition(), record.key(), null));
      }
    }
  }

  /** Whether a watch could have written the record. A topic named by mistake loses nothing. */
  static boolean isCount(byte[] key, byte[] value) {
    Map<String, String> fields = JsonRecord.parse(new String(value, UTF_8)).orElse(Map.of());
    List<String> names = List.copyOf(fields.keySet());
    int count = names.indexOf("count");
    return count > 0
        && names.get(0).equals(Column.DEPARTMENT.name())
        && Arrays.equals(key, Topic.keyOf(List.copyOf(fields.values()).subList(0, count)));
  }

  @Override
  public CountUpdate map(CountUpdate count) {
    if (!stale.isEmpty()) {
      stale.remove(ByteBuffer.wrap(Topic.keyOf(count.count().group())));
    }
    return count;
  }

  @Override
  public void snapshotState(FunctionSnapshotContext context) throws Exception {
    if (++checkpoints == CHECKPOINTS_TO_WAIT) {
      endStale();
    }
  }
}
