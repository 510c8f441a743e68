package io.headcount.runtime.engine;

import io.headcount.runtime.HeapShare;
import java.time.Duration;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.NettyShuffleEnvironmentOptions;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.TaskManagerOptions;

/** Fits a local job to the machine, the heap and the input. */
final class LocalSizing {

  /** Less input than this is counted soonest by a single subtask. */
  private static final long SMALL_BYTES = 4 << 20;

  private static final long LARGE_BYTES = 64 << 20;
  private static final long HEAP_PER_SLOT = 100 << 20;
  private static final long LEAST_SORT_BYTES_PER_SLOT = 64 << 20;

  /** Measured on a list of bare ids. A list with more columns needs less, which is safe. */
  private static final long HEAP_PER_RETIRED_BYTE = 4;

  private LocalSizing() {}

  /** Subtasks beyond the slots take turns, so it is the slots that memory is sized by. */
  static Configuration forBatch(Configuration user, Workload work) {
    long heap = Runtime.getRuntime().maxMemory();
    long copiesThatFit = HeapShare.limit() / (HEAP_PER_RETIRED_BYTE * work.retiredBytes() + 1);
    long slotsThatFit = Math.max(1, Math.min(heap / HEAP_PER_SLOT, copiesThatFit));
    int mostSlots = (int) Math.min(Runtime.getRuntime().availableProcessors(), slotsThatFit);
    int parallelism =
        user.getOptional(CoreOptions.DEFAULT_PARALLELISM)
            .orElse((int) Math.min(mostSlots, work.textBytes() / SMALL_BYTES + 1));
    int slots = Math.min(mostSlots, parallelism);
    Configuration settings = new Configuration();
    settings.set(CoreOptions.DEFAULT_PARALLELISM, parallelism);
    settings.set(TaskManagerOptions.NUM_TASK_SLOTS, slots);
    // Flink sorts in this memory, which is off the heap, and spills what does not fit.
    long sortBytes =
        Math.max(LEAST_SORT_BYTES_PER_SLOT * slots, Math.min(heap / 4, 2 * work.textBytes()));
    settings.set(TaskManagerOptions.MANAGED_MEMORY_SIZE, new MemorySize(sortBytes));

    boolean isLarge = work.inBatches() && work.textBytes() > LARGE_BYTES && parallelism <= 16;
    long bufferBytes = isLarge ? 256 << 10 : 32 << 10;

    settings.set(TaskManagerOptions.MEMORY_SEGMENT_SIZE, new MemorySize(bufferBytes));
    setNetworkMemory(settings, bufferBytes * slots * (96 + 8L * parallelism));
    // Shuffled data seldom gets past the page cache, so compressing it only costs time.
    settings.set(
        NettyShuffleEnvironmentOptions.SHUFFLE_COMPRESSION_CODEC,
        NettyShuffleEnvironmentOptions.CompressionCodec.NONE);

    settings.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
    settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_ATTEMPTS, 3);
    settings.set(RestartStrategyOptions.RESTART_STRATEGY_FIXED_DELAY_DELAY, Duration.ofMillis(100));
    return settings;
  }

  /** Each subtask is several threads, so half as many as there are cores keeps all of them busy. */
  static Configuration forStreaming(Configuration user) {
    int parallelism =
        user.getOptional(CoreOptions.DEFAULT_PARALLELISM)
            .orElse(Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() / 2)));
    Configuration settings = new Configuration().set(CoreOptions.DEFAULT_PARALLELISM, parallelism);
    setNetworkMemory(settings, (32L << 10) * parallelism * (256 + 10L * parallelism));
    return settings;
  }

  /** Network memory is direct memory, of which the JVM allows no more than there is heap. */
  private static void setNetworkMemory(Configuration settings, long wanted) {
    MemorySize network = new MemorySize(Math.min(wanted, Runtime.getRuntime().maxMemory() / 2));
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MIN, network);
    settings.set(TaskManagerOptions.NETWORK_MEMORY_MAX, network);
  }
}
