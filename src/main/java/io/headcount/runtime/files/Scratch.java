package io.headcount.runtime.files;

import static java.util.Objects.requireNonNull;

import io.headcount.rules.Refusal;
import java.io.File;
import java.io.FilenameFilter;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A folder that only its owner can look into, and that outlives no run for long. It is locked while
 * in use, so making one also removes those beside it that a killed run has left.
 */
public final class Scratch implements AutoCloseable {

  /** Java's temporary folder, as the user chose it. */
  public static final Path TEMPORARY = Path.of(System.getProperty("java.io.tmpdir"));

  private static final String LOCK = "headcount.lock";
  private static final int DELETE_ATTEMPTS = 20;

  /** Marks this process's folders by name, since testing its own lock would release the lock. */
  private static final String PROCESS =
      ProcessHandle.current().pid()
          + "-"
          + ProcessHandle.current().info().startInstant().orElse(Instant.EPOCH).toEpochMilli()
          + "-";

  private final Path folder;
  private final FileChannel lock;
  private final Thread onExit = new Thread(this::delete, "headcount-scratch");

  private Scratch(Path parent, String prefix) throws IOException {
    folder = Files.createTempDirectory(parent, prefix + PROCESS);
    Path unlocked = folder.resolve("new");
    lock = FileChannel.open(unlocked, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      lock.lock();
      Files.move(unlocked, folder.resolve(LOCK));
    } catch (IOException noLocksHere) {
      // With no lock file, no other run takes the folder for abandoned.
    }
    Runtime.getRuntime().addShutdownHook(onExit);
    removeAbandoned(parent, prefix);
  }

  /**
   * Makes a scratch folder inside a folder for temporary files.
   *
   * @throws Refusal if that cannot be written to
   */
  public static Scratch in(Path temporary) {
    try {
      return new Scratch(temporary, "headcount-");
    } catch (IOException e) {
      throw cannotWrite(temporary, e);
    }
  }

  /** Makes a hidden scratch folder, from which a finished file can be renamed to {@code file}. */
  public static Scratch beside(Path file) throws IOException {
    return new Scratch(requireNonNull(file.getParent()), ".headcount-");
  }

  public static Refusal cannotWrite(Path temporary, Exception cause) {
    return new Refusal(
        "The temporary folder %s is missing, full or cannot be written to. Name another with java -Djava.io.tmpdir=FOLDER."
            .formatted(temporary),
        cause);
  }

  public Path path() {
    return folder;
  }

  private void removeAbandoned(Path parent, String prefix) {
    FilenameFilter ofOthers =
        (in, name) -> name.startsWith(prefix) && !name.startsWith(prefix + PROCESS);
    File[] others = parent.toFile().listFiles(ofOthers);
    for (File other : others == null ? new File[0] : others) {
      if (isAbandoned(other.toPath())) {
        remove(other);
      }
    }
  }

  private boolean isAbandoned(Path other) {
    try {
      if (!Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
          || !Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))) {
        return false;
      }
      try (FileChannel held = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
        return held.tryLock() != null;
      }
    } catch (IOException | OverlappingFileLockException notOursToRemove) {
      return false;
    }
  }

  /** The lock file goes last, so that the next run can finish what this one could not. */
  private static void remove(File folder) {
    File[] content = folder.listFiles((in, name) -> !name.equals(LOCK));
    if (content != null
        && Stream.of(content).filter(FileUtils::deleteQuietly).count() == content.length) {
      FileUtils.deleteQuietly(folder);
    }
  }

  /** Tries several times, since after Ctrl-C Flink may still be writing into the folder. */
  private void delete() {
    IOUtils.closeQuietly(lock);
    for (int attempt = 0; attempt < DELETE_ATTEMPTS && Files.exists(folder); attempt++) {
      remove(folder.toFile());
    }
  }

  @Override
  public void close() {
    delete();
    removeHook(onExit);
  }

  /**
   * Maven and Flink close the job's class loader, after which a shutdown hook can load no class.
   */
  public static void removeHook(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running already.
    }
  }
}
