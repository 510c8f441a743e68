package io.headcount.output;

import io.headcount.output.format.OutputPlan;
import io.headcount.question.ResultRow;
import io.headcount.runtime.Failures;
import java.io.IOException;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.slf4j.LoggerFactory;

/** Publishes from a task, for a job whose client does not wait. It must have a parallelism of 1. */
record OutputSink<R extends ResultRow>(OutputPlan<R> plan) implements Sink<Delivered<R>> {

  @Override
  public SinkWriter<Delivered<R>> createWriter(WriterInitContext context) throws IOException {
    PendingOutput<R> output = new PendingOutput<>(plan);
    return new SinkWriter<>() {
      @Override
      public void write(Delivered<R> item, SinkWriter.Context ignored) throws IOException {
        Failures.refusingForGood(() -> output.take(item));
      }

      @Override
      public void flush(boolean endOfInput) throws IOException {
        if (endOfInput) {
          Failures.refusingForGood(
              () -> {
                try (Published published = output.publish()) {
                  LoggerFactory.getLogger(OutputSink.class)
                      .info("headcount summary:\n{}", published.summary().asText());
                }
              });
        }
      }

      @Override
      public void close() throws IOException {
        output.close();
      }
    };
  }
}
