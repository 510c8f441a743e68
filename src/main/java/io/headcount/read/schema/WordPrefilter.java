package io.headcount.read.schema;

import io.headcount.rules.text.Text;
import io.headcount.rules.words.WordLists;
import io.headcount.rules.words.Words;
import java.util.Set;

/**
 * Rules out, from a cell's first letters, that it is a word listed under some headings. Like a
 * Bloom filter it may pass other cells, but never stops a listed word, even one with a short code
 * before it, or a number or further parts after it.
 */
public final class WordPrefilter {
  /** Passes every cell that may mean gone, in a column where "yes" means nothing. */
  public static final WordPrefilter OF_LEAVERS =
      new WordPrefilter(
          Set.of(Words.GONE, Words.GONE_EVENT, Words.NEVER, Words.MAYBE_GONE, Words.TERMS),
          StatusWords.LONGEST_CODE);

  public static final WordPrefilter OF_VACANCIES =
      new WordPrefilter(Set.of(Words.VACANT, Words.VACANT_OR_NAME, Words.VACANT_OR_UNKNOWN), 0);

  /** How many letters are compared. No listed word that ends in {@code *} has fewer. */
  private static final int LETTERS = 7;

  /** The width of a hash, small enough for the bit sets to stay in the processor's cache. */
  private static final int BITS = 18;

  /** Bit sets of hashes: one for every prefix of a listed word, and one for the whole words. */
  private final long[] prefixes = new long[(1 << BITS) / Long.SIZE];

  private final long[] wholeWords = new long[prefixes.length];

  private final int longestCode;

  private WordPrefilter(Set<Words> headings, int longestCode) {
    this.longestCode = longestCode;
    WordLists.ALL.forEachValue(
        headings,
        letters -> {
          int hash = 0;
          for (int at = 0; at < Math.min(LETTERS, letters.length()); at++) {
            hash = next(hash, letters.charAt(at));
            prefixes[hash >> 6] |= 1L << hash;
          }
          wholeWords[hash >> 6] |= 1L << hash;
        });
  }

  public boolean passes(CharSequence cell) {
    int hash = 0;
    int letters = 0;
    boolean isPrefix = true;
    for (int at = 0; at < cell.length() && letters < LETTERS; at++) {
      char next = cell.charAt(at);
      boolean isDigit = next >= '0' && next <= '9';
      if (isDigit && isPrefix && has(wholeWords, hash)) {
        return true;
      }
      if (isDigit || (char) ((next | ' ') - 'a') < 26 || isSyllable(next)) {
        hash = next(hash, next <= 'Z' ? (char) (next | ' ') : next);
        isPrefix &= has(prefixes, hash);
        if (++letters > longestCode && !isPrefix) {
          return false;
        }
      } else if (next >= 0x80) {
        return true;
      } else if (StatusWords.isSeparator(next)) {
        if (isPrefix) {
          return true;
        }
        hash = 0;
        letters = 0;
        isPrefix = true;
      }
    }
    return isPrefix && has(wholeWords, hash);
  }

  /** Whether it is a Chinese or Korean character, which {@link Text#squeeze} leaves as it is. */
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
