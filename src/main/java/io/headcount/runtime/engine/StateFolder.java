package io.headcount.runtime.engine;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.runtime.files.FilePaths;
import io.headcount.runtime.files.OwnerOnly;
import io.headcount.runtime.files.Scratch;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.RecoveryClaimMode;
import org.apache.flink.core.execution.SavepointFormatType;
import org.jspecify.annotations.Nullable;

/** The --state folder of a local run, held so that no second run can use it at the same time. */
public final class StateFolder implements AutoCloseable {

  private static final Duration STOP_PATIENCE = Duration.ofSeconds(30);

  private static final Pattern FLINKS_FILES = Pattern.compile("taskowned|chk-\\d+|savepoint-.+");

  private final Path folder;
  private final FileChannel lock;
  private @Nullable Thread onExit;

  /**
   * Makes the folder if need be. It will hold ids, so only its owner may look in.
   *
   * @throws Refusal if it is in use, or cannot be kept from others
   */
  public StateFolder(Path folder) throws IOException {
    this.folder = folder;
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new Refusal(named(folder) + " is not a folder.");
    }
    closeToOthers(Files.createDirectories(folder.toFile().getCanonicalFile().toPath()));
    this.lock =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new Refusal(
          named(folder) + " is in use by another run. Stop that one, or name another folder.");
    }
  }

  /** A folder that holds other things and no state, such as /tmp, is not ours to close. */
  private static void closeToOthers(Path folder) throws IOException {
    if (!OwnerOnly.isOpenToOthers(folder)) {
      return;
    }
    String[] names = folder.toFile().list((parent, name) -> !name.equals("lost+found"));
    boolean isOurs =
        names != null
            && (names.length == 0 || Stream.of(names).anyMatch(FLINKS_FILES.asMatchPredicate()));
    if (!isOurs) {
      throw new Refusal(
          named(folder)
              + " holds other files, and other users can look into it. Name a folder of its own.");
    }
    try {
      OwnerOnly.folder(folder);
    } catch (FileSystemException e) {
      throw new Refusal(
          named(folder) + " cannot be closed to other users. Name a folder that you own.", e);
    }
  }

  /**
   * Resumes from the newest checkpoint or savepoint.
   *
   * @throws Refusal if there is one and the user has named another
   */
  public Configuration settings(Configuration user) throws IOException {
    Configuration settings = new Configuration();
    settings.set(CheckpointingOptions.CREATE_CHECKPOINT_SUB_DIR, false);
    Path newest = SavedStates.newest(folder).orElse(null);
    if (newest != null) {
      if (user.contains(StateRecoveryOptions.SAVEPOINT_PATH)) {
        throw new Refusal(
            named(folder)
                + " has a saved state of its own. To resume from another, name an empty folder.");
      }
      SavedStates.keepOnly(newest, folder);
      settings.set(
          StateRecoveryOptions.SAVEPOINT_PATH, FilePaths.resolve(newest.toString()).toString());
      // Flink then deletes it once there is a newer one.
      settings.set(StateRecoveryOptions.RESTORE_MODE, RecoveryClaimMode.CLAIM);
    }
    return settings;
  }

  /** Saves what has been read since the last checkpoint, when the process is asked to end. */
  public void saveOnExit(JobClient job) {
    onExit = new Thread(() -> save(job), "headcount-save");
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  private void save(JobClient job) {
    String target = FilePaths.resolve(folder.toString()).toString();
    try {
      job.stopWithSavepoint(false, target, SavepointFormatType.CANONICAL)
          .get(STOP_PATIENCE.toSeconds(), TimeUnit.SECONDS);
      SavedStates.keepOnly(SavedStates.newest(folder).orElseThrow(), folder);
    } catch (ExecutionException | IOException | TimeoutException | IllegalStateException notSaved) {
      // The next run resumes from the last checkpoint, and reads the rest again.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static String named(Path folder) {
    return Setting.STATE + " " + folder;
  }

  @Override
  public void close() throws IOException {
    lock.close();
    Optional.ofNullable(onExit).ifPresent(Scratch::removeHook);
  }
}
