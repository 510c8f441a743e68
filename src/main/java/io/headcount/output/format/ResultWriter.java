package io.headcount.output.format;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Totals;
import java.io.IOException;

/** Writes a result in one format. Users' text must stay text in it. */
public interface ResultWriter<R extends ResultRow> {

  void row(R row) throws IOException;

  /** A row of {@link Totals#APART}, for a format that people look at. */
  default void total(R row) throws IOException {}

  /** For a format that carries the problems too. */
  default void problem(ProblemLine problem) {}

  /** Completes and flushes the output, and leaves it open. */
  void finish(Summary summary) throws IOException;
}
