package io.headcount.output;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import io.headcount.runtime.files.FilePaths;
import io.headcount.runtime.files.OwnerOnly;
import io.headcount.runtime.files.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one run. All are written out in full before the first takes its place, and if one
 * then cannot, those before it are put back as they were.
 */
final class Drafts implements Closeable {

  /** {@code local} is the target if it is on this machine, with links followed. */
  private record Draft(org.apache.flink.core.fs.Path target, @Nullable Path local, Path content) {
    /** Where the file that it replaces is kept, until all are in place. */
    Path older() {
      return content.resolveSibling(content.getFileName() + "-older");
    }
  }

  private final List<Draft> drafts = new ArrayList<>();
  private final Map<Path, Scratch> scratchByFolder = new HashMap<>();

  /**
   * Writes the draft of a file.
   *
   * @param namesPeople if true, a local file is made readable by its owner alone
   * @throws Refusal if it cannot be written
   */
  void add(
      org.apache.flink.core.fs.Path target, boolean namesPeople, IOConsumer<OutputStream> content) {
    if (drafts.stream().anyMatch(other -> other.target.equals(target))) {
      throw new Refusal(
          "Two of the files would both be " + target + ". Give them names that differ more.");
    }
    try {
      Path local = FilePaths.local(target).orElse(null);
      local = local != null && Files.exists(local) ? local.toRealPath() : local;
      Path draft = scratchFor(local).path().resolve("draft-" + drafts.size());
      try (FileChannel file =
          FileChannel.open(namesPeople ? OwnerOnly.file(draft) : draft, CREATE, WRITE)) {
        // A file that was kept private stays private.
        if (!namesPeople
            && local != null
            && Files.exists(local)
            && Files.getFileAttributeView(local, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(local));
        }
        content.accept(CloseShieldOutputStream.wrap(Channels.newOutputStream(file)));
        file.force(true);
      }
      drafts.add(new Draft(target, local, draft));
    } catch (IOException | InvalidPathException e) {
      throw cannotWrite(target, e);
    }
  }

  /**
   * Puts every draft in its place, or none.
   *
   * @throws Refusal if one cannot be put there
   */
  void replaceAll() {
    for (int at = 0; at < drafts.size(); at++) {
      Draft draft = drafts.get(at);
      try {
        if (at < drafts.size() - 1) {
          keepOlder(draft);
        }
        put(draft.content, draft);
      } catch (IOException e) {
        List<String> changed =
            drafts.subList(0, at).stream()
                .filter(done -> !putBack(done))
                .map(done -> done.target.toString())
                .toList();
        Refusal refusal = cannotWrite(draft.target, e);
        throw changed.isEmpty()
            ? refusal
            : new Refusal(
                refusal.getMessage()
                    + " These are new, and could not be put back: "
                    + String.join(", ", changed),
                e);
      }
    }
  }

  private Scratch scratchFor(@Nullable Path local) throws IOException {
    Path folder = local == null ? Scratch.TEMPORARY : requireNonNull(local.getParent());
    if (!scratchByFolder.containsKey(folder)) {
      scratchByFolder.put(folder, local == null ? Scratch.in(folder) : Scratch.beside(local));
    }
    return requireNonNull(scratchByFolder.get(folder));
  }

  private static void keepOlder(Draft draft) throws IOException {
    if (draft.local == null && draft.target.getFileSystem().exists(draft.target)) {
      try (InputStream older = draft.target.getFileSystem().open(draft.target)) {
        Files.copy(older, draft.older());
      }
    } else if (draft.local != null && Files.exists(draft.local)) {
      Files.copy(draft.local, draft.older(), StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  private static void put(Path content, Draft draft) throws IOException {
    if (draft.local != null) {
      Files.move(content, draft.local, StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    try (InputStream bytes = Files.newInputStream(content)) {
      RemoteFile.replace(draft.target.getFileSystem(), draft.target, bytes);
    }
  }

  /** Returns whether the target is now as it was before the run. */
  private static boolean putBack(Draft draft) {
    try {
      if (!Files.exists(draft.older())) {
        return draft.target.getFileSystem().delete(draft.target, false);
      }
      put(draft.older(), draft);
      return true;
    } catch (IOException stillNew) {
      return false;
    }
  }

  private static Refusal cannotWrite(org.apache.flink.core.fs.Path target, Exception cause) {
    String message =
        Failures.isFullDisk(cause)
            ? "%s could not be written, because the disk is full. Make room, or name a file elsewhere."
            : "%s could not be written (%s). Close it if it is open elsewhere, or name another file.";
    return new Refusal(message.formatted(target, cause), cause);
  }

  @Override
  public void close() {
    scratchByFolder.values().forEach(Scratch::close);
  }
}
