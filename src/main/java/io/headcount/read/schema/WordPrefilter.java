package io.headcount.read.schema;

import io.headcount.rules.text.Text;
import io.headcount.rules.words.WordLists;
import io.headcount.rules.words.Words;
import java.util.Set;

/**
 * Tells from its first letters that a cell is under none of some headings, as a name, an address or
 * a number is not. It may pass a cell that is not either, but never stops one that is: also not
 * with a short code before it, a number after it, or further parts.
 */
public final class WordPrefilter {
  /**
   * Stops what {@link StatusWords#read} finds nobody out in, where yes means nothing, and what may
   * not mean gone.
   */
  public static final WordPrefilter OF_LEAVERS =
      new WordPrefilter(
          Set.of(Words.GONE, Words.GONE_EVENT, Words.NEVER, Words.MAYBE_GONE, Words.TERMS),
          StatusWords.LONGEST_CODE);

  public static final WordPrefilter OF_VACANCIES =
      new WordPrefilter(Set.of(Words.VACANT, Words.VACANT_OR_NAME, Words.VACANT_OR_UNKNOWN), 0);

  /** No entry with a {@code *} at its end has fewer letters. */
  private static final int LETTERS = 7;

  /** Few enough to stay in the processor's cache. */
  private static final int BITS = 18;

  /** By its hash, each start of an entry, and each whole one. */
  private final long[] starts = new long[(1 << BITS) / Long.SIZE];

  private final long[] wholes = new long[starts.length];

  private final int longestCode;

  private WordPrefilter(Set<Words> headings, int longestCode) {
    this.longestCode = longestCode;
    WordLists.ALL.forEachValue(
        headings,
        letters -> {
          int hash = 0;
          for (int at = 0; at < Math.min(LETTERS, letters.length()); at++) {
            hash = next(hash, letters.charAt(at));
            starts[hash >> 6] |= 1L << hash;
          }
          wholes[hash >> 6] |= 1L << hash;
        });
  }

  public boolean passes(CharSequence cell) {
    int hash = 0;
    int letters = 0;
    boolean beginsAnEntry = true;
    for (int at = 0; at < cell.length() && letters < LETTERS; at++) {
      char next = cell.charAt(at);
      boolean isDigit = next >= '0' && next <= '9';
      if (isDigit && beginsAnEntry && has(wholes, hash)) {
        return true;
      }
      if (isDigit || (char) ((next | ' ') - 'a') < 26 || isSyllable(next)) {
        hash = next(hash, next <= 'Z' ? (char) (next | ' ') : next);
        beginsAnEntry &= has(starts, hash);
        if (++letters > longestCode && !beginsAnEntry) {
          return false;
        }
      } else if (next >= 0x80) {
        return true;
      } else if (StatusWords.mayPartAt(next)) {
        if (beginsAnEntry) {
          return true;
        }
        hash = 0;
        letters = 0;
        beginsAnEntry = true;
      }
    }
    return beginsAnEntry && has(wholes, hash);
  }

  /** Those of Chinese and Korean, which {@link Text#squeeze} leaves as they are. */
  private static boolean isSyllable(char c) {
    return (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3);
  }

  private static boolean has(long[] bits, int hash) {
    return (bits[hash >> 6] & 1L << hash) != 0;
  }

  private static int next(int hash, char letter) {
    return ((hash << 8 ^ letter) * 0x9E3779B1) >>> (Integer.SIZE - BITS);
  }
}
