package io.headcount.run.options;

import io.headcount.output.SplitNames;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.discovery.Glob;
import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.InputFile;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.FilePaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.flink.core.fs.UnsupportedFileSystemSchemeException;

/** Keeps a run from writing over its own input, or from working for a file that it cannot write. */
final class OutputFiles {

  private OutputFiles() {}

  static void check(Option file, List<String> inputs, boolean runsLocally) throws IOException {
    String target = file.value();
    String subject = file.setting() + " " + target;
    for (String input : inputs) {
      if (isReadAs(input, target)) {
        throw new Refusal(
            "%s would overwrite the input %s, or be read as part of it. Name a file elsewhere."
                .formatted(subject, input));
      }
    }
    Path local = FilePaths.local(FilePaths.resolve(target)).orElse(null);
    if (local == null) {
      checkRemote(subject, target, runsLocally);
      return;
    }
    if (Files.exists(local) && !Files.isRegularFile(local)) {
      throw new Refusal(subject + " is a folder or a device. Name a file.");
    }
    Path folder = local.getParent();
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new Refusal(
          subject + ": the folder " + folder + " does not exist or cannot be written to.");
    }
  }

  /**
   * The values of --split-by are not known yet, so it checks each file that some value would name.
   */
  static void checkSplit(Option file, List<String> inputs, boolean runsLocally) throws IOException {
    org.apache.flink.core.fs.Path target = FilePaths.resolve(file.value());
    String folder = file.value().substring(0, file.value().lastIndexOf(target.getName()));
    String[] ends = SplitNames.with(target.getName(), "/").toLowerCase(Locale.ROOT).split("/", -1);
    Stream<String> existing =
        FilePaths.parent(target).flatMap(FilePaths::local).stream()
            .flatMap(local -> Stream.ofNullable(local.toFile().list()))
            .flatMap(Stream::of);
    Stream<String> named =
        inputs.stream()
            .map(
                input ->
                    input.substring(input.replace(File.separatorChar, '/').lastIndexOf('/') + 1));
    List<String> names =
        Stream.of(existing, named, Stream.of(SplitNames.with(target.getName(), "VALUE")))
            .flatMap(some -> some)
            .filter(
                name ->
                    name.toLowerCase(Locale.ROOT).startsWith(ends[0])
                        && name.toLowerCase(Locale.ROOT).endsWith(ends[1]))
            .toList();
    for (String name : names) {
      check(file.setting().to(folder + name), inputs, runsLocally);
    }
  }

  private static void checkRemote(String subject, String target, boolean runsLocally) {
    try {
      if (FilePaths.isFolder(FilePaths.resolve(target))) {
        throw new Refusal(subject + " is a folder. Name a file.");
      }
    } catch (IOException e) {
      // The tasks of a detached run may have a plugin or a login that its client lacks.
      if (e instanceof UnsupportedFileSystemSchemeException && runsLocally) {
        String remedy = "Name a local file, or use flink run with that file system's plugin.";
        throw new Refusal(subject + ": a local run has no such file system. " + remedy, e);
      }
    }
  }

  /** True if {@code path} is {@code place} or lies within it, links followed. */
  static boolean covers(String place, String path) throws IOException {
    String whole = canonical(path);
    return (whole + "/").startsWith(canonical(place) + "/")
        || (FilePaths.local(FilePaths.resolve(place)).filter(Files::isDirectory).isPresent()
            && isAmong(InputFiles.under(place), whole));
  }

  /**
   * True if an input takes {@code path} in, now or in the next run. A table or a glob is never made
   * a path, since Windows allows no colon or star in one.
   */
  private static boolean isReadAs(String input, String path) throws IOException {
    if (FoundInput.isTable(input)) {
      return false;
    }
    Glob glob = Glob.of(input).orElse(null);
    if (glob == null) {
      return covers(input, path);
    }
    String whole = canonical(path);
    String base = canonical(glob.base()).replaceFirst("/?$", "/");
    return (whole.startsWith(base) && glob.wouldTake(whole.substring(base.length())))
        || isAmong(glob.files(folder -> {}), whole);
  }

  private static boolean isAmong(List<InputFile> files, String canonical) {
    return files.stream()
        .anyMatch(file -> Uncheck.get(() -> canonical(file.name())).equals(canonical));
  }

  private static String canonical(String path) throws IOException {
    Optional<Path> local = FilePaths.local(FilePaths.resolve(path));
    return local.isPresent()
        ? local.get().toFile().getCanonicalPath().replace(File.separatorChar, '/')
        : FilePaths.resolve(path).toString();
  }
}
