package io.headcount.watch.kafka;

import java.util.Collection;
import java.util.Map;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.kafka.clients.consumer.OffsetResetStrategy;
import org.apache.kafka.common.TopicPartition;

/**
 * Starts at each partition's first record. Unlike Flink's {@code earliest()}, it fails if records
 * were deleted before a resumed job could read them, instead of skipping them and miscounting.
 */
final class FromTheStart implements OffsetsInitializer {

  @Override
  public Map<TopicPartition, Long> getPartitionOffsets(
      Collection<TopicPartition> partitions, PartitionOffsetsRetriever offsets) {
    return offsets.beginningOffsets(partitions);
  }

  @Override
  @SuppressWarnings("deprecation") // The connector's interface still asks for this enum.
  public OffsetResetStrategy getAutoOffsetResetStrategy() {
    return OffsetResetStrategy.NONE;
  }
}
