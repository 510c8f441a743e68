package io.headcount.batch.bytes;

/**
 * A Bloom filter: it may take a new hash for a known one, but never the reverse. It is small enough
 * to stay in the processor's cache, and so spares most lookups in a table that is not.
 */
public final class BloomFilter {

  private static final int HASHES_PER_WORD = 6;

  private final long[] words;

  public BloomFilter(int hashes) {
    this.words = new long[hashes / HASHES_PER_WORD + 1];
  }

  /** Returns whether the hash may have been there before. */
  public boolean add(long hash) {
    int word = word(hash);
    long before = words[word];
    words[word] = before | bits(hash);
    return words[word] == before;
  }

  public boolean mayHold(long hash) {
    return missingBits(hash) == 0;
  }

  /** Returns zero if the filter may hold the hash. */
  public long missingBits(long hash) {
    return ~words[word(hash)] & bits(hash);
  }

  /** Picks the word by the hash's high half, so that the hashes of one shard lie close together. */
  private int word(long hash) {
    return KeyTable.bucket(hash, words.length);
  }

  /** A shift uses only the low six bits of its distance. */
  private static long bits(long hash) {
    return (1L << hash) | (1L << (hash >>> 6)) | (1L << (hash >>> 12));
  }
}
