package io.headcount.output;

import io.headcount.result.ProblemLine;
import io.headcount.result.ResultRow;
import io.headcount.result.Summary;
import java.io.IOException;

/** Writes a result in one format. Users' text must stay text in it. */
interface ResultWriter {

  void row(ResultRow row) throws IOException;

  /** For a format that carries the problems too. */
  default void problem(ProblemLine problem) {}

  /** Completes and flushes the output, and leaves it open. */
  void finish(Summary summary) throws IOException;
}
