package io.headcount.count;

import io.headcount.result.Figure;
import io.headcount.result.Tally;
import io.headcount.rules.ProblemKind;
import java.util.Arrays;

/** All tallies of a job, added up. */
final class Sums {

  private final long[] figures = new long[Figure.values().length];
  private final long[] problems = new long[ProblemKind.values().length];

  void add(Tally tally) {
    Arrays.setAll(figures, i -> figures[i] + tally.figures()[i]);
    Arrays.setAll(problems, i -> problems[i] + tally.problems()[i]);
  }

  void add(Figure figure) {
    figures[figure.ordinal()]++;
  }

  void add(ProblemKind kind) {
    problems[kind.ordinal()]++;
  }

  long of(Figure figure) {
    return figures[figure.ordinal()];
  }

  long of(ProblemKind kind) {
    return problems[kind.ordinal()];
  }

  long distinctRetireIds() {
    return of(Figure.RETIRE_IDS) - of(ProblemKind.REPEATED_RETIRE_ID);
  }
}
