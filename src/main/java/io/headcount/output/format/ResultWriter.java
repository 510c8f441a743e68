package io.headcount.output.format;

import io.headcount.diagnostics.Notes;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.question.ResultRow;
import io.headcount.rules.group.Totals;
import java.io.IOException;

/** Writes a result in one format. A user's text must never act as a formula or as markup. */
public interface ResultWriter<R extends ResultRow> {

  void row(R row) throws IOException;

  /** Takes a total of {@link Totals#APART}, which only the formats meant for people show. */
  default void total(R row) throws IOException {}

  /** Takes a problem, which most formats leave out. */
  default void problem(ProblemLine problem) {}

  /** Completes and flushes the output, and leaves it open. */
  void finish(Notes notes) throws IOException;
}
