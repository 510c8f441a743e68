package io.headcount.watch.kafka;

import io.headcount.read.roles.Profile;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * The records at the start of a topic, in all of its partitions. The topic keeps them, so every
 * task and every run can learn the same from them, and state need hold none of their cells.
 */
interface FirstRecords extends Serializable {
  /** The first records that the topic has now, up to about {@link Profile#TOP_ROWS}. */
  List<ConsumerRecord<byte[], byte[]>> read();

  /** Not a lambda, which could not be deserialized once the JAR has relocated Kafka. */
  record Of(Topic topic) implements FirstRecords {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final int MOST_BYTES = 16 << 20;

    /** Takes an equal share from each partition, or what has come when the time is up. */
    @Override
    public List<ConsumerRecord<byte[], byte[]>> read() {
      try (KafkaConsumer<byte[], byte[]> consumer = topic.consumer()) {
        List<TopicPartition> partitions =
            consumer.partitionsFor(topic.name()).stream()
                .map(one -> new TopicPartition(topic.name(), one.partition()))
                .toList();
        consumer.assign(partitions);
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
        List<TopicPartition> open = new ArrayList<>(partitions);
        Predicate<TopicPartition> isAtEnd =
            one -> consumer.position(one) >= ends.getOrDefault(one, 0L);
        open.removeIf(isAtEnd);
        int share = Profile.TOP_ROWS / Math.max(1, open.size()) + 1;
        int[] taken = new int[partitions.size()];
        List<ConsumerRecord<byte[], byte[]>> first = new ArrayList<>();
        long deadline = System.nanoTime() + Brokers.TIMEOUT.toNanos();
        long bytes = 0;
        while (!open.isEmpty() && bytes < MOST_BYTES && System.nanoTime() < deadline) {
          for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
            if (taken[record.partition()]++ < share) {
              first.add(record);
              bytes += record.serializedValueSize();
            }
          }
          open.removeIf(one -> taken[one.partition()] >= share || isAtEnd.test(one));
          consumer.pause(partitions.stream().filter(one -> !open.contains(one)).toList());
        }
        return first;
      }
    }
  }
}
