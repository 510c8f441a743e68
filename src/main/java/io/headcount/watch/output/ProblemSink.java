package io.headcount.watch.output;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.output.format.SafeCsv;
import io.headcount.rules.text.Text;
import io.headcount.runtime.files.OwnerOnly;
import io.headcount.watch.WatchProblem;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.jspecify.annotations.Nullable;

/**
 * Writes each problem at once, so at least once across restarts.
 *
 * @param file a CSV file on the task's machine to add to, or null for the console
 */
public record ProblemSink(@Nullable String file, Console console) implements Sink<ProblemLine> {

  /** A problem on one line. A Kafka record's line is its offset. */
  public static String asText(ProblemLine problem) {
    boolean wholeFile =
        WatchProblem.labelled(problem.kind()).filter(WatchProblem::isAboutWholeFile).isPresent();
    String where = problem.file() + (wholeFile ? "" : ":" + problem.line());
    return Text.printable("headcount: " + problem.kind() + ": " + where + ": " + problem.what());
  }

  @Override
  public SinkWriter<ProblemLine> createWriter(WriterInitContext context) throws IOException {
    boolean isNew = file != null && new File(file).length() == 0;
    Writer out =
        file == null
            ? Writer.nullWriter()
            : Files.newBufferedWriter(OwnerOnly.file(Path.of(file)), CREATE, APPEND);
    SafeCsv csv = new SafeCsv(SafeCsv.PROBLEM_COLUMNS, out);
    if (isNew) {
      csv.header();
      csv.flush();
    }
    return new SinkWriter<>() {
      @Override
      public void write(ProblemLine problem, SinkWriter.Context ignored) throws IOException {
        if (file == null) {
          console.show(asText(problem), false);
        } else {
          csv.row(problem.cells());
        }
        csv.flush();
      }

      @Override
      public void flush(boolean endOfInput) {}

      @Override
      public void close() throws IOException {
        out.close();
      }
    };
  }
}
