package io.headcount.runtime.files;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.core.fs.FileStatus;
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
        ? openable(new Path(given))
        : new Path(new File(given).getAbsoluteFile().toURI());
  }

  /** The same path without any steps such as "." in it. */
  public static Path normalized(Path path) {
    return openable(new Path(path.toString()));
  }

  /** A file in a folder. Flink's own way loses the server of a network path. */
  public static Path child(Path folder, String name) {
    return openable(new Path(folder + (folder.toString().endsWith("/") ? "" : "/") + name));
  }

  /** Lists a local folder without Flink, which also takes the colon in 10:00.csv for a scheme. */
  public static List<Path> children(Path folder) throws IOException {
    Optional<java.nio.file.Path> local = local(folder);
    if (local.isEmpty()) {
      return Stream.of(folder.getFileSystem().listStatus(folder)).map(FileStatus::getPath).toList();
    }
    String[] names = local.get().toFile().list();
    if (names == null) {
      throw new AccessDeniedException(folder.getPath());
    }
    return Stream.of(names).map(name -> child(folder, name)).toList();
  }

  /** The folder that holds a file, if any. Flink's own way loses the server of a network path. */
  public static Optional<Path> parent(Path path) {
    return Optional.ofNullable(new Path(path.toString()).getParent()).map(FilePaths::openable);
  }

  /**
   * Flink reads the server of a Windows network path as the URI's authority, and then refuses to
   * open it. It does open a URI that has no authority, and whose path begins with //server.
   */
  private static Path openable(Path path) {
    URI uri = path.toUri();
    return "file".equals(uri.getScheme()) && uri.getAuthority() != null
        ? new Path(URI.create("file:////" + uri.getRawAuthority() + uri.getRawPath()))
        : path;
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
