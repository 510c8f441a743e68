package io.headcount.read.parquet;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import java.io.IOException;
import java.util.List;

/** Recognises Apache Parquet files, each of which is one table. */
public final class ParquetFormat implements TableFormat {

  /** Checks the content too, since Hive's files have no extension, but loads no Parquet class. */
  @Override
  public boolean recognises(InputFile file) {
    return file.hasExtension("parquet", "parq") || Envelope.hasMarks(file);
  }

  @Override
  public List<TableFile> tables(InputFile file, String encoding) throws IOException {
    ManagedTables.checkOutside(file);
    return List.of(ParquetTable.of(file));
  }
}
