package io.headcount.read.discovery;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.FilePaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.flink.core.fs.Path;

/**
 * A path with wildcards, on any file system. A folder that it matches stands for its files.
 *
 * @param base what precedes the first wildcard: nothing, or a folder and a slash
 * @param steps the names after the base, one for each level of folders
 */
public record Glob(String given, String base, List<String> steps) {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");
  private static final String ANY_FOLDERS = "**";

  /** Returns nothing if the path has no wildcard, or exists just as it is written. */
  public static Optional<Glob> of(String given) throws IOException {
    String path = given.replace(File.separatorChar, '/');
    Matcher wildcard = WILDCARD.matcher(path);
    int literal = 0;
    while (wildcard.find(literal)) {
      int end = path.indexOf('/', wildcard.start());
      literal = end < 0 ? path.length() : end;
      if (!exists(path.substring(0, literal))) {
        int from = path.lastIndexOf('/', wildcard.start()) + 1;
        List<String> steps =
            Stream.of(path.substring(from).split("/", -1)).filter(step -> !step.isEmpty()).toList();
        return Optional.of(new Glob(given, path.substring(0, from), steps));
      }
    }
    return Optional.empty();
  }

  /** Lists the matching files and the files in matching folders. Refuses if there are none. */
  public List<InputFile> files(Consumer<String> leftOut) throws IOException {
    SortedSet<String> matches = new TreeSet<>();
    if (isFolder(base)) {
      collect(base, 0, matches, leftOut);
    }
    List<InputFile> files = new ArrayList<>();
    for (String match : matches) {
      files.addAll(InputFiles.under(match, leftOut));
    }
    if (files.isEmpty()) {
      throw new Refusal(
          given + ": there is no such file or folder, and as a pattern it matches no file.");
    }
    return files;
  }

  /** Whether a file at this path below {@link #base} would be among its files, once it exists. */
  public boolean wouldTake(String below) {
    return wouldTake(List.of(below.split("/", -1)), 0);
  }

  private boolean wouldTake(List<String> names, int step) {
    if (step == steps.size()) {
      return !names.isEmpty() || !given.endsWith("/");
    }
    if (names.isEmpty()) {
      return false;
    }
    List<String> rest = names.subList(1, names.size());
    return steps.get(step).equals(ANY_FOLDERS)
        ? wouldTake(names, step + 1) || wouldTake(rest, step)
        : matches(matcher(step), names.get(0)) && wouldTake(rest, step + 1);
  }

  /** Adds the matches under a folder, whose name is either empty or ends in a slash. */
  private void collect(String folder, int step, SortedSet<String> matches, Consumer<String> leftOut)
      throws IOException {
    boolean isLast = step == steps.size() - 1;
    boolean descends = steps.get(step).equals(ANY_FOLDERS) && !isLast;
    if (descends) {
      collect(folder, step + 1, matches, leftOut);
    }
    PathMatcher wanted = matcher(step);
    for (String name : namesIn(folder, steps.get(step), wanted, leftOut)) {
      InputFiles.checkDecoded("The name " + folder + name, name);
      if (isLast && (!given.endsWith("/") || isFolder(folder + name))) {
        matches.add(folder + name);
      } else if (!isLast && isFolder(folder + name)) {
        collect(folder + name + "/", descends ? step : step + 1, matches, leftOut);
      }
    }
  }

  /** A wildcard skips the hidden and left-over files that a folder's listing skips. */
  private static List<String> namesIn(
      String folder, String step, PathMatcher wanted, Consumer<String> leftOut) throws IOException {
    if (!WILDCARD.matcher(step).find()) {
      return exists(folder + step) ? List.of(step) : List.of();
    }
    List<String> names = new ArrayList<>();
    for (Path child :
        InputFiles.children(FilePaths.resolve(folder), folder.isEmpty() ? "." : folder)) {
      if (matches(wanted, child.getName())
          && InputFiles.mayBeData(child, folder + child.getName(), leftOut)) {
        names.add(child.getName());
      }
    }
    return names;
  }

  private PathMatcher matcher(int step) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + steps.get(step));
    } catch (PatternSyntaxException e) {
      String cause = ": there is no such file or folder, and it is no pattern: ";
      throw new Refusal(given + cause + e.getDescription() + ".", e);
    }
  }

  private static boolean matches(PathMatcher matcher, String name) {
    return matcher.matches(new File(name).toPath());
  }

  private static boolean exists(String name) throws IOException {
    Path path = FilePaths.resolve(name);
    return path.getFileSystem().exists(path);
  }

  private static boolean isFolder(String name) throws IOException {
    return FilePaths.isFolder(FilePaths.resolve(name));
  }
}
