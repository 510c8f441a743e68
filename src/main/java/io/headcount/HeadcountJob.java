package io.headcount;

import io.headcount.cli.Cli;
import io.headcount.run.Engine;
import io.headcount.run.Terminal;
import org.apache.flink.client.program.ProgramParametrizationException;

/**
 * Says how many people are left in each department.
 *
 * <p>To see how, read {@link io.headcount.count.CountPipeline}: it connects the employees, keyed by
 * department, to the broadcast retire ids.
 */
public final class HeadcountJob {

  private HeadcountJob() {}

  public static void main(String[] args) {
    // Only a local run binds to slf4j-simple. A cluster logs as it is configured to.
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org", "off");
    int status = Cli.run(Terminal.ofProcess(), args);
    if (Engine.isLocal()) {
      System.exit(status);
    } else if (status != Cli.DONE) {
      // The one failure that `flink run` reports without a stack trace.
      throw new ProgramParametrizationException("headcount gave no result.");
    }
  }
}
