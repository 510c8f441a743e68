package io.headcount.read.format;

import io.headcount.rules.Refusal;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a file, top to bottom, title and header included. */
public interface TableReader extends Closeable {

  /**
   * The next row, or null after the last.
   *
   * @throws Refusal if the file cannot be read past this point
   */
  @Nullable Cells next() throws IOException;

  @Override
  default void close() throws IOException {}
}
