package io.headcount.read.format;

import java.io.IOException;
import java.io.Serializable;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One way to read a file as a table: with a certain separator, say, or a certain sheet. */
public interface TableFile extends Serializable {

  /** A generous guess of how much a compressed file grows. */
  int INFLATION = 10;

  /** One of several tables that a file can hold side by side, such as a sheet. */
  record Part(String name, boolean visible, @Nullable Paging paging) {
    public Part(String name, boolean visible) {
      this(name, visible, null);
    }
  }

  InputFile file();

  TableReader open() throws IOException;

  /** Opens one of the slices that {@link #slice} cuts. */
  default TableReader open(Slice slice) throws IOException {
    return open();
  }

  /** Cuts slices of about this many bytes for parallel tasks, and emits each once it is known. */
  default void slice(long bytes, Consumer<Slice> out) throws IOException {
    out.accept(Slice.allOf(file()));
  }

  /** The table's name in messages. */
  default String name() {
    return file().name();
  }

  /** What {@link Cells#line} counts, as messages word it. */
  default String unit() {
    return "line";
  }

  default Optional<Part> part() {
    return Optional.empty();
  }

  /** True if the first row is sure to be the header, as the keys of JSON objects are. */
  default boolean namesItsColumns() {
    return false;
  }

  /** Estimates how many bytes the table would take as plain text. */
  default long textBytes() {
    return file().size() * (file().isCompressed() ? INFLATION : 1);
  }
}
