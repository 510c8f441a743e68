package io.headcount.diagnostics;

import io.headcount.rules.ProblemKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The earliest problems of each kind, whatever order they are offered in. */
final class Examples {
  private static final int EXAMPLES = 5;

  /** Each distinct answer becomes a choice for the user, so more problems with one are kept. */
  private static final int ANSWERS = 60;

  private static final Comparator<Problem> ORDER =
      Comparator.comparingLong(Problem::position).thenComparing(Problem::detail);

  private record Category(ProblemKind kind, boolean hasAnswer) {}

  private final Map<Category, List<Problem>> kept = new HashMap<>();

  void offer(Problem problem) {
    boolean hasAnswer = !problem.answer().isEmpty();
    List<Problem> few =
        kept.computeIfAbsent(new Category(problem.kind(), hasAnswer), none -> new ArrayList<>());
    int most = hasAnswer ? ANSWERS : EXAMPLES;
    if (few.size() >= most && few.get(most - 1).position() < problem.position()) {
      return;
    }
    few.add(problem);
    few.sort(ORDER);
    Set<String> answers = new HashSet<>();
    few.removeIf(later -> hasAnswer && !answers.add(later.answer()));
    few.subList(Math.min(most, few.size()), few.size()).clear();
  }

  List<Problem> of(ProblemKind kind) {
    return Stream.of(true, false)
        .flatMap(hasAnswer -> kept.getOrDefault(new Category(kind, hasAnswer), List.of()).stream())
        .sorted(ORDER)
        .toList();
  }

  List<Problem> drain() {
    List<Problem> all = kept.values().stream().flatMap(List::stream).toList();
    kept.clear();
    return all;
  }
}
