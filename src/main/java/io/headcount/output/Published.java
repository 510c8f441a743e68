package io.headcount.output;

import io.headcount.diagnostics.Summary;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A job's answer whose files have been written. It holds the result if that goes to no file. */
public final class Published implements Closeable {

  private final Summary summary;
  private final @Nullable Spool forStandardOutput;

  Published(Summary summary, @Nullable Spool forStandardOutput) {
    this.summary = summary;
    this.forStandardOutput = forStandardOutput;
  }

  public Summary summary() {
    return summary;
  }

  /** Writes the result in its format, or nothing if it has gone to files. */
  public void writeTo(OutputStream out) throws IOException {
    if (forStandardOutput != null) {
      forStandardOutput.copyTo(out);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(forStandardOutput);
  }
}
