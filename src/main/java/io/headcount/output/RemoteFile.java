package io.headcount.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;

/** Puts a file, whole or not at all, on a file system whose rename does not replace. */
final class RemoteFile {

  private static final Pattern S3 = Pattern.compile("s3[ap]?");

  private RemoteFile() {}

  static void replace(FileSystem system, Path target, InputStream content) throws IOException {
    if (S3.matcher(target.toUri().getScheme()).matches()) {
      // S3 replaces the object as its stream is closed, so a failed write must not close it.
      OutputStream object = system.create(target, FileSystem.WriteMode.OVERWRITE);
      content.transferTo(object);
      object.close();
      return;
    }
    Path draft = new Path(target.getParent(), ".headcount-" + UUID.randomUUID());
    try {
      try (OutputStream file = system.create(draft, FileSystem.WriteMode.NO_OVERWRITE)) {
        content.transferTo(file);
      }
      if (system.exists(target)) {
        swap(system, draft, target);
      } else {
        rename(system, draft, target);
      }
    } finally {
      system.delete(draft, false);
    }
  }

  /** Keeps the older file until the new one is in place, and puts it back on a failure. */
  private static void swap(FileSystem system, Path draft, Path target) throws IOException {
    Path older = draft.suffix("-older");
    rename(system, target, older);
    try {
      rename(system, draft, target);
    } catch (IOException e) {
      rename(system, older, target);
      throw e;
    }
    system.delete(older, false);
  }

  private static void rename(FileSystem system, Path from, Path to) throws IOException {
    if (!system.rename(from, to)) {
      throw new IOException(from + " could not be renamed to " + to);
    }
  }
}
