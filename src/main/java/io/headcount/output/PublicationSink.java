package io.headcount.output;

import io.headcount.flow.Failures;
import io.headcount.result.Outcome;
import io.headcount.result.Summary;
import io.headcount.rules.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.slf4j.LoggerFactory;

/** Publishes from a task, for a job whose client does not wait. It must have a parallelism of 1. */
public record PublicationSink(OutputPlan plan) implements Sink<Outcome> {

  @Override
  public SinkWriter<Outcome> createWriter(WriterInitContext context) throws IOException {
    Publication publication = new Publication(plan);
    return new SinkWriter<>() {
      @Override
      public void write(Outcome outcome, SinkWriter.Context ignored) throws IOException {
        try {
          publication.take(outcome);
        } catch (Refusal refusal) {
          throw Failures.withoutRestart(refusal);
        }
      }

      @Override
      public void flush(boolean endOfInput) throws IOException {
        try {
          if (endOfInput) {
            Summary summary = publication.publish(OutputStream.nullOutputStream());
            LoggerFactory.getLogger(PublicationSink.class)
                .info("headcount summary:\n{}", summary.asText());
          }
        } catch (Refusal refusal) {
          throw Failures.withoutRestart(refusal);
        }
      }

      @Override
      public void close() throws IOException {
        publication.close();
      }
    };
  }
}
