package io.headcount.run.options;

import java.io.Closeable;
import org.apache.flink.core.execution.JobClient;

/** Whoever is looking on while a run works. By default that is nobody. */
public interface Viewer {

  Viewer NOBODY = new Viewer() {};

  /** Whether a result that goes to no file will be read by a person, and not by a program. */
  default boolean readsResult() {
    return false;
  }

  /** How many characters a line of that result may have. It is asked only of one who reads it. */
  default int lineWidth() {
    return Integer.MAX_VALUE;
  }

  /** Is told of the job as it starts. What it returns is closed when the job has ended. */
  default Closeable follow(JobClient job) {
    return () -> {};
  }

  /** Takes a line of a watch, on any thread: a count, or else a problem. */
  default void show(String line, boolean isCount) {}
}
