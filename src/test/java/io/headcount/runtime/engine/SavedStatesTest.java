package io.headcount.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedStatesTest {

  @TempDir Path root;

  private Path saved(String name, long number, long modified) throws IOException {
    byte[] metadata = Files.readAllBytes(Path.of("src/test/resources/savepoint-1/_metadata"));
    ByteBuffer.wrap(metadata).putLong(8, number);
    return Files.setLastModifiedTime(
            new Folder(root).bytes(name + "/_metadata", metadata), FileTime.fromMillis(modified))
        .getParent();
  }

  @Test
  void theHighestNumberIsResumedWhateverTheFilesTimesAndTheRestIsDeleted() throws IOException {
    saved("savepoint-aaaaaa-000000000000", 3, 9000);
    saved("chk-9", 9, 5000);
    Path newest = saved("savepoint-bbbbbb-000000000000", 10, 1000);
    saved("kept-by-hand", 2, 8000);
    new Folder(root).file("chk-11/unfinished", "");

    try (StateFolder folder = new StateFolder(root)) {
      assertThat(folder.settings(new Configuration()).get(StateRecoveryOptions.SAVEPOINT_PATH))
          .contains(newest.toString());
    }
    assertThat(root.toFile().list())
        .containsExactlyInAnyOrder("savepoint-bbbbbb-000000000000", "kept-by-hand", "lock");
  }
}
