package io.headcount.cli;

import io.headcount.rules.text.Text;
import io.headcount.runtime.SplitOffReports;
import io.headcount.runtime.files.Scratch;
import java.io.Closeable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.core.execution.JobClient;

/** While the client waits for a job: shows progress on a terminal, and cancels it on Ctrl-C. */
final class Progress implements Closeable {

  private static final String CLEAR_LINE = "\r" + " ".repeat(60) + "\r";
  private static final int QUIET_SECONDS = 2;

  private final JobClient job;
  private final Terminal terminal;
  private final long began = System.nanoTime();
  private final Thread onExit = new Thread(this::cancel, "headcount-cancel");
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private volatile long rowsRead;
  private boolean shown;

  @SuppressWarnings("FutureReturnValueIgnored") // Progress that fails to show harms no result.
  Progress(JobClient job, Terminal terminal) {
    this.job = job;
    this.terminal = terminal;
    Runtime.getRuntime().addShutdownHook(onExit);
    if (terminal.errIsScreen()) {
      clock.scheduleWithFixedDelay(this::show, QUIET_SECONDS, 1, TimeUnit.SECONDS);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The answer is shown on the next tick.
  private synchronized void show() {
    if (!clock.isShutdown()) {
      shown = true;
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began);
      String rows = rowsRead > 0 ? ", " + Text.number(rowsRead) + " rows read" : "";
      terminal.err().print(CLEAR_LINE + "Counting: " + seconds + " s" + rows);
      job.getAccumulators()
          .thenAccept(
              all -> rowsRead = all.get(SplitOffReports.ROWS_READ) instanceof Long read ? read : 0);
    }
  }

  private void cancel() {
    try {
      job.cancel().get(5, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException | IllegalStateException alreadyOver) {
      // The process is ending, and nothing more can be done for the job.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public synchronized void close() {
    clock.shutdown();
    if (shown) {
      terminal.err().print(CLEAR_LINE);
      shown = false;
    }
    Scratch.removeHook(onExit);
  }
}
