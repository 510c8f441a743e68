package io.headcount.runtime.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Keeps what holds people's data from the other users of a machine. */
public final class OwnerOnly {

  private static final Set<PosixFilePermission> FILE = PosixFilePermissions.fromString("rw-------");
  private static final Set<PosixFilePermission> FOLDER =
      PosixFilePermissions.fromString("rwx------");

  private OwnerOnly() {}

  /** Makes the file if need be, and never as one that others could open in the meantime. */
  public static Path file(Path file) throws IOException {
    if (hasModes(file)) {
      Files.newByteChannel(
              file,
              Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
              PosixFilePermissions.asFileAttribute(FILE))
          .close();
      Files.setPosixFilePermissions(file, FILE);
    }
    return file;
  }

  public static boolean isOpenToOthers(Path folder) throws IOException {
    return hasModes(folder) && !FOLDER.containsAll(Files.getPosixFilePermissions(folder));
  }

  public static void folder(Path folder) throws IOException {
    Files.setPosixFilePermissions(folder, FOLDER);
  }

  private static boolean hasModes(Path path) {
    return Files.getFileAttributeView(path, PosixFileAttributeView.class) != null;
  }
}
