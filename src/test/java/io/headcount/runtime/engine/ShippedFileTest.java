package io.headcount.runtime.engine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedFileTest {

  @TempDir Path folder;

  @Test
  void aLocalRunCachesNothingAndKeepsACopyUntilItEnds() throws IOException {
    Path file = Files.writeString(folder.resolve("sites.csv"), "as it was");
    File copy;
    try (LocalFlink local = new LocalFlink()) {
      StreamExecutionEnvironment env = local.environment(new Configuration());
      copy = requireNonNull(ship(env, file).localCopy());
      Files.writeString(file, "changed");

      assertThat(env.getCachedFiles()).isEmpty();
      assertThat(copy).hasContent("as it was");
    }
    assertThat(copy).doesNotExist();
  }

  @Test
  void anyOtherJobCachesEachFileUnderANameOfItsOwn() throws IOException {
    StreamExecutionEnvironment env = new StreamExecutionEnvironment();
    ShippedFile first = ship(env, folder.resolve("a.csv"));
    ShippedFile second = ship(env, folder.resolve("b.csv"));

    assertThat(env.getCachedFiles().stream().map(cached -> cached.f0))
        .containsExactly(first.cacheName(), second.cacheName())
        .doesNotHaveDuplicates();
  }

  private static ShippedFile ship(StreamExecutionEnvironment env, Path file) throws IOException {
    return ShippedFile.of(env, new org.apache.flink.core.fs.Path(file.toUri()));
  }
}
