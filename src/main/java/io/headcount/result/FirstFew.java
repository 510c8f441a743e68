package io.headcount.result;

import io.headcount.rules.ProblemKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The earliest problems of each kind, whatever order they are offered in. */
public final class FirstFew {

  private static final int PER_KIND = 5;

  private final Map<ProblemKind, List<Problem>> kept = new EnumMap<>(ProblemKind.class);

  public void offer(Problem problem) {
    List<Problem> few = kept.computeIfAbsent(problem.kind(), kind -> new ArrayList<>());
    if (few.size() == PER_KIND && few.get(PER_KIND - 1).position() < problem.position()) {
      return;
    }
    few.add(problem);
    few.sort(Comparator.comparingLong(Problem::position));
    if (problem.kind() == ProblemKind.UNCLEAR_STATUS) {
      // The user must decide on each value, so five values say more than one value five times.
      Set<String> values = new HashSet<>();
      few.removeIf(earlier -> !values.add(earlier.detail()));
    }
    if (few.size() > PER_KIND) {
      few.remove(PER_KIND);
    }
  }

  public List<Problem> of(ProblemKind kind) {
    return kept.getOrDefault(kind, List.of());
  }

  void drainTo(Consumer<Finding> out) {
    kept.values().forEach(few -> few.forEach(out));
    kept.clear();
  }
}
