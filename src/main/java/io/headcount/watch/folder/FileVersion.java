package io.headcount.watch.folder;

/**
 * A file as it was at one time.
 *
 * @param name its path within the folder, so that the folder can move between runs
 */
record FileVersion(String name, long size, long modified) {}
