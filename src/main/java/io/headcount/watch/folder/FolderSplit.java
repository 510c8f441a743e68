package io.headcount.watch.folder;

import org.apache.flink.api.connector.source.SourceSplit;

/**
 * A file to read, or something to report about one.
 *
 * @param linesDone the last line that has been put out, from which a restored reader goes on
 * @param notice if not empty, this is reported and the file is not read
 */
record FolderSplit(FileVersion file, long linesDone, String notice) implements SourceSplit {

  @Override
  public String splitId() {
    return file + notice;
  }
}
