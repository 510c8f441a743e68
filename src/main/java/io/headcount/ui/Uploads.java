package io.headcount.ui;

import io.headcount.rules.Refusal;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.runtime.files.FilePaths;
import io.headcount.runtime.files.OwnerOnly;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * The only files that the page can read: those that were dropped on it, and those that were named
 * as it started.
 */
final class Uploads {
  static final long MOST_BYTES = 2L << 30;
  private static final int MOST_FILES = 1000;
  private static final int LONGEST_NAME = 80;

  private final Path folder;
  private final long mostBytes;

  /**
   * By a random id, so that a page which is left over from another start cannot get the wrong file.
   */
  private final Map<String, String> paths = new ConcurrentHashMap<>();

  /** {@code folder} is for its owner alone, and is deleted by whoever made it. */
  Uploads(Path folder, long mostBytes) {
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  /** Takes a path that the user has typed on the command line. */
  Job.Input named(String path) {
    String id = UUID.randomUUID().toString();
    paths.put(id, path);
    return new Job.Input("", id, FilePaths.shown(path));
  }

  /**
   * Copies a dropped file.
   *
   * @param bytes its size as the browser has stated it, or -1
   * @throws Refusal if it is past a limit
   */
  Job.Input add(String name, long bytes, InputStream content) throws IOException {
    String tooLarge =
        "%s is larger than %s MB, which is the page's limit. Count it with the command."
            .formatted(Text.quote(name), Text.number(mostBytes >> 20));
    if (bytes > mostBytes || paths.size() >= MOST_FILES) {
      throw new Refusal(
          bytes > mostBytes
              ? tooLarge
              : "The page has taken its limit of "
                  + Text.number(MOST_FILES)
                  + " files. Quit it, and start it again.");
    }
    Path own = Files.createTempDirectory(folder, FilePaths.DROPPED);
    try {
      Path file = OwnerOnly.file(own.resolve(nameOf(name)));
      try (OutputStream out = Files.newOutputStream(file)) {
        if (IOUtils.copyLarge(content, out, 0, mostBytes + 1) > mostBytes) {
          throw new Refusal(tooLarge);
        }
      }
      return named(file.toAbsolutePath().toString());
    } catch (IOException | RuntimeException e) {
      FileUtils.deleteQuietly(own.toFile());
      throw e;
    }
  }

  String pathOf(Job.Input input) {
    String path = paths.get(input.id());
    if (path == null) {
      throw new UsageError(
          "Drop " + Text.quote(input.name()) + " on the page, or remove it from the files.");
    }
    return path;
  }

  /**
   * A file's own name, with nothing that a path or a glob would act on. Its end tells its format,
   * so that is what is kept of a long one.
   */
  static String nameOf(String given) {
    String name =
        storable(given)
            .replaceFirst("(?s).*[/\\\\]", "")
            .replaceAll("[\\p{C}:*?\"<>|\\[\\]{}]|^[.\\s]|[.\\s]$", "_");
    int surplus = Math.max(0, name.codePointCount(0, name.length()) - LONGEST_NAME);
    return name.isEmpty() ? "file" : name.substring(name.offsetByCodePoints(0, surplus));
  }

  /** In the POSIX locale, Java can name a file only in ASCII. */
  private static String storable(String name) {
    try {
      Path unused = Path.of(name.replaceAll("\\p{ASCII}", "_"));
      return name;
    } catch (InvalidPathException beyondTheLocale) {
      return name.replaceAll("\\P{ASCII}", "_");
    }
  }
}
