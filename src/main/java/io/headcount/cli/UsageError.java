package io.headcount.cli;

/** A command line that is well formed but makes no sense. */
final class UsageError extends RuntimeException {

  UsageError(String message) {
    super(message);
  }
}
