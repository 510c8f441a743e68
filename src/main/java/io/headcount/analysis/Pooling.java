package io.headcount.analysis;

import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.row.Groups;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Finds the groups that --min-group pools. It goes through a group's values from left to right.
 * Among those under one leading part, the small ones become one {@code (other)}. While that is
 * small too, the smallest of the rest joins it, so that no subtraction gives a small group away.
 */
final class Pooling {
  private static final String OTHER = Groups.key(Groups.OTHER);

  /**
   * What decides whether a group is small.
   *
   * @param people its head count on each day that the result shows
   * @param behindMeasures see {@link MeasureSums#rowsBehind}
   * @param hasOtherFigures whether it has movements or amounts, which are also about people
   */
  record Size(long[] people, long[] behindMeasures, boolean hasOtherFigures) {
    static final Size NOBODY = new Size(new long[0], new long[0], false);

    Size plus(Size other) {
      return new Size(
          GroupSums.add(people, other.people),
          GroupSums.add(behindMeasures, other.behindMeasures),
          hasOtherFigures || other.hasOtherFigures);
    }

    boolean isEmpty() {
      return !reaches(1) && !hasOtherFigures;
    }

    boolean reaches(int least) {
      return LongStream.of(people).anyMatch(count -> count >= least);
    }

    boolean isSmallFor(Sharing sharing) {
      return LongStream.of(people).anyMatch(sharing::isSmall)
          || LongStream.of(behindMeasures).anyMatch(sharing::isSmall)
          || (hasOtherFigures && !reaches(sharing.minGroup()));
    }
  }

  private record Group(List<String> keys, Size size) {}

  private final Sharing sharing;
  private final int width;

  /** The keys of each pooled value, after those of the values before it as they are shown. */
  private final Set<List<String>> pooled = new HashSet<>();

  /** {@code sizes} has each group, see {@link Groups}. */
  Pooling(Breakdown breakdown, Map<String, Size> sizes) {
    this.sharing = breakdown.sharing();
    this.width = breakdown.splits().size() + 1;
    List<Group> groups = new ArrayList<>();
    sizes.forEach((group, size) -> groups.add(new Group(PlanSums.key(Groups.values(group)), size)));
    pool(List.of(), groups);
  }

  /** A group as it is shown. */
  String of(String group) {
    return Groups.of(of(Groups.values(group)));
  }

  /** The values of a group, or its leading ones, as they are shown. */
  List<String> of(List<String> values) {
    List<String> shown = new ArrayList<>();
    List<String> leading = List.of();
    for (String value : values.subList(0, Math.min(width, values.size()))) {
      boolean isPooled = pooled.contains(with(leading, Groups.key(value)));
      shown.add(isPooled ? Groups.OTHER : value);
      leading = with(leading, isPooled ? OTHER : Groups.key(value));
    }
    return shown;
  }

  private void pool(List<String> leading, List<Group> groups) {
    int at = leading.size();
    Map<String, Size> sizes = new HashMap<>();
    groups.forEach(group -> sizes.merge(group.keys().get(at), group.size(), Size::plus));
    Predicate<Map.Entry<String, Size>> mustJoin =
        value -> value.getKey().equals(OTHER) || value.getValue().isSmallFor(sharing);
    Comparator<Map.Entry<String, Size>> smallestFirst =
        Comparator.<Map.Entry<String, Size>, Boolean>comparing(value -> !mustJoin.test(value))
            .thenComparingLong(value -> LongStream.of(value.getValue().people()).sum())
            .thenComparing(Map.Entry::getKey);
    Size pool = Size.NOBODY;
    Set<String> joined = new HashSet<>();
    for (Map.Entry<String, Size> value : sizes.entrySet().stream().sorted(smallestFirst).toList()) {
      if (mustJoin.test(value) || pool.isSmallFor(sharing)) {
        pool = pool.plus(value.getValue());
        joined.add(value.getKey());
        pooled.add(with(leading, value.getKey()));
      }
    }
    if (at + 1 < width) {
      groups.stream()
          .collect(
              Collectors.groupingBy(
                  group -> joined.contains(group.keys().get(at)) ? OTHER : group.keys().get(at)))
          .forEach((value, under) -> pool(with(leading, value), under));
    }
  }

  private static List<String> with(List<String> leading, String last) {
    List<String> all = new ArrayList<>(leading);
    all.add(last);
    return all;
  }
}
