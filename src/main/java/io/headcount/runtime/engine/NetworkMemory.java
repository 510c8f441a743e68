package io.headcount.runtime.engine;

import io.headcount.runtime.Failures;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.TaskManagerOptions;

/** Flink says how many network buffers one request lacked. This says how much the job needs. */
public final class NetworkMemory {

  private static final Pattern SHORTAGE =
      Pattern.compile("total number of network buffers is currently set to (\\d+) of (\\d+) bytes");

  /** A task has up to four outputs, and a cluster gives each 512 buffers to sort in. */
  private static final long BUFFERS_PER_SLOT = 4 * 512;

  /** A task has up to eight inputs, each with two buffers for every subtask that sends to it. */
  private static final long BUFFERS_PER_SLOT_AND_SUBTASK = 8 * 2;

  private NetworkMemory() {}

  /**
   * What to set, if this failure is for want of buffers.
   *
   * @param user the options from the command line
   */
  public static Optional<String> advice(Throwable failure, Configuration user, Engine engine) {
    Matcher shortage = SHORTAGE.matcher(String.valueOf(Failures.rootCause(failure).getMessage()));
    if (!shortage.find()) {
      return Optional.empty();
    }
    Configuration settings = engine.submitted();
    settings.addAll(user);
    int parallelism = settings.get(CoreOptions.DEFAULT_PARALLELISM);
    int slots =
        settings
            .getOptional(TaskManagerOptions.NUM_TASK_SLOTS)
            .orElse(engine.isLocal() ? Runtime.getRuntime().availableProcessors() : 1);
    long buffers = Long.parseLong(shortage.group(1));
    long bufferBytes = Long.parseLong(shortage.group(2));
    // Other jobs may hold buffers too, so the advice is never less than twice what has failed.
    long wanted =
        Math.max(
            2 * buffers, slots * (BUFFERS_PER_SLOT + BUFFERS_PER_SLOT_AND_SUBTASK * parallelism));
    String how =
        engine.isLocal()
            ? "with -D, and give Java a heap (-Xmx) of twice that"
            : "in each TaskManager's configuration, and restart them";
    return Optional.of(
        "Flink's %s MiB of network memory is too little for a parallelism of %s on %s. Lower the parallelism, or set taskmanager.memory.network.min and taskmanager.memory.network.max to %sm %s."
            .formatted(
                (buffers * bufferBytes) >> 20,
                parallelism,
                slots + (slots == 1 ? " slot" : " slots"),
                ((wanted * bufferBytes) >> 20) + 1,
                how));
  }
}
