package io.headcount.watch.output;

import io.headcount.watch.count.CountUpdate;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;

/** Shows each count as a line. */
public record PrintSink(Console console) implements Sink<CountUpdate> {
  @Override
  public SinkWriter<CountUpdate> createWriter(WriterInitContext context) {
    return new SinkWriter<>() {
      @Override
      public void write(CountUpdate count, SinkWriter.Context ignored) {
        console.show(count.asRecord(), true);
      }

      @Override
      public void flush(boolean endOfInput) {}

      @Override
      public void close() {}
    };
  }
}
