package io.headcount.result;

import io.headcount.rules.ProblemKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Gathers one step's figures and problems, and sends them on as few findings. */
public final class Ledger {

  private final boolean listEveryProblem;
  private final FirstFew firstFew = new FirstFew();
  private final List<Finding> waiting = new ArrayList<>();
  private final long[] figures = new long[Figure.values().length];
  private final long[] problems = new long[ProblemKind.values().length];

  /** Unless every problem is to be listed, all are counted but only the first few are sent. */
  public Ledger(boolean listEveryProblem) {
    this.listEveryProblem = listEveryProblem;
  }

  public void count(Figure figure) {
    figures[figure.ordinal()]++;
  }

  public void report(Problem problem) {
    problems[problem.kind().ordinal()]++;
    if (listEveryProblem) {
      waiting.add(problem);
    } else {
      firstFew.offer(problem);
    }
  }

  public void note(Finding finding) {
    waiting.add(finding);
  }

  /** Sends what would otherwise pile up. Cheap enough to call often. */
  public void sendWaiting(Consumer<Finding> out) {
    waiting.forEach(out);
    waiting.clear();
  }

  /** Sends everything and starts again from zero. */
  public void flush(Consumer<Finding> out) {
    sendWaiting(out);
    firstFew.drainTo(out);
    out.accept(new Tally(figures.clone(), problems.clone()));
    Arrays.fill(figures, 0);
    Arrays.fill(problems, 0);
  }
}
