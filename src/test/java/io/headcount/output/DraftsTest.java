package io.headcount.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.runtime.files.FilePaths;
import io.headcount.testing.InFolder;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The files of a run are replaced together. */
class DraftsTest extends InFolder {

  @Test
  void aFullDiskLeavesEveryFileAsItWas() {
    folder.file("a.csv", "old");

    try (Drafts drafts = new Drafts()) {
      add(drafts, "a.csv");
      assertThatThrownBy(
              () ->
                  drafts.add(
                      FilePaths.resolve(folder.path("b.csv").toString()),
                      false,
                      out -> {
                        throw new IOException("No space left on device");
                      }))
          .hasMessageContaining("the disk is full");
    }

    assertThat(root.toFile().list()).containsExactly("a.csv");
    assertThat(folder.path("a.csv")).hasContent("old");
  }

  @Test
  void ifOneCannotTakeItsPlaceTheOthersArePutBack() {
    folder.file("a.csv", "old");

    try (Drafts drafts = new Drafts()) {
      Stream.of("a.csv", "b.csv", "c.csv").forEach(name -> add(drafts, name));
      folder.file("c.csv/in the way", "");
      assertThatThrownBy(drafts::replaceAll).hasMessageContaining("c.csv could not be written");
    }

    assertThat(root.toFile().list()).containsExactlyInAnyOrder("a.csv", "c.csv");
    assertThat(folder.path("a.csv")).hasContent("old");
  }

  private void add(Drafts drafts, String name) {
    drafts.add(
        FilePaths.resolve(folder.path(name).toString()),
        false,
        out -> out.write("new".getBytes(UTF_8)));
  }
}
