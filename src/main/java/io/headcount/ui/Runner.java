package io.headcount.ui;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Summary;
import io.headcount.output.Published;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.run.Outcome;
import io.headcount.run.options.Viewer;
import io.headcount.runtime.SplitOffReports;
import io.headcount.runtime.engine.Engine;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOFunction;
import org.apache.flink.core.execution.JobClient;
import org.jspecify.annotations.Nullable;

/**
 * Does the page's runs one after another, on a Flink that is kept. A new run cancels the one
 * before.
 */
final class Runner implements AutoCloseable, Viewer {
  private static final int PATIENCE_SECONDS = 10;

  private final Engine engine;
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "headcount-page-run"));
  private @Nullable Future<?> current;
  private volatile @Nullable JobClient job;

  Runner(Engine engine) {
    this.engine = engine;
  }

  /**
   * Runs a command, and waits for it.
   *
   * @param counted makes the reply to a result, on the run's own thread
   */
  Reply run(Command command, Settings settings, IOFunction<Summary, Reply> counted)
      throws InterruptedException {
    Future<Reply> reply;
    synchronized (this) {
      cancel();
      reply = worker.submit(() -> replyTo(command.with(settings).on(engine, this), counted));
      current = reply;
    }
    try {
      return reply.get();
    } catch (CancellationException cancelled) {
      return Reply.CANCELLED;
    } catch (ExecutionException e) {
      return Reply.of(requireNonNull(e.getCause()));
    }
  }

  /**
   * Runs a command whose result nobody wants, so that Flink has started before the first one that
   * somebody waits for.
   */
  @SuppressWarnings(
      "FutureReturnValueIgnored") // Whatever fails here fails again in a run that is shown.
  void warmUp(Command command, Settings settings) {
    worker.submit(
        () -> replyTo(command.with(settings).on(engine, NOBODY), summary -> Reply.CANCELLED));
  }

  synchronized void cancel() {
    if (current != null) {
      current.cancel(true);
    }
  }

  /** The rows that the running job has read, or 0 if that is not known. */
  long rowsRead() {
    JobClient running = job;
    return running == null
        ? 0
        : running
            .getAccumulators()
            .thenApply(all -> all.get(SplitOffReports.ROWS_READ) instanceof Long read ? read : 0L)
            .exceptionally(over -> 0L)
            .completeOnTimeout(0L, 1, TimeUnit.SECONDS)
            .join();
  }

  @Override
  public Closeable follow(JobClient started) {
    job = started;
    return () -> job = null;
  }

  private static Reply replyTo(Outcome outcome, IOFunction<Summary, Reply> counted)
      throws IOException {
    if (outcome instanceof Outcome.Counted done) {
      try (Published result = done.result()) {
        return counted.apply(result.summary());
      }
    }
    if (outcome instanceof Outcome.Questions open) {
      return Reply.Asked.of(open.first(), open.asked().size() - 1);
    }
    return outcome instanceof Outcome.Refused refused
        ? Reply.refused(refused.message())
        : Reply.CANCELLED;
  }

  @Override
  public void close() {
    worker.shutdownNow();
    try {
      worker.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
