package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.discovery.FileListing;
import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.InputFile;
import io.headcount.read.schema.Role;
import io.headcount.read.xlsx.WorkbookFormat;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.FilePaths;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import io.headcount.watch.feed.Feed;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.core.fs.Path;
import org.apache.flink.types.Either;

/** A folder into which files arrive, in any format that a count reads. */
public record FolderFeed(String uri, String given) implements Feed, Serializable {

  private static final int FINGERPRINT_BYTES = 64 << 10;
  static final int MOST_NEIGHBOURS = 20;

  /** A feed of this folder. Throws a {@link Refusal} if the path is not a folder. */
  public static FolderFeed at(String given) throws IOException {
    Path folder = FilePaths.resolve(given);
    if (!FilePaths.isFolder(folder)) {
      throw new Refusal(
          given
              + " is not a folder. watch takes a folder, which may be empty, or kafka://HOST:PORT/TOPIC.");
    }
    return new FolderFeed(folder.toString(), given);
  }

  @Override
  public String kind() {
    return "folder";
  }

  @Override
  public String name() {
    return new Path(uri).getName();
  }

  @Override
  public boolean hasKeys() {
    return false;
  }

  @Override
  public Source<Either<Arrival, ProblemLine>, ?, ?> source(Role role, WatchSettings settings) {
    return new FolderSource(this, role, settings);
  }

  /**
   * The files that are there now, each named by its path within the folder.
   *
   * @param unlisted is told of each name that cannot be listed, and why
   */
  List<FileVersion> list(BiConsumer<String, String> unlisted) throws IOException {
    String prefix = uri.endsWith("/") ? uri : uri + "/";
    BiConsumer<String, Refusal> onRefusal =
        (name, why) ->
            unlisted.accept(name.substring(prefix.length()), String.valueOf(why.getMessage()));
    List<FileVersion> files = new ArrayList<>();
    for (InputFile file : InputFiles.under(uri, folder -> {}, onRefusal)) {
      String name = file.name().substring(prefix.length());
      files.add(new FileVersion(name, file.size(), file.modified(), FileVersion.UNKNOWN));
    }
    files.sort(Comparator.comparing(FileVersion::name));
    return files;
  }

  /** The folder's other files that count, up to {@link #MOST_NEIGHBOURS}. */
  List<InputFile> neighboursOf(FileVersion version) throws IOException {
    return list((name, why) -> {}).stream()
        .filter(other -> !other.name().equals(version.name()))
        .filter(other -> FileListing.subfolderInDoubt(other.name()).isEmpty())
        .limit(MOST_NEIGHBOURS)
        .map(this::file)
        .toList();
  }

  InputFile file(FileVersion version) {
    String path = FilePaths.child(FilePaths.resolve(uri), version.name()).toUri().toString();
    return new InputFile(path, shown(version), version.size(), version.modified());
  }

  /** The file's name in messages. */
  String shown(FileVersion version) {
    return given + (given.endsWith("/") ? "" : "/") + version.name();
  }

  /** A checksum of the file's first bytes, as many as this version had. */
  long fingerprint(FileVersion version) throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream in = new CheckedInputStream(file(version).openAt(0), checksum)) {
      IOUtils.copyLarge(
          in, OutputStream.nullOutputStream(), 0, version.size(), new byte[FINGERPRINT_BYTES]);
    }
    return FileVersion.OF_ALL_BYTES | checksum.getValue();
  }

  private long fingerprintOfEnds(FileVersion version) throws IOException {
    int length = (int) Math.min(version.size(), FINGERPRINT_BYTES);
    CRC32 checksum = new CRC32();
    checksum.update(bytes(version, 0, length));
    checksum.update(bytes(version, version.size() - length, length));
    return checksum.getValue();
  }

  /** Whether the file is known to begin with what this version held. */
  boolean beginsWith(FileVersion version) throws IOException {
    return version.fingerprint() != FileVersion.UNKNOWN
        && version.fingerprint()
            == (version.hasWholeFingerprint() ? fingerprint(version) : fingerprintOfEnds(version));
  }

  /** Whether it is text whose last line has no line break, and so may be half a line. */
  boolean endsInMidLine(FileVersion version) throws IOException {
    InputFile file = file(version);
    if (version.size() < 2) {
      return true;
    }
    // These formats show by themselves when they are cut off.
    if (file.isCompressed()
        || file.hasExtension("xlsx", "xlsm", "parquet", "json", "jsonl", "ndjson")
        || (file.hasExtension("xls") && new WorkbookFormat().recognises(file))) {
      return false;
    }
    byte[] last = bytes(version, version.size() - 2, 2);
    // In UTF-16LE, a zero byte follows the line break.
    return last.length < 2 || "\r\n".indexOf(last[1] == 0 ? last[0] : last[1]) < 0;
  }

  private byte[] bytes(FileVersion version, long from, int length) throws IOException {
    try (InputStream in = file(version).openAt(from)) {
      return in.readNBytes(length);
    }
  }
}
