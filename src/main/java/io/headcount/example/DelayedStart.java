package io.headcount.example;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.connector.source.lib.NumberSequenceSource.NumberSequenceSplit;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiter;
import org.apache.flink.api.connector.source.util.ratelimit.RateLimiterStrategy;

/** Holds a source back for a while after it starts, without blocking its task. */
record DelayedStart(Duration delay) implements RateLimiterStrategy<NumberSequenceSplit> {

  @Override
  public RateLimiter<NumberSequenceSplit> createRateLimiter(int parallelism) {
    CompletableFuture<Void> over =
        CompletableFuture.runAsync(
            () -> {}, CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS));
    return records -> over;
  }
}
