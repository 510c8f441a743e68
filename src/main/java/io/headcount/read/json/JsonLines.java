package io.headcount.read.json;

import io.headcount.read.format.Limits;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TextFile;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads the lines that are not blank. Unlike BufferedReader, it limits their length. */
final class JsonLines implements RecordTexts {

  private final TextFile text;
  private final Reader in;
  private final char[] buffer = new char[8192];
  private int at;
  private int count;
  private long number;

  JsonLines(TextFile text) throws IOException {
    this.text = text;
    this.in = text.open(Slice.allOf(text.file()));
  }

  @Override
  public @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    while (at < count || fill()) {
      int from = at;
      while (at < count && buffer[at] != '\n') {
        at++;
      }
      if (line.append(buffer, from, at - from).length() > Limits.ROW_CHARS) {
        throw Limits.rowTooLarge(text.file().name(), number + 1);
      }
      if (at < count) {
        at++;
        number++;
        String trimmed = Text.trim(line.toString());
        if (!trimmed.isEmpty()) {
          return trimmed;
        }
        line.setLength(0);
      }
    }
    return null;
  }

  @Override
  public long number() {
    return number;
  }

  @Override
  public long line() {
    return number;
  }

  @Override
  public IOException explain(IOException failure) {
    return text.explain(failure, number + 1);
  }

  private boolean fill() throws IOException {
    at = 0;
    count = in.read(buffer);
    return count > 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
