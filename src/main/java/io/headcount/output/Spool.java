package io.headcount.output;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.headcount.runtime.files.FilePaths;
import io.headcount.runtime.files.OwnerOnly;
import io.headcount.runtime.files.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Holds output on disk until it is complete. It leaves no file behind, however it ends. */
final class Spool implements Closeable {

  private final FileChannel channel;
  private final OutputStream out;

  Spool() {
    try {
      Path file = Files.createTempFile(Scratch.TEMPORARY, "headcount-", ".spool");
      this.channel = FileChannel.open(file, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw Scratch.cannotWrite(Scratch.TEMPORARY, e);
    }
    this.out = CloseShieldOutputStream.wrap(Channels.newOutputStream(channel));
  }

  OutputStream out() {
    return out;
  }

  void copyTo(OutputStream target) throws IOException {
    Channels.newInputStream(channel.position(0)).transferTo(target);
    target.flush();
  }

  /**
   * Copies the output to a file, which is never seen half-written.
   *
   * @param namesPeople if true, a local file is made readable by its owner alone
   */
  void publishAs(org.apache.flink.core.fs.Path target, boolean namesPeople) throws IOException {
    Path local = FilePaths.local(target).orElse(null);
    if (local == null) {
      RemoteFile.replace(
          target.getFileSystem(), target, Channels.newInputStream(channel.position(0)));
    } else {
      publishLocally(Files.exists(local) ? local.toRealPath() : local, namesPeople);
    }
  }

  private void publishLocally(Path target, boolean namesPeople) throws IOException {
    try (Scratch drafts = Scratch.beside(target)) {
      Path draft = drafts.path().resolve("draft");
      try (FileChannel file =
          FileChannel.open(namesPeople ? OwnerOnly.file(draft) : draft, CREATE, WRITE)) {
        // A file that was kept private stays private.
        if (!namesPeople
            && Files.exists(target)
            && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        copyTo(Channels.newOutputStream(file));
        file.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
