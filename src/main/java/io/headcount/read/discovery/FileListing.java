package io.headcount.read.discovery;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.words.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The files of a roster or a retired list, and which of them lie in a subfolder that is in doubt.
 */
public final class FileListing {
  private final SortedMap<String, InputFile> current = new TreeMap<>();
  private final SortedMap<String, Aside> aside = new TreeMap<>();
  private final Set<String> leftOut = new TreeSet<>();

  /** A file that may not belong, and the path that would say that it does. */
  record Aside(InputFile file, String subfolder) {}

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
      int base = glob.map(Glob::base).orElse(given).length();
      if (found.isEmpty()) {
        throw new Refusal(given + " is a folder with no files in it.");
      }
      for (InputFile file : found) {
        subfolderInDoubt(file.name().substring(base))
            .ifPresentOrElse(
                folder ->
                    aside.putIfAbsent(
                        file.path().toString(),
                        new Aside(file, file.name().substring(0, base) + folder)),
                () -> current.putIfAbsent(file.path().toString(), file));
      }
    }
    aside.keySet().removeAll(current.keySet());
    leftOut.removeIf(
        folder -> current().stream().anyMatch(file -> file.name().startsWith(folder + "/")));
    String unsure =
        aside.values().stream()
            .map(Aside::subfolder)
            .filter(
                folder ->
                    InputFiles.isPartitionOrCopy(folder.substring(folder.lastIndexOf('/') + 1)))
            .distinct()
            .collect(joining(", "));
    if (!unsure.isEmpty()) {
      throw new Refusal(
          unsure
              + " may be a left-over copy, or a partition whose value only ends like one."
              + " To leave it out, begin its name with a dot. To count it, name it as a further path.");
    }
  }

  /** Of a file's path within a folder, the part up to a subfolder such as "archive" or "_draft". */
  public static Optional<String> subfolderInDoubt(String path) {
    for (int from = 0, to = path.indexOf('/');
        to >= 0;
        from = to + 1, to = path.indexOf('/', from)) {
      String folder = path.substring(from, to);
      if (Words.within(folder).contains(Words.ARCHIVE)
          || InputFiles.mayBeAMarker(folder)
          || InputFiles.isPartitionOrCopy(folder)) {
        return Optional.of(path.substring(0, to));
      }
    }
    return Optional.empty();
  }

  /** In name order. */
  Collection<InputFile> current() {
    return current.values();
  }

  Collection<Aside> aside() {
    return aside.values();
  }

  /** The subfolders that are hidden, are a program's own, or are left-over copies. */
  Set<String> leftOut() {
    return leftOut;
  }
}
