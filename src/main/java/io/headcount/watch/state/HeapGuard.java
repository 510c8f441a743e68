package io.headcount.watch.state;

import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/**
 * Turns state that has outgrown the heap into a message. Without it a local run would collect
 * garbage until its heartbeats time out.
 */
public final class HeapGuard {

  private static final int CALLS_BETWEEN_LOOKS = 1024;
  private static final double NEARLY_FULL = 0.9;

  /** Where objects end up that live long. Only such pools support a threshold. */
  private final List<MemoryPoolMXBean> pools;

  private int calls;

  /** A cluster's heap is shared with other jobs, and has a log. */
  public HeapGuard(boolean isLocal) {
    pools =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(
                pool ->
                    isLocal
                        && pool.getType() == MemoryType.HEAP
                        && pool.isUsageThresholdSupported())
            .toList();
  }

  public void check() {
    if (++calls % CALLS_BETWEEN_LOOKS == 0 && isNearlyFull()) {
      // Only a full collection tells state from garbage.
      System.gc();
      if (isNearlyFull()) {
        throw Failures.withoutRestart(
            new Refusal(
                "The state has outgrown the heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB: watch keeps a few hundred bytes for every id. Give Java more with -Xmx and start again, or use a cluster with state.backend.type: rocksdb."));
      }
    }
  }

  private boolean isNearlyFull() {
    return pools.stream()
        .map(MemoryPoolMXBean::getCollectionUsage)
        .anyMatch(
            usage ->
                usage != null
                    && usage.getMax() > 0
                    && usage.getUsed() > NEARLY_FULL * usage.getMax());
  }
}
