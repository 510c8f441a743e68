package io.headcount.runtime.engine;

import io.headcount.rules.Refusal;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The checkpoints and savepoints in a local state folder. */
final class SavedStates {

  private static final String METADATA = "_metadata";
  private static final String FOLDER_NAME = "chk-\\d+|savepoint-\\p{XDigit}{6}-\\p{XDigit}{12}";

  /** The metadata begins with a mark and a version, and then has the checkpoint's number. */
  private static final int NUMBER_AT = 2 * Integer.BYTES;

  private SavedStates() {}

  /**
   * The folder of the newest complete state. Flink numbers states on across runs, and writes their
   * metadata last, by rename. The times of the files say nothing once they have been copied.
   */
  static Optional<Path> newest(Path folder) throws IOException {
    try (Stream<Path> found =
        Files.find(folder, 3, (file, attributes) -> file.endsWith(METADATA))) {
      return found.max(Comparator.comparingLong(SavedStates::number)).map(Path::getParent);
    }
  }

  /** Deletes the older states, since Flink deletes only those of the job that it is running. */
  static void keepOnly(Path newest, Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      children
          .filter(child -> child.getFileName().toString().matches(FOLDER_NAME))
          .filter(child -> !newest.startsWith(child))
          .forEach(older -> FileUtils.deleteQuietly(older.toFile()));
    }
  }

  private static long number(Path metadata) {
    try (DataInputStream in = new DataInputStream(Files.newInputStream(metadata))) {
      in.skipNBytes(NUMBER_AT);
      return in.readLong();
    } catch (IOException e) {
      throw new Refusal(
          metadata
              + " cannot be read. Copy it again, or delete its folder to resume from an earlier state.",
          e);
    }
  }
}
