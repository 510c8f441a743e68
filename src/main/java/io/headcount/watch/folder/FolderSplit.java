package io.headcount.watch.folder;

import io.headcount.watch.WatchProblem;
import org.apache.flink.api.connector.source.SourceSplit;
import org.jspecify.annotations.Nullable;

/**
 * A file to read, or something to report about one.
 *
 * @param earlier the version that was found before, if the file has changed
 * @param linesDone the last line that has been put out, from which a restored reader goes on
 * @param noticeKind if there is one, the notice is reported and the file is not read
 */
record FolderSplit(
    FileVersion file,
    @Nullable FileVersion earlier,
    long linesDone,
    @Nullable WatchProblem noticeKind,
    String notice)
    implements SourceSplit {

  static FolderSplit toRead(FileVersion file, @Nullable FileVersion earlier) {
    return new FolderSplit(file, earlier, 0, null, "");
  }

  static FolderSplit toReport(WatchProblem kind, String name, String notice) {
    return new FolderSplit(FileVersion.named(name), null, 0, kind, notice);
  }

  FolderSplit readTo(long line) {
    return new FolderSplit(file, earlier, line, noticeKind, notice);
  }

  @Override
  public String splitId() {
    return file + notice;
  }
}
