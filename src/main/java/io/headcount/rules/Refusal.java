package io.headcount.rules;

/** Input that cannot be counted for sure. The message is whole and written for the user. */
public final class Refusal extends RuntimeException {

  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
