package io.headcount.watch.state;

import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns state that has outgrown the heap into a message. Without it a local run would collect
 * garbage until its heartbeats time out.
 */
public final class HeapGuard {

  private static final int CALLS_BETWEEN_CHECKS = 1024;
  private static final double NEARLY_FULL = 0.9;

  /** The pools of long-lived objects, which are the ones that support a usage threshold. */
  private final List<MemoryPoolMXBean> pools = new ArrayList<>();

  private int calls;

  /** Guards only a local run, since a cluster's heap is shared with other jobs. */
  public HeapGuard(boolean isLocal) {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (isLocal && pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()) {
        pools.add(pool);
      }
    }
  }

  public void check() {
    if (++calls % CALLS_BETWEEN_CHECKS == 0 && isNearlyFull()) {
      // Only a full collection tells state from garbage.
      System.gc();
      if (isNearlyFull()) {
        throw Failures.withoutRestart(
            new Refusal(
                "The state has outgrown the heap of %s MiB: watch keeps a few hundred bytes for every id. Give Java more with -Xmx and start again, or use a cluster with state.backend.type: rocksdb."
                    .formatted(Runtime.getRuntime().maxMemory() >> 20)));
      }
    }
  }

  private boolean isNearlyFull() {
    return pools.stream()
        .map(MemoryPoolMXBean::getCollectionUsage)
        .filter(usage -> usage != null && usage.getMax() > 0)
        .anyMatch(usage -> usage.getUsed() > NEARLY_FULL * usage.getMax());
  }
}
