package io.headcount.watch.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.runtime.Failures;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Where a watch's lines go. A local run hands them to its viewer. A cluster's task has no viewer in
 * its process, and writes them to its standard streams.
 */
public record Console(UUID id) implements Serializable, AutoCloseable {

  private static final Map<UUID, BiConsumer<String, Boolean>> VIEWERS = new ConcurrentHashMap<>();

  /**
   * {@code viewer} takes each line, and whether it is a count and not a problem. It is null on a
   * cluster.
   */
  public static Console of(@Nullable BiConsumer<String, Boolean> viewer) {
    Console console = new Console(UUID.randomUUID());
    if (viewer != null) {
      VIEWERS.put(console.id, viewer);
    }
    return console;
  }

  void show(String line, boolean isCount) {
    Failures.refusingForGood(() -> VIEWERS.getOrDefault(id, Console::print).accept(line, isCount));
  }

  private static void print(String line, boolean isCount) {
    new PrintStream(isCount ? System.out : System.err, true, UTF_8).print(line + "\n");
  }

  @Override
  public void close() {
    VIEWERS.remove(id);
  }
}
