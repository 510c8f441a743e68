package io.headcount.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a scratch folder of its own. */
public abstract class InFolder {
  protected Path root;
  protected Folder folder;
  protected Exports exports;

  @BeforeEach
  protected final void makeFolder(@TempDir Path scratch) {
    root = scratch;
    folder = new Folder(scratch);
    exports = new Exports(folder);
  }
}
