package io.headcount.testing;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.function.Executable;

/** Waits for something that another thread or process will bring about. */
public final class Await {

  private static final Duration PATIENCE =
      Duration.ofSeconds(Integer.getInteger("tests.patience", 90));

  private Await() {}

  /**
   * Returns as soon as the assertions hold, and throws their failure if they never do. Any other
   * exception ends the wait.
   */
  public static void until(Executable assertions) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        assertions.execute();
        return;
      } catch (AssertionError notYet) {
        if (System.nanoTime() > deadline) {
          throw new AssertionError("still failing after " + PATIENCE, notYet);
        }
        LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      } catch (Throwable fault) {
        throw new IllegalStateException(fault);
      }
    }
  }
}
