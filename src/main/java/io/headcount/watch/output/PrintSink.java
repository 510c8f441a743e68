package io.headcount.watch.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import io.headcount.watch.count.CountUpdate;
import java.io.PrintStream;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;

/** Prints counts on the standard output of the process that runs it. */
public record PrintSink() implements Sink<CountUpdate> {

  @Override
  public SinkWriter<CountUpdate> createWriter(WriterInitContext context) {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    return new SinkWriter<>() {
      @Override
      public void write(CountUpdate count, SinkWriter.Context ignored) {
        out.print(count.asRecord() + "\n");
        if (out.checkError()) {
          throw Failures.withoutRestart(new Refusal("Standard output was closed."));
        }
      }

      @Override
      public void flush(boolean endOfInput) {}

      @Override
      public void close() {}
    };
  }
}
