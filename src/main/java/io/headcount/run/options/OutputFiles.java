package io.headcount.run.options;

import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.Glob;
import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.FilePaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.flink.core.fs.UnsupportedFileSystemSchemeException;

/** Keeps a run from writing over its own input, or from working for a file that it cannot write. */
final class OutputFiles {

  private OutputFiles() {}

  static void check(String option, String target, List<String> inputs, boolean runsLocally)
      throws IOException {
    for (String input : inputs) {
      if (covers(input, target) || isMatchedBy(input, target)) {
        throw new Refusal(
            option
                + " "
                + target
                + " would overwrite the input "
                + input
                + ", or be read as part of it. Name a file elsewhere.");
      }
    }
    Optional<Path> local = FilePaths.local(FilePaths.resolve(target));
    if (local.isEmpty()) {
      checkRemote(option, target, runsLocally);
      return;
    }
    if (Files.exists(local.get()) && !Files.isRegularFile(local.get())) {
      throw new Refusal(option + " " + target + " is a folder or a device. Name a file.");
    }
    Path folder = local.get().getParent();
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new Refusal(
          option
              + " "
              + target
              + ": the folder "
              + folder
              + " does not exist or cannot be written to.");
    }
  }

  private static void checkRemote(String option, String target, boolean runsLocally) {
    var path = FilePaths.resolve(target);
    try {
      if (FilePaths.isFolder(path)) {
        throw new Refusal(option + " " + target + " is a folder. Name a file.");
      }
    } catch (IOException e) {
      // The tasks of a detached run may have a plugin or a login that its client lacks.
      if (e instanceof UnsupportedFileSystemSchemeException && runsLocally) {
        throw new Refusal(
            option
                + " "
                + target
                + ": a local run has no such file system. Name a local file, or use flink run with that file system's plugin.",
            e);
      }
    }
  }

  /** True if {@code path} is {@code place} or lies within it, links followed. */
  static boolean covers(String place, String path) throws IOException {
    String whole = canonical(path);
    if ((whole + "/").startsWith(canonical(place) + "/")) {
      return true;
    }
    Optional<Path> folder = FilePaths.local(FilePaths.resolve(place)).filter(Files::isDirectory);
    if (folder.isPresent()) {
      for (InputFile file : InputFiles.under(place)) {
        if (canonical(file.name()).equals(whole)) {
          return true;
        }
      }
    }
    return false;
  }

  /** True if {@code input} is a glob that takes {@code path} in, now or in the next run. */
  private static boolean isMatchedBy(String input, String path) throws IOException {
    Glob glob = FoundInput.isTable(input) ? null : Glob.of(input).orElse(null);
    if (glob == null) {
      return false;
    }
    String whole = canonical(path);
    String base = canonical(glob.base()).replaceFirst("/?$", "/");
    if (whole.startsWith(base) && glob.wouldTake(whole.substring(base.length()))) {
      return true;
    }
    for (InputFile file : glob.files(folder -> {})) {
      if (canonical(file.name()).equals(whole)) {
        return true;
      }
    }
    return false;
  }

  private static String canonical(String path) throws IOException {
    Optional<Path> local = FilePaths.local(FilePaths.resolve(path));
    return local.isPresent()
        ? local.get().toFile().getCanonicalPath().replace(File.separatorChar, '/')
        : FilePaths.resolve(path).toString();
  }
}
