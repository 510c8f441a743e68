package io.headcount.read.discovery;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.words.Words;
import io.headcount.runtime.files.FilePaths;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The files of a roster or a retired list. Those in a folder like "archive" are doubtful. */
public final class FileListing {
  private final SortedMap<String, InputFile> current = new TreeMap<>();

  final SortedMap<String, Doubtful> doubtful = new TreeMap<>();

  /** The subfolders that are hidden, are a program's own, or are left-over copies. */
  final Set<String> leftOut = new TreeSet<>();

  /** A file that may not belong to the input, and the subfolder that puts it in doubt. */
  record Doubtful(InputFile file, String subfolder) {}

  /**
   * Lists each file once. A subfolder that is itself among the paths is not in doubt.
   *
   * @throws Refusal if a path does not exist, is a folder with no files, or holds a folder that may
   *     be a partition or a copy
   */
  FileListing(List<String> paths) throws IOException {
    for (String given : paths) {
      Optional<Glob> glob = Glob.of(given);
      List<InputFile> found =
          glob.isPresent() ? glob.get().files(leftOut::add) : InputFiles.under(given, leftOut::add);
      int base = glob.map(Glob::base).orElse(FilePaths.shown(given)).length();
      if (found.isEmpty()) {
        throw new Refusal(given + " is a folder with no files in it.");
      }
      for (InputFile file : found) {
        Optional<String> folder = subfolderInDoubt(file.name().substring(base));
        if (folder.isEmpty()) {
          current.putIfAbsent(keyOf(file), file);
        } else {
          String subfolder = file.name().substring(0, base) + folder.get();
          doubtful.putIfAbsent(keyOf(file), new Doubtful(file, subfolder));
        }
      }
    }
    doubtful.keySet().removeAll(current.keySet());
    current.values().forEach(file -> leftOut.removeIf(it -> file.name().startsWith(it + "/")));
    String unsure =
        doubtful.values().stream()
            .map(Doubtful::subfolder)
            .filter(path -> InputFiles.isPartitionOrCopy(path.substring(path.lastIndexOf('/') + 1)))
            .distinct()
            .collect(joining(", "));
    if (!unsure.isEmpty()) {
      throw new Refusal(
          unsure
              + " may be a left-over copy, or a partition whose value only ends like one. To leave it out, begin its name with a dot. To count it, name it as a further path.");
    }
  }

  /**
   * Files are in the order of their paths, and those that were dropped on the page in that of their
   * names.
   */
  private static String keyOf(InputFile file) {
    return FilePaths.shown(file.path().toString()) + "\0" + file.path();
  }

  /** Returns a relative path up to its first subfolder like "archive" or "_draft", if any. */
  public static Optional<String> subfolderInDoubt(String path) {
    for (int from = 0, to; (to = path.indexOf('/', from)) >= 0; from = to + 1) {
      String folder = path.substring(from, to);
      if (Words.within(folder).contains(Words.ARCHIVE)
          || InputFiles.mayBeAMarker(folder)
          || InputFiles.isPartitionOrCopy(folder)) {
        return Optional.of(path.substring(0, to));
      }
    }
    return Optional.empty();
  }

  /** Returns the files that are not in doubt, in the order of their paths. */
  Collection<InputFile> current() {
    return current.values();
  }
}
