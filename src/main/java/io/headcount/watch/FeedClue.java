package io.headcount.watch;

import io.headcount.watch.capture.UnchangedValues;

/** What a fact shows about its feed, which may have no sure reading until an option chooses one. */
public enum FeedClue {
  NONE,
  /** A keyed record with a date: it may add to the key's history, or correct it. */
  KEYED_AND_DATED,
  /** The same on a compacted topic, which keeps no history. */
  COMPACTED_AND_DATED,
  /** A record key that has brought another id before. */
  KEY_OF_SEVERAL_PEOPLE,
  /** A tombstone, or the like. */
  DELETION_BY_KEY,
  /** A row of a file with a date in its name. */
  IN_DATED_FILE,
  /** The same, when another such file has the id too. */
  IN_TWO_DATED_FILES,
  /** A deletion by id that a user's step dropped or failed on, and so could not give another id. */
  DELETION_PAST_A_STEP,
  /** Ends what formats 2 and 3 may have stored under another spelling of a record's key. */
  FORMER_KEY,
  /** A row whose group has a value that is {@link UnchangedValues}. */
  UNCHANGED_GROUP
}
