package io.headcount.read.json;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of a JSON table, each as the text that {@link JsonRecord} reads. */
interface RecordTexts extends Closeable {

  /** The next record, or null after the last. */
  @Nullable String next() throws IOException;

  /** The number by which messages name the latest record. */
  long number();

  /** The line of the file that has been reached. */
  long line();

  /** Throws a refusal if the file is at fault. Otherwise returns the failure, for a retry. */
  IOException explain(IOException failure);
}
