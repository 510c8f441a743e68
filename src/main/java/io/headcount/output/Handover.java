package io.headcount.output;

import static java.util.Objects.requireNonNull;

import io.headcount.output.format.OutputPlan;
import io.headcount.question.ResultRow;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.apache.flink.api.connector.sink2.Sink;
import org.jspecify.annotations.Nullable;

/**
 * Passes a local job's answer to its client within the process. Flink's collecting sink would open
 * a port, from which any user of the machine could read the answer.
 */
final class Handover<R extends ResultRow> implements Closeable {

  private static final Map<UUID, Handover<?>> OPEN = new ConcurrentHashMap<>();

  private final UUID id = UUID.randomUUID();
  private final OutputPlan<R> plan;
  private @Nullable PendingOutput<R> output;

  Handover(OutputPlan<R> plan) {
    this.plan = plan;
  }

  Sink<Delivered<R>> sink() {
    UUID key = id; // The sink is serialized, so it must not capture this object.
    return new OutputSink<>(() -> Handover.<R>find(key).startAgain(), false);
  }

  @SuppressWarnings("unchecked") // A sink only looks for the handover that made it.
  private static <R extends ResultRow> Handover<R> find(UUID id) {
    return (Handover<R>) requireNonNull(OPEN.get(id));
  }

  /** Registers this handover, so that its sink can find it until it is closed. */
  Handover<R> open() {
    OPEN.put(id, this);
    return this;
  }

  /** Returns what the sink received in its last attempt. */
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
}
