package io.headcount.read.format;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a file, top to bottom, title and header included. */
public interface TableReader extends Closeable {

  /** Returns the next row, or null after the last. Refuses a file that cannot be read further. */
  @Nullable Cells next() throws IOException;

  @Override
  default void close() throws IOException {}
}
