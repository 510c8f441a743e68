package io.headcount.watch.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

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
 * Ends the counts in the output topic whose groups this job will never hear of. A fresh job ends
 * all, before its first passes. A resumed one announces its groups again, and ends the others.
 */
final class ClearCounts implements MapFunction<CountUpdate, CountUpdate>, CheckpointedFunction {

  private static final Duration POLL = Duration.ofMillis(200);

  /** The first may come before the groups have been announced. */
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
    List<ProducerRecord<byte[], byte[]>> tombstones = new ArrayList<>();
    try (Brokers brokers = new Brokers(topic);
        KafkaConsumer<byte[], byte[]> consumer = topic.consumer()) {
      int partitions =
          brokers.describe().map(TopicDescription::partitions).map(List::size).orElse(0);
      for (int partition = 0; partition < partitions; partition++) {
        tombstones.addAll(tombstones(consumer, new TopicPartition(topic.name(), partition)));
      }
    } catch (AuthorizationException e) {
      throw Failures.withoutRestart(
          new Refusal(
              "A start removes the earlier counts from "
                  + topic.name()
                  + ", and this login may not read them. Let it, or give "
                  + Setting.OUTPUT
                  + " an empty topic.",
              e));
    }
    stale =
        tombstones.stream()
            .collect(groupingBy(record -> ByteBuffer.wrap(record.key()), HashMap::new, toList()));
    if (!context.isRestored()) {
      endStale();
    }
  }

  /** It waits for the brokers, so a count that passes later holds. */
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

  private static List<ProducerRecord<byte[], byte[]>> tombstones(
      KafkaConsumer<byte[], byte[]> consumer, TopicPartition partition) {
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
    return latest.values().stream()
        .filter(record -> record.value() != null && isCount(record.key(), record.value()))
        .map(
            record ->
                new ProducerRecord<byte[], byte[]>(
                    record.topic(), record.partition(), record.key(), null))
        .toList();
  }

  /** Only what a watch writes, by any groups: a topic that was named by mistake loses nothing. */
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
