package io.headcount.watch.kafka;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.runtime.Failures;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Asks a topic's brokers about it. Kafka's clients would retry a wrong address without a word. */
final class Brokers implements AutoCloseable {

  static final Duration TIMEOUT = Duration.ofSeconds(20);

  private final Topic topic;
  private final Admin admin;

  Brokers(Topic topic) {
    this.topic = topic;
    try {
      this.admin = Admin.create(topic.clientSettings());
    } catch (KafkaException e) {
      throw unusable(e);
    }
  }

  /** Empty if the brokers have no such topic. */
  Optional<TopicDescription> describe() throws InterruptedException {
    return answer(
            admin.describeTopics(List.of(topic.name())).allTopicNames(),
            UnknownTopicOrPartitionException.class)
        .map(all -> all.get(topic.name()));
  }

  /** The offset of the first record that each partition still has. */
  Map<TopicPartition, Long> firstOffsets(TopicDescription described) throws InterruptedException {
    Map<TopicPartition, OffsetSpec> wanted = new HashMap<>();
    for (TopicPartitionInfo info : described.partitions()) {
      wanted.put(new TopicPartition(topic.name(), info.partition()), OffsetSpec.earliest());
    }
    Map<TopicPartition, Long> offsets = new HashMap<>();
    answer(admin.listOffsets(wanted).all(), UnknownTopicOrPartitionException.class)
        .ifPresent(
            all -> all.forEach((partition, first) -> offsets.put(partition, first.offset())));
    return offsets;
  }

  /** Whether the topic is compacted. Also true if this login may not see its settings. */
  boolean mayCompact() throws InterruptedException {
    ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
    return answer(admin.describeConfigs(List.of(resource)).all(), AuthorizationException.class)
        .map(all -> all.get(resource))
        .map(settings -> settings.get(TopicConfig.CLEANUP_POLICY_CONFIG))
        .map(policy -> policy.value().contains(TopicConfig.CLEANUP_POLICY_COMPACT))
        .orElse(true);
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }

  /** Waits for the brokers' answer, which is empty if the request fails in the expected way. */
  private <T> Optional<T> answer(Future<T> question, Class<? extends KafkaException> expected)
      throws InterruptedException {
    try {
      return Optional.of(question.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS));
    } catch (TimeoutException e) {
      throw new Refusal(
          "No Kafka broker answered at %s in %s seconds. Check the address, and give SASL or TLS settings with %s."
              .formatted(topic.servers(), TIMEOUT.toSeconds(), Setting.KAFKA_PROPERTIES),
          e);
    } catch (ExecutionException e) {
      if (expected.isInstance(e.getCause())) {
        return Optional.empty();
      }
      throw unusable(e);
    }
  }

  private Refusal unusable(Exception cause) {
    String why = Failures.rootCause(cause).getMessage();
    String message =
        "Kafka at %s cannot be used: %s. Check the address and %s."
            .formatted(topic.servers(), why, Setting.KAFKA_PROPERTIES);
    return new Refusal(topic.client().redact(message), cause);
  }
}
