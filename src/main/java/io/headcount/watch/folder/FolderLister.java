package io.headcount.watch.folder;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.headcount.rules.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** Lists a folder again and again, outside the JobManager's own threads. */
final class FolderLister implements Callable<FolderLister.Listing> {

  /**
   * What one listing has found.
   *
   * @param settled the files that looked the same twice running, and so are not being copied in
   * @param names the names of all files, settled or not
   * @param unlisted the names that could not be listed twice running, each with the reason
   */
  record Listing(List<FileVersion> settled, Set<String> names, Map<String, String> unlisted) {}

  private final FolderFeed folder;

  /** The last listing's files, each mapped to itself with its fingerprint once that is taken. */
  private Map<FileVersion, FileVersion> last;

  private Set<String> lastUnlisted = Set.of();

  FolderLister(FolderFeed folder, List<FileVersion> known) {
    this.folder = folder;
    this.last = known.stream().collect(toMap(FileVersion::asListed, file -> file));
  }

  @Override
  public Listing call() throws IOException {
    Map<String, String> unlisted = new TreeMap<>();
    Map<FileVersion, FileVersion> now = new HashMap<>();
    List<FileVersion> settled = new ArrayList<>();
    for (FileVersion file : folder.list(unlisted::put)) {
      FileVersion before = last.get(file);
      now.put(file, before == null ? file : withFingerprint(before));
      if (before != null) {
        settled.add(now.get(file));
      }
    }
    last = now;
    Set<String> unlistedBefore = lastUnlisted;
    lastUnlisted = Set.copyOf(unlisted.keySet());
    unlisted.keySet().retainAll(unlistedBefore);
    return new Listing(
        settled, now.keySet().stream().map(FileVersion::name).collect(toSet()), unlisted);
  }

  private FileVersion withFingerprint(FileVersion file) {
    try {
      return file.hasWholeFingerprint()
          ? file
          : new FileVersion(file.name(), file.size(), file.modified(), folder.fingerprint(file));
    } catch (IOException | Refusal theReaderWillSayWhy) {
      return file;
    }
  }
}
