package io.headcount.read.workbook;

import io.headcount.read.format.TableFile;
import java.util.Optional;

/** One sheet of a workbook. */
public interface WorkbookSheet extends TableFile {

  String sheet();

  boolean visible();

  @Override
  default Optional<Part> part() {
    return Optional.of(new Part(sheet(), visible()));
  }

  @Override
  default String name() {
    return file().name() + " [" + sheet() + "]";
  }
}
