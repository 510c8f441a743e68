package io.headcount.read.discovery;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.Partition;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import io.headcount.runtime.files.FilePaths;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;

/** Finds the files that a PATH stands for. */
public final class InputFiles {

  /** What editors, operating systems and the writers of data lakes leave in folders. */
  private static final Pattern HIDDEN =
      Pattern.compile(
          "(?i)\\..*|~\\$.*|thumbs\\.db|desktop\\.ini|__MACOSX|_(?:temporary|logs|delta_log|spark_metadata|symlink_format_manifest)");

  /** Matches a marker file such as _SUCCESS, but not data such as _sales.csv. */
  private static final Pattern MARKER = Pattern.compile("_[^.=]*");

  private static final Pattern LEFT_OVER =
      Pattern.compile("(?i).*(?:~|\\.tmp|\\.bak|\\.old|\\.orig|\\.part|\\.crdownload)");

  private InputFiles() {}

  /** A folder such as dept=Spare.Part may be a left-over copy, or hold a department's only rows. */
  static boolean isPartitionOrCopy(String folder) {
    return Partition.isOne(folder) && LEFT_OVER.matcher(folder).matches();
  }

  /** A file with a marker's name is skipped, but such a folder may belong to the input. */
  static boolean mayBeAMarker(String name) {
    return MARKER.matcher(name).matches();
  }

  /** Whether a file or folder may hold data. A skipped folder is passed to {@code leftOut}. */
  static boolean mayBeData(Path path, String shown, Consumer<String> leftOut) throws IOException {
    String name = path.getName();
    boolean isJunk = HIDDEN.matcher(name).matches() || LEFT_OVER.matcher(name).matches();
    if (!isJunk && !mayBeAMarker(name)) {
      return true;
    }
    if (!FilePaths.isFolder(path)) {
      return false;
    }
    boolean isSkipped = isJunk && (name.startsWith(".") || !isPartitionOrCopy(name));
    if (isSkipped) {
      leftOut.accept(shown);
    }
    return !isSkipped;
  }

  /** Refuses an argument or a file's name that Java could not decode in the current locale. */
  public static void checkDecoded(String subject, String text) {
    if (text.indexOf('\uFFFD') >= 0) {
      throw new Refusal(
          "%s has letters that Java could not decode, because the locale's encoding is %s. Run it in a UTF-8 locale, as with LC_ALL=C.UTF-8, and save names in UTF-8."
              .formatted(subject, System.getProperty("native.encoding")));
    }
  }

  /** Lists the file at a path, or the files in the folder and its subfolders. */
  public static List<InputFile> under(String given) throws IOException {
    return under(given, folder -> {});
  }

  static List<InputFile> under(String given, Consumer<String> leftOut) throws IOException {
    BiConsumer<String, Refusal> rethrow =
        (name, refusal) -> {
          throw refusal;
        };
    return under(given, leftOut, rethrow);
  }

  /** Lists the files at a path, and reports each skipped subfolder and each unreadable name. */
  public static List<InputFile> under(
      String given, Consumer<String> leftOut, BiConsumer<String, Refusal> unlisted)
      throws IOException {
    Path path = FilePaths.resolve(given);
    checkDecoded("The path " + path, path.toString());
    FileSystem system = path.getFileSystem();
    if (given.isEmpty() || !system.exists(path)) {
      throw new Refusal(given + ": there is no such file or folder.");
    }
    Path whole =
        FilePaths.local(path).isPresent()
            ? FilePaths.normalized(path)
            : system.getFileStatus(path).getPath();
    return list(system, whole, FilePaths.shown(given), leftOut, unlisted);
  }

  private static List<InputFile> list(
      FileSystem system,
      Path path,
      String name,
      Consumer<String> leftOut,
      BiConsumer<String, Refusal> unlisted)
      throws IOException {
    FileStatus status = system.getFileStatus(path);
    if (!status.isDir()) {
      Optional<java.nio.file.Path> local = FilePaths.local(path);
      if (local.filter(file -> !Files.isRegularFile(file) && Files.exists(file)).isPresent()) {
        throw new Refusal(
            name + " is a pipe or a device, which cannot be read twice. Save it to a file first.");
      }
      String uri = path.toUri().toString();
      return List.of(new InputFile(uri, name, status.getLen(), status.getModificationTime()));
    }
    List<InputFile> files = new ArrayList<>();
    for (Path child : children(path, name)) {
      String childName = name + (name.endsWith("/") ? "" : "/") + child.getName();
      if (mayBeData(child, childName, leftOut)) {
        try {
          checkDecoded("The name " + Text.quote(child.getName()) + " in " + name, child.getName());
          files.addAll(list(system, child, childName, leftOut, unlisted));
        } catch (FileNotFoundException missing) {
          String cause = childName + " is a link to nothing, or was removed just now.";
          unlisted.accept(childName, new Refusal(cause, missing));
        } catch (Refusal refusal) {
          unlisted.accept(childName, refusal);
        }
      }
    }
    return files;
  }

  static List<Path> children(Path folder, String name) throws IOException {
    try {
      return FilePaths.children(folder);
    } catch (AccessDeniedException e) {
      throw new Refusal(name + " cannot be listed. Check that the folder is readable.", e);
    }
  }
}
