package io.headcount.runtime;

import io.headcount.rules.Refusal;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Turns a retired list that is too long into a message, before it becomes an OutOfMemoryError.
 * Every subtask in a process has its own copy of the list, so the copies are added up.
 */
public final class HeapShare {

  private static final AtomicLong CLAIMED_BY_ALL = new AtomicLong();

  private long claimed;

  /** What all copies together may take. */
  public static long limit() {
    return Runtime.getRuntime().maxMemory() / 100 * 45;
  }

  public void release() {
    CLAIMED_BY_ALL.addAndGet(-claimed);
    claimed = 0;
  }

  /** Says how much this copy takes now. */
  public void claim(long bytes) {
    long all = CLAIMED_BY_ALL.addAndGet(bytes - claimed);
    claimed = bytes;
    long heap = Runtime.getRuntime().maxMemory();
    if (all > limit()) {
      throw Failures.withoutRestart(
          new Refusal(
              "The retired list is too long for a heap of %s MiB. Each running subtask holds all of it, at about 42 bytes an id, and the copies may fill 45%% of the heap. Give Java more (-Xmx, or taskmanager.memory.task.heap.size on a cluster), or lower the parallelism."
                  .formatted(heap >> 20)));
    }
  }
}
