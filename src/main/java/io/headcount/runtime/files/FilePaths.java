package io.headcount.runtime.files;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.Path;

/** Paths as users give them, on any file system that Flink knows. */
public final class FilePaths {

  private static final Pattern WITH_SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/.*");

  /** Begins the name of the folder that holds one file which was dropped on the page. */
  public static final String DROPPED = "headcount-dropped-";

  private static final Pattern DROPPED_FOLDER =
      Pattern.compile(
          Pattern.quote(Scratch.TEMPORARY.toAbsolutePath().toString())
              + "[/\\\\][^/\\\\]+[/\\\\]"
              + DROPPED
              + "\\d+[/\\\\]");

  private FilePaths() {}

  /**
   * A text in which each file that was dropped on the page goes by its own name, and not by the
   * path of its copy.
   */
  public static String shown(String text) {
    return text.contains(DROPPED) ? DROPPED_FOLDER.matcher(text).replaceAll("") : text;
  }

  /** Makes a local path absolute, since a cluster has another working folder. */
  public static Path resolve(String given) {
    return WITH_SCHEME.matcher(given).matches()
        ? new Path(given)
        : new Path(new File(given).getAbsoluteFile().toURI());
  }

  /** The same file for Java's own file API, if it is on this machine. */
  public static Optional<java.nio.file.Path> local(Path path) {
    return "file".equals(path.toUri().getScheme())
        ? Optional.of(new File(path.getPath()).toPath())
        : Optional.empty();
  }

  /** Asks the file system once, since a file that is being written can vanish between calls. */
  public static boolean isFolder(Path path) throws IOException {
    try {
      return path.getFileSystem().getFileStatus(path).isDir();
    } catch (FileNotFoundException gone) {
      return false;
    }
  }
}
