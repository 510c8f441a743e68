package io.headcount.watch;

import io.headcount.watch.capture.UnchangedValues;

/** What a fact shows about how its feed is to be read. Savepoints hold the constants' names. */
public enum FeedClue {
  NONE,
  /** A keyed record with a date: it may add to the key's history, or correct it. */
  KEYED_AND_DATED,
  /** A keyed record with a date on a compacted topic, which keeps no history. */
  COMPACTED_AND_DATED,
  /** A record key that has brought another id before. */
  KEY_OF_SEVERAL_PEOPLE,
  /** A tombstone, or another deletion that names a Kafka key and no id. */
  DELETION_BY_KEY,
  /** A row of a file with a date in its name. */
  IN_DATED_FILE,
  /** A row of a file with a date in its name, whose id is in another such file too. */
  IN_TWO_DATED_FILES,
  /** A deletion by id that a user's step dropped or failed on, and so could not give another id. */
  DELETION_PAST_A_STEP,
  /** Ends what state formats 2 and 3 may have stored under another spelling of a Kafka key. */
  FORMER_KEY,
  /** A row whose group has {@link UnchangedValues#VALUE} in place of a value. */
  UNCHANGED_GROUP
}
