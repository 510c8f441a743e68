package io.headcount.rules;

/** What a row says of whether its person is still employed. */
public enum Status {
  /** There is no status, or none with a sure reading. */
  UNSTATED,
  PRESENT,
  GONE,
  /** Was to start and never did, and so is neither a hire nor a leaver. */
  NEVER;

  /** Whether the person is not employed: they have left, or never came. */
  public boolean isOut() {
    return this == GONE || this == NEVER;
  }
}
