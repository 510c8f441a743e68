package io.headcount.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A scratch folder to write a test's inputs into. */
public record Folder(Path root) {

  public Path file(String name, String... lines) {
    return bytes(name, (String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  public Path bytes(String name, byte[] content) {
    try {
      Path file = root.resolve(name);
      Files.createDirectories(file.getParent());
      // By rename, so that a folder that is being watched never shows half a file.
      Path draft = Files.write(file.resolveSibling(".draft"), content);
      return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The options of a watch on the empty subfolders "roster" and "retired". */
  public List<Object> watched() throws IOException {
    return List.of(
        "--employees",
        Files.createDirectory(path("roster")),
        "--retired",
        Files.createDirectory(path("retired")));
  }

  /** Copies a savepoint of the test resources to "saved", since a run may change what it opens. */
  public void restore(String fixture) throws IOException {
    FileUtils.copyDirectory(new File("src/test/resources", fixture), path("saved").toFile());
  }

  public Path path(String name) {
    return root.resolve(name);
  }
}
