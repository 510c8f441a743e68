package io.headcount.analysis.trend;

import io.headcount.analysis.GroupRows;
import io.headcount.rules.group.Split;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Ids;
import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the splits by a column that only leavers have, such as the reason for leaving. A row of
 * such a split holds leavers without those who stayed beside them, so it has no base for a rate.
 */
final class LeaverColumns {

  private LeaverColumns() {}

  /** Returns their headings. */
  static List<String> among(List<Split> splits, List<GroupRows.Group> groups) {
    return IntStream.range(0, splits.size())
        .filter(
            at ->
                isOne(
                    splits.get(at),
                    valuesOf(TrendSum.LEAVERS, at + 1, groups),
                    valuesOf(TrendSum.STAYERS, at + 1, groups)))
        .mapToObj(at -> splits.get(at).heading())
        .toList();
  }

  /**
   * In a small team, leavers and stayers differ in any column by chance. So the column must be
   * empty for all who stay, or be named for leaving or for a status.
   */
  private static boolean isOne(Split split, Set<String> ofLeavers, Set<String> ofStayers) {
    Set<Words> name = Words.within(split.column());
    boolean isOfLeaving =
        name.contains(Words.SPEAKS_OF_LEAVING) && !name.contains(Words.SOMETHING_ELSE);
    if (isOfLeaving && name.contains(Words.SPEAKS_OF_A_REASON)) {
      return true;
    }
    ofLeavers.remove(Groups.NONE);
    return !ofLeavers.isEmpty()
        && Collections.disjoint(ofLeavers, ofStayers)
        && (ofStayers.equals(Set.of(Groups.NONE))
            || isOfLeaving
            || Words.ofName(split.column()).contains(Words.STATUS));
  }

  private static Set<String> valuesOf(int people, int value, List<GroupRows.Group> groups) {
    return groups.stream()
        .filter(group -> group.leading() > value && group.sums().at(people) > 0)
        .map(group -> group.values().get(value))
        .map(text -> Ids.isMissing(text) ? Groups.NONE : text)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
