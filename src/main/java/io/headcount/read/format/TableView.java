package io.headcount.read.format;

import java.util.Optional;

/** A table that changes the rows of another, but keeps its file, its name and its traits. */
public interface TableView extends TableFile {

  TableFile table();

  @Override
  default InputFile file() {
    return table().file();
  }

  @Override
  default String name() {
    return table().name();
  }

  @Override
  default String unit() {
    return table().unit();
  }

  @Override
  default Optional<Part> part() {
    return table().part();
  }

  @Override
  default boolean namesItsColumns() {
    return table().namesItsColumns();
  }

  @Override
  default long textBytes() {
    return table().textBytes();
  }
}
