package io.headcount.output;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.headcount.runtime.files.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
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

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
