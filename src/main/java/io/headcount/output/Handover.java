package io.headcount.output;

import static java.util.Objects.requireNonNull;

import io.headcount.output.format.OutputPlan;
import io.headcount.question.ResultRow;
import io.headcount.runtime.Failures;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.jspecify.annotations.Nullable;

/**
 * Passes a local job's answer to its client within the process. Flink's collecting sink would open
 * a port, from which any user of the machine could read it.
 */
final class Handover<R extends ResultRow> implements Closeable {

  private static final Map<UUID, Handover<?>> OPEN = new ConcurrentHashMap<>();

  private final UUID id = UUID.randomUUID();
  private final OutputPlan<R> plan;
  private @Nullable PendingOutput<R> output;

  Handover(OutputPlan<R> plan) {
    this.plan = plan;
  }

  /** It must have a parallelism of 1. */
  Sink<Delivered<R>> sink() {
    return new Entrance<>(id);
  }

  /** Lets the sink find this, until it is closed. */
  Handover<R> open() {
    OPEN.put(id, this);
    return this;
  }

  /** What the sink's last attempt took. */
  synchronized PendingOutput<R> output() {
    return requireNonNull(output);
  }

  private synchronized PendingOutput<R> startAgain() throws IOException {
    IOUtils.close(output);
    output = new PendingOutput<>(plan);
    return output;
  }

  @Override
  public synchronized void close() throws IOException {
    OPEN.remove(id);
    IOUtils.close(output);
  }

  private record Entrance<R extends ResultRow>(UUID id) implements Sink<Delivered<R>> {
    @Override
    public SinkWriter<Delivered<R>> createWriter(WriterInitContext context) throws IOException {
      @SuppressWarnings("unchecked") // The id is that of the handover that made this sink.
      PendingOutput<R> output = ((Handover<R>) requireNonNull(OPEN.get(id))).startAgain();
      return new SinkWriter<>() {
        @Override
        public void write(Delivered<R> item, SinkWriter.Context ignored) throws IOException {
          Failures.refusingForGood(() -> output.take(item));
        }

        @Override
        public void flush(boolean endOfInput) {}

        @Override
        public void close() {}
      };
    }
  }
}
