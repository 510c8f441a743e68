package io.headcount.analysis;

import io.headcount.read.format.Memo;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.group.Totals;
import io.headcount.rules.row.Groups;
import io.headcount.runtime.HeapGuard;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the groups of one result in their order, with all bands, totals and planned groups among
 * them.
 */
final class GroupOrder {
  private final Breakdown breakdown;
  private final int width;
  private final HeapGuard heap;
  private final int rowsPerGroup;
  private final int shortestTotal;
  private final @Nullable SpellingVote vote;
  private final List<Memo<Integer>> ranks;
  private final SortedMap<List<String>, GroupSums> sorted = new TreeMap<>(this::compare);

  /** {@code needsVote} is false if each group already has its commonest spelling. */
  GroupOrder(
      Breakdown breakdown,
      int rowsPerGroup,
      Map<String, GroupSums> byGroup,
      boolean needsVote,
      HeapGuard heap) {
    this.heap = heap;
    this.breakdown = breakdown;
    this.width = breakdown.splits().size() + 1;
    this.rowsPerGroup = rowsPerGroup;
    this.ranks = breakdown.splits().stream().map(split -> new Memo<>(split::rank)).toList();
    // With no departments, the first value already stands for all.
    this.shortestTotal =
        breakdown.totals() == Totals.NONE ? width : hasDepartments(byGroup.keySet()) ? 0 : 1;
    SpellingVote spellings = new SpellingVote();
    if (needsVote) {
      byGroup.forEach(
          (group, sums) -> {
            heap.check();
            spellings.add(Groups.values(group), sums.at(GroupSums.ROWS));
          });
    }
    this.vote = needsVote ? spellings : null;
    byGroup.forEach((group, sums) -> add(Groups.values(group), sums));
  }

  static boolean hasDepartments(Set<String> groups) {
    return groups.isEmpty()
        || !groups.stream().allMatch(group -> Groups.value(group, 0).equals(Groups.ALL));
  }

  static void checkSize(long groups, int rowsPerGroup, Breakdown breakdown) {
    if (groups * rowsPerGroup > Breakdown.MOST_ROWS
        && (rowsPerGroup > 1 || !breakdown.splits().isEmpty())) {
      throw Breakdown.tooManyGroups(groups, rowsPerGroup);
    }
  }

  /** The groups, each value in its commonest spelling, with the plan's groups on these days. */
  List<GroupRows.Group> with(@Nullable PlanSums plan, List<LocalDate> days) {
    if (plan != null) {
      plan.groupsOn(days).forEach(group -> add(group, GroupSums.NOBODY));
    }
    // A band that has been pooled must not show again as empty.
    if (!breakdown.sharing().pools()) {
      checkSize(leastGroupsWithAllBands(), rowsPerGroup, breakdown);
      IntStream.range(1, width).forEach(this::addEmptyBands);
    }
    List<Integer> currencies = breakdown.currencyPlaces();
    int currency = currencies.stream().reduce(0, Math::max);
    boolean hasSeveralCurrencies =
        currency > 0
            && sorted.keySet().stream()
                    .filter(group -> group.size() > currency)
                    .map(group -> currencies.stream().map(group::get).toList())
                    .distinct()
                    .count()
                > 1;
    List<GroupRows.Group> groups = new ArrayList<>();
    sorted.forEach(
        (own, sums) -> {
          heap.check();
          Stream<String> marks = Stream.generate(breakdown.totals()::mark);
          List<String> values = Stream.concat(own.stream(), marks).limit(width).toList();
          boolean mixesCurrencies =
              own.size() > currency
                  ? currencies.stream().map(own::get).anyMatch(Groups.OTHER::equals)
                  : hasSeveralCurrencies || (currency > 0 && breakdown.sharing().pools());
          groups.add(new GroupRows.Group(values, own.size(), sums, plan, mixesCurrencies));
        });
    if (breakdown.totals() == Totals.AMONG_ROWS
        && groups.stream().map(GroupRows.Group::values).distinct().count() < groups.size()) {
      String message =
          "A group is itself called %s, so it cannot be told from a total. Rename it, or leave %s out.";
      throw new Refusal(words -> message.formatted(Groups.ALL, words.of(Setting.TOTALS)));
    }
    return groups;
  }

  /** Lets a result that is too large be refused before its rows are made. */
  private long leastGroupsWithAllBands() {
    List<Integer> bands =
        Stream.concat(Stream.of(0), breakdown.splits().stream().map(split -> split.bands().size()))
            .toList();
    int[] unbanded = IntStream.range(0, width).filter(at -> bands.get(at) == 0).toArray();
    long groups =
        sorted.keySet().stream()
            .filter(group -> unbanded.length < width && group.size() == width)
            .map(group -> IntStream.of(unbanded).mapToObj(group::get).toList())
            .distinct()
            .count();
    for (int at = 1; at < width && groups <= Breakdown.MOST_ROWS; at++) {
      groups *= Math.max(1, bands.get(at));
    }
    return groups;
  }

  private void addEmptyBands(int at) {
    List<String> bands = breakdown.splits().get(at - 1).bands();
    List<List<String>> known = bands.isEmpty() ? List.of() : List.copyOf(sorted.keySet());
    for (List<String> group : known) {
      for (String band : group.size() == width ? bands : List.<String>of()) {
        List<String> other = new ArrayList<>(group);
        other.set(at, band);
        add(other, GroupSums.NOBODY);
      }
    }
  }

  private void add(List<String> own, GroupSums sums) {
    heap.check();
    List<String> values = vote == null ? own : vote.spell(own);
    for (int leading = values.size(); leading >= shortestTotal; leading--) {
      sorted.merge(
          values.subList(0, leading),
          leading == width ? sums : sums.keeping(leading),
          GroupSums::plus);
    }
    checkSize(sorted.size() / (width + 1 - shortestTotal), rowsPerGroup, breakdown);
  }

  /** Bands keep their order, a pool comes last, and a total follows the rows that it adds up. */
  private int compare(List<String> one, List<String> other) {
    for (int at = 0; at < Math.min(one.size(), other.size()); at++) {
      int order = one.get(at).compareTo(other.get(at));
      if (order != 0) {
        int byRank = Integer.compare(rank(at, one.get(at)), rank(at, other.get(at)));
        return byRank == 0 ? order : byRank;
      }
    }
    return Integer.compare(other.size(), one.size());
  }

  private int rank(int at, String value) {
    if (breakdown.sharing().pools() && value.equals(Groups.OTHER)) {
      return Integer.MAX_VALUE;
    }
    return at == 0 ? 0 : ranks.get(at - 1).of(value);
  }
}
