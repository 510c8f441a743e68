package io.headcount.watch.folder;

/**
 * A file as it was at one time.
 *
 * @param name its path within the folder, so that the folder can move between runs
 * @param fingerprint see {@link FolderFeed#fingerprint}; or {@link #UNKNOWN}
 */
record FileVersion(String name, long size, long modified, long fingerprint) {

  static final long UNKNOWN = -1;

  /** Flags a checksum of all bytes. State formats 2 and 3 summed only the first and last 64 KiB. */
  static final long OF_ALL_BYTES = 1L << Integer.SIZE;

  /** Stands for a file of which only the name is known, in a notice. */
  static FileVersion named(String name) {
    return new FileVersion(name, 0, 0, UNKNOWN);
  }

  boolean hasWholeFingerprint() {
    return fingerprint >= OF_ALL_BYTES;
  }

  /** This version as a listing of the folder shows it, with no fingerprint. */
  FileVersion asListed() {
    return new FileVersion(name, size, modified, UNKNOWN);
  }
}
