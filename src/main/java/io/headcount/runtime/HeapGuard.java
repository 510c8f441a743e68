package io.headcount.runtime;

import io.headcount.rules.Refusal;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Turns a heap that is filling up into a message. Without it, Java would collect garbage for
 * minutes before it gives up, and could not even be stopped.
 */
public final class HeapGuard {

  private static final int CALLS_BETWEEN_CHECKS = 1024;
  private static final double NEARLY_FULL = 0.8;
  private static final int LEAST_BYTES_PER_GROUP = 700;
  private static final String TOO_MANY_GROUPS =
      "The result has too many groups for a heap of %s MiB: each takes about a kilobyte. Do not split by a column that has a value for nearly everybody, such as the id, or give Java more with -Xmx.";

  private final List<MemoryPoolMXBean> pools = new ArrayList<>();
  private final String message;
  private int calls;

  private HeapGuard(boolean isOn, String message) {
    this.message = message;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (isOn && pool.getType() == MemoryType.HEAP) {
        pools.add(pool);
      }
    }
  }

  /** Guards the state of {@code watch} only in a local run, since a cluster may keep it on disk. */
  public static HeapGuard ofState(boolean isLocal) {
    return new HeapGuard(
        isLocal,
        "The state has outgrown the heap of %s MiB: watch keeps a few hundred bytes for every id. Give Java more with -Xmx and start again, or use a cluster with state.backend.type: rocksdb.");
  }

  /** Guards the groups of a result, which one subtask holds. */
  public static HeapGuard ofGroups() {
    return new HeapGuard(true, TOO_MANY_GROUPS);
  }

  /** More groups than this cannot fit into this process's heap. */
  public static long mostGroups() {
    return Runtime.getRuntime().maxMemory() / LEAST_BYTES_PER_GROUP;
  }

  public Refusal refusal() {
    return new Refusal(message.formatted(Runtime.getRuntime().maxMemory() >> 20));
  }

  /**
   * Is cheap enough to call for every record.
   *
   * @throws RuntimeException that fails the job for good, if little of the heap is free
   */
  public void check() {
    if (++calls % CALLS_BETWEEN_CHECKS == 0 && isNearlyFull()) {
      // Only a full collection tells state from garbage.
      System.gc();
      if (isNearlyFull()) {
        throw Failures.withoutRestart(refusal());
      }
    }
  }

  private boolean isNearlyFull() {
    long live =
        pools.stream()
            .map(MemoryPoolMXBean::getCollectionUsage)
            .filter(Objects::nonNull)
            .mapToLong(MemoryUsage::getUsed)
            .sum();
    return live > NEARLY_FULL * Runtime.getRuntime().maxMemory();
  }
}
