package io.headcount.question;

import io.headcount.rules.Breakdown;
import io.headcount.rules.Groups;
import io.headcount.rules.Refusal;
import io.headcount.rules.Remedy;
import io.headcount.rules.Setting;
import io.headcount.rules.SpellingVote;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gathers the sums of every group, for a result whose rows go by group. */
abstract class GroupRows<R> implements Conclusion.Assembly<GroupSums, R> {

  /** A total follows the rows that it adds up. */
  private static final String AFTER_ALL = "\uFFFF";

  final Breakdown breakdown;

  private final int periods;
  private final Map<String, GroupSums> byGroup = new HashMap<>();

  GroupRows(Breakdown breakdown, int periods) {
    this.breakdown = breakdown;
    this.periods = periods;
  }

  static List<Column> columns(Breakdown breakdown) {
    return Stream.concat(Stream.of("dept"), breakdown.per().stream()).map(Column::text).toList();
  }

  @Override
  public void add(GroupSums part, Consumer<R> out) {
    byGroup.put(
        part.group(),
        byGroup.getOrDefault(part.group(), GroupSums.of(part.group(), new long[0])).plus(part));
    if ((long) byGroup.size() * periods > Breakdown.MOST_ROWS
        && (periods > 1 || !breakdown.per().isEmpty())) {
      throw Breakdown.tooManyGroups(byGroup.size(), periods);
    }
  }

  /** The groups in order, each value in its commonest spelling, with any totals among them. */
  final Map<List<String>, GroupSums> groups() {
    SortedMap<String, GroupSums> sorted = new TreeMap<>();
    SpellingVote vote = new SpellingVote();
    // A department alone has had its vote, where it was counted.
    boolean sharesValues = !breakdown.per().isEmpty();
    if (sharesValues) {
      byGroup.forEach((group, sums) -> vote.add(Groups.values(group), sums.sums()[GroupSums.ROWS]));
    }
    // With no departments, the first value already stands for all.
    int firstToTotal =
        byGroup.keySet().stream().allMatch(group -> Groups.values(group).get(0).equals(Groups.ALL))
            ? 1
            : 0;
    byGroup.forEach(
        (group, sums) -> {
          List<String> own = Groups.values(group);
          List<String> values = new ArrayList<>(sharesValues ? vote.spell(own) : own);
          sorted.merge(Groups.of(values), sums, GroupSums::plus);
          for (int at = values.size() - 1; breakdown.totals() && at >= firstToTotal; at--) {
            values.set(at, AFTER_ALL);
            sorted.merge(Groups.of(values), sums.keeping(at), GroupSums::plus);
          }
        });
    Map<List<String>, GroupSums> groups = new LinkedHashMap<>();
    sorted.forEach(
        (group, sums) -> {
          if (groups.put(Groups.values(group.replace(AFTER_ALL, Groups.ALL)), sums) != null) {
            throw new Refusal(
                Remedy.of(
                    "A group is itself called "
                        + Groups.ALL
                        + ", so it cannot be told from a total. Rename it, or leave %s out.",
                    Setting.TOTALS.bare()));
          }
        });
    return groups;
  }
}
