package io.headcount.rules.settings;

/** Settings that are each well formed, but make no sense together. */
public final class UsageError extends RuntimeException {

  public UsageError(String message) {
    super(message);
  }

  /** Throws one with this message unless the settings are as they must be. */
  public static void require(boolean holds, String message) {
    if (!holds) {
      throw new UsageError(message);
    }
  }
}
