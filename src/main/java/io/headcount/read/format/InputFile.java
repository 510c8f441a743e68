package io.headcount.read.format;

import io.headcount.rules.Refusal;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;

/** A file on any Flink file system, as it was listed. Its name is shown, and tells its format. */
public record InputFile(String uri, String name, long size, long modified) implements Serializable {

  public Path path() {
    return new Path(URI.create(uri));
  }

  /** The same file at another place, such as its copy in Flink's distributed cache. */
  public InputFile copiedTo(File copy) {
    return new InputFile(copy.toURI().toString(), name, size, modified);
  }

  public boolean hasChanged() throws IOException {
    try {
      FileStatus now = path().getFileSystem().getFileStatus(path());
      return now.getLen() != size || now.getModificationTime() != modified;
    } catch (FileNotFoundException removed) {
      return true;
    }
  }

  public boolean isCompressed() {
    return name.toLowerCase(Locale.ROOT).endsWith(".gz");
  }

  public boolean hasExtension(String... extensions) {
    String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return Stream.of(extensions).anyMatch(extension -> plain.endsWith("." + extension));
  }

  /** Opens the content, and unpacks it if it is gzip. */
  public InputStream open() throws IOException {
    InputStream stored = openAt(0);
    try {
      return isCompressed() ? new GzipMembers(stored) : stored;
    } catch (IOException e) {
      stored.close();
      throw damagedArchive(e);
    }
  }

  /** Opens the bytes as they are stored, from an offset on. */
  public FSDataInputStream openAt(long offset) throws IOException {
    try {
      FSDataInputStream in = path().getFileSystem().open(path());
      in.seek(offset);
      return in;
    } catch (FileNotFoundException e) {
      String remedy =
          "Check that it exists and is readable, on a cluster from every machine of it.";
      throw new Refusal(name + " cannot be opened. " + remedy, e);
    }
  }

  public Refusal damagedArchive(IOException cause) {
    return new Refusal(name + " is not a whole gzip file. Export or copy it again.", cause);
  }
}
