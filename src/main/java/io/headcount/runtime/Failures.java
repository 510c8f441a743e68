package io.headcount.runtime;

import io.headcount.rules.Refusal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.runtime.execution.SuppressRestartsException;

/** How a refusal gets out of a running job. */
public final class Failures {

  private static final Pattern FULL_DISK =
      Pattern.compile(
          "No space left on device|Dis[kc] quota exceeded|File too large|not enough space on the disk");

  private Failures() {}

  /** Bad input stays bad, so this fails the job whatever its restart strategy. */
  public static RuntimeException withoutRestart(Refusal refusal) {
    return new SuppressRestartsException(refusal);
  }

  /** A step of a task. */
  public interface Work<E extends Exception> {
    void run() throws E;
  }

  /** Runs the step. If it is refused, the job fails and Flink does not try again. */
  public static <E extends Exception> void refusingForGood(Work<E> step) throws E {
    try {
      step.run();
    } catch (Refusal refusal) {
      throw withoutRestart(refusal);
    }
  }

  /** The refusal behind a failure. Flink may have kept only its class name and message. */
  public static Optional<String> refusalBehind(Throwable failure) {
    String prefix = Refusal.class.getName() + ": ";
    String found = null;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message = String.valueOf(cause.getMessage());
      if (cause instanceof Refusal) {
        return Optional.of(message);
      }
      if (message.startsWith(prefix)) {
        found = message.substring(prefix.length());
      }
    }
    return Optional.ofNullable(found);
  }

  /** Java tells a full disk only by the system's words for it. */
  public static boolean isFullDisk(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(cause -> FULL_DISK.matcher(String.valueOf(cause.getMessage())).find());
  }

  public static Throwable rootCause(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return root;
  }
}
