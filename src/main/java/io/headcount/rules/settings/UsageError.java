package io.headcount.rules.settings;

/** Settings that are each well formed, but make no sense together. */
public final class UsageError extends RuntimeException {

  public UsageError(String message) {
    super(message);
  }

  /** Throws a usage error with this message unless {@code holds} is true. */
  public static void require(boolean holds, String message) {
    if (!holds) {
      throw new UsageError(message);
    }
  }
}
