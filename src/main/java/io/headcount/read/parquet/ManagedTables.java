package io.headcount.read.parquet;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.runtime.files.FilePaths;
import java.io.IOException;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/** Tables whose folders keep replaced and deleted rows, which only the table's log tells apart. */
final class ManagedTables {

  private ManagedTables() {}

  /** Looks at the folders above the file, since a path may lead into the middle of a table. */
  static void checkOutside(InputFile file) throws IOException {
    FileSystem system = file.path().getFileSystem();
    for (Path folder = FilePaths.parent(file.path()).orElse(null);
        folder != null;
        folder = FilePaths.parent(folder).orElse(null)) {
      String kind = kindAt(system, folder);
      if (kind != null) {
        throw new Refusal(
            "%s belongs to the %s table %s, whose files also hold rows that were replaced or deleted. Export the table's current rows to another folder, or read it as a table through its Flink connector."
                .formatted(file.name(), kind, folder.getPath()));
      }
    }
  }

  private static @Nullable String kindAt(FileSystem system, Path folder) {
    if (has(system, folder, "_delta_log")) {
      return "Delta Lake";
    } else if (has(system, folder, ".hoodie")) {
      return "Hudi";
    } else if (has(system, folder, "snapshot") && has(system, folder, "manifest")) {
      return "Paimon";
    }
    return has(system, folder, "metadata") && hasIcebergMetadata(folder) ? "Iceberg" : null;
  }

  private static boolean has(FileSystem system, Path folder, String name) {
    try {
      return system.getFileStatus(FilePaths.child(folder, name)).isDir();
    } catch (IOException absentOrForbidden) {
      return false;
    }
  }

  private static boolean hasIcebergMetadata(Path folder) {
    try {
      return FilePaths.children(FilePaths.child(folder, "metadata")).stream()
          .anyMatch(file -> file.getName().contains(".metadata.json"));
    } catch (IOException forbidden) {
      return false;
    }
  }
}
