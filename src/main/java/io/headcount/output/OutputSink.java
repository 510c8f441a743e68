package io.headcount.output;

import io.headcount.question.ResultRow;
import io.headcount.runtime.Failures;
import java.io.IOException;
import java.io.Serializable;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.slf4j.LoggerFactory;

/**
 * Writes a job's answer to a {@link PendingOutput}. It must have a parallelism of 1.
 *
 * @param isDetached whether the task publishes and closes the output, because no client waits
 */
record OutputSink<R extends ResultRow>(Opener<R> opener, boolean isDetached)
    implements Sink<Delivered<R>> {

  /** Gives each attempt of the task an empty output. */
  interface Opener<R extends ResultRow> extends Serializable {
    PendingOutput<R> open() throws IOException;
  }

  @Override
  public SinkWriter<Delivered<R>> createWriter(WriterInitContext context) throws IOException {
    PendingOutput<R> output = opener.open();
    return new SinkWriter<>() {
      @Override
      public void write(Delivered<R> item, SinkWriter.Context ignored) throws IOException {
        Failures.refusingForGood(() -> output.take(item));
      }

      @Override
      public void flush(boolean endOfInput) throws IOException {
        if (endOfInput && isDetached) {
          Failures.refusingForGood(() -> publish(output));
        }
      }

      @Override
      public void close() throws IOException {
        if (isDetached) {
          output.close();
        }
      }
    };
  }

  private static void publish(PendingOutput<?> output) throws IOException {
    try (Published published = output.publish()) {
      String summary = published.summary().asText();
      LoggerFactory.getLogger(OutputSink.class).info("headcount summary:\n{}", summary);
    }
  }
}
