package io.headcount.watch.folder;

/**
 * A file as it was at one time.
 *
 * @param name its path within the folder, so that the folder can move between runs
 * @param fingerprint see {@link FolderFeed#fingerprint}; or {@link #UNKNOWN}
 */
record FileVersion(String name, long size, long modified, long fingerprint) {

  static final long UNKNOWN = -1;

  /** Marks a checksum of all bytes. State formats 2 and 3 have one of the first and last alone. */
  static final long OF_ALL_BYTES = 1L << Integer.SIZE;

  /** For a notice that is about a name and no content. */
  static FileVersion named(String name) {
    return new FileVersion(name, 0, 0, UNKNOWN);
  }

  boolean hasWholeFingerprint() {
    return fingerprint >= OF_ALL_BYTES;
  }

  /** What a listing alone can tell. */
  FileVersion asListed() {
    return new FileVersion(name, size, modified, UNKNOWN);
  }
}
