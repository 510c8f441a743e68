package io.headcount.rules;

import java.util.Set;

/**
 * Tells from its first letters that a cell is no status and no answer to a flag, as a name, an
 * address or a number is not. It may pass a cell that is none either, but never stops one.
 */
public final class StatusSieve {
  private static final Set<Words> HEADINGS = Set.of(Words.GONE, Words.GONE_EVENT, Words.NEVER, Words.MAYBE_GONE, Words.TERMS);

  /** Few enough to stay in the processor's cache. */
  private static final int BITS = 1 << 17;

  /** A hash for each start of an entry, and each whole one. */
  private final long[] starts = new long[BITS / Long.SIZE];

  private final long[] wholes = new long[BITS / Long.SIZE];

  private static final StatusSieve OF_STATUSES = new StatusSieve();

  private StatusSieve() {
    WordLists.ALL.forEachValue(HEADINGS, letters -> {
      int hash = 0;
      for (int at = 0; at < letters.length(); at++) {
        hash = next(hash, letters.charAt(at));
        starts[word(hash)] |= 1L << hash;
      }
      wholes[word(hash)] |= 1L << hash;
    });
  }

  /** False if {@link Status#read} finds nobody out in it, where yes means nothing, and no word list may. */
  public static boolean mayBeOut(CharSequence cell) {
    return OF_STATUSES.passes(cell);
  }

  private boolean passes(CharSequence cell) {
    int hash = 0;
    int letters = 0;
    boolean beginsAnEntry = true;
    for (int at = 0; at < cell.length(); at++) {
      char next = cell.charAt(at);
      if ((next >= 'a' && next <= 'z') || (next >= '0' && next <= '9') || (next >= 'A' && next <= 'Z') || isSyllable(next)) {
        hash = next(hash, next >= 'A' && next <= 'Z' ? (char) (next | ' ') : next);
        beginsAnEntry &= (starts[word(hash)] & 1L << hash) != 0;
        // A short code may come before the word.
        if (++letters > Status.LONGEST_CODE && !beginsAnEntry) {
          return false;
        }
      } else if (next != ' ' && next != '_' && next != '\'' && next != '@' && next != '+') {
        return true;
      }
    }
    return beginsAnEntry && (wholes[word(hash)] & 1L << hash) != 0;
  }

  /** Those of Chinese and Korean, which {@link Text#squeeze} leaves as they are. */
  private static boolean isSyllable(char c) {
    return (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3);
  }

  private static int next(int hash, char letter) {
    return (hash + letter) * 0x9E3779B1 >>> 7;
  }

  private static int word(int hash) {
    return (hash & (BITS - 1)) / Long.SIZE;
  }
}
