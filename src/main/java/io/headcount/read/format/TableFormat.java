package io.headcount.read.format;

import java.io.IOException;
import java.util.List;

/** A kind of file. It turns bytes into cells, and knows nothing of what columns mean. */
public interface TableFormat {

  /** Whether the file's name or its first bytes say that it is of this kind. */
  boolean recognises(InputFile file) throws IOException;

  /** Lists every way in which the file might be read as a table. Refuses a damaged file. */
  List<TableFile> tables(InputFile file, String encoding) throws IOException;
}
