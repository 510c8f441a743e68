package io.headcount.analysis;

import static java.util.Objects.requireNonNull;

import io.headcount.batch.EmployeeRow;
import io.headcount.diagnostics.Audit;
import io.headcount.rules.PlanCovers;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.history.Fate;
import io.headcount.rules.history.SettledRow;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Retirement;
import io.headcount.rules.time.Days;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * How many of each group's people a filter keeps and drops, on each day that is set against a plan.
 * A plan for everybody fits a group only if the filter keeps all of them.
 */
final class FilterShares implements Serializable {

  /** Begins the name under which a group's shares travel beside its sums. No group holds it. */
  private static final String MARK = "\uFFFF";

  /** For each group, those kept and those dropped on each day in turn. */
  private final Map<String, long[]> byGroup = new HashMap<>();

  /** Counts nothing unless there is a plan that may be for more people than are counted. */
  static Aggregator aggregator(CountRules rules, List<LocalDate> planDays) {
    Plan plan = rules.breakdown().plan();
    return plan == null
            || (plan.covers() == PlanCovers.FILTERED && !rules.breakdown().sharing().isSplit())
        ? Aggregator.NONE
        : new Counter(rules, planDays.stream().mapToInt(Days::of).toArray());
  }

  /** Returns false for a part that is a group's own sums. */
  boolean take(GroupSums part) {
    if (part.group().startsWith(MARK)) {
      byGroup.put(part.group().substring(MARK.length()), part.sums());
    }
    return part.group().startsWith(MARK);
  }

  /**
   * The shares as one file of --split-by sees them, whose filter also drops the people of all other
   * files.
   *
   * @param isPlanSplit whether the plan has the column of --split-by, and so is for that file alone
   * @param shown gives a group's values as they are shown
   */
  FilterShares ofFile(
      Breakdown ofJob, String file, boolean isPlanSplit, UnaryOperator<List<String>> shown) {
    boolean isForFiltered = requireNonNull(ofJob.plan()).covers() == PlanCovers.FILTERED;
    FilterShares own = new FilterShares();
    byGroup.forEach(
        (group, shares) -> {
          boolean isOwn = Audit.keyOf(ofJob.fileOf(group)).equals(file);
          long[] seen = new long[shares.length];
          for (int day = 0; (isOwn || !isPlanSplit) && day < shares.length / 2; day++) {
            seen[2 * day + 1] = isForFiltered ? 0 : dropped(shares, day);
            seen[2 * day + (isOwn ? 0 : 1)] += kept(shares, day);
          }
          own.byGroup.merge(
              Groups.of(shown.apply(Groups.values(ofJob.shown(group)))), seen, GroupSums::add);
        });
    return own;
  }

  boolean dropsSomebody() {
    return byGroup.values().stream()
        .anyMatch(
            shares ->
                IntStream.range(0, shares.length / 2).anyMatch(day -> dropped(shares, day) > 0));
  }

  /** The shares of the groups that have these many leading values in common, by their keys. */
  Map<List<String>, long[]> byLeading(int values) {
    Map<List<String>, long[]> all = new HashMap<>();
    byGroup.forEach(
        (group, shares) ->
            all.merge(
                PlanSums.key(Groups.values(group).subList(0, values)), shares, GroupSums::add));
    return all;
  }

  static long kept(long[] shares, int day) {
    return shares[2 * day];
  }

  static long dropped(long[] shares, int day) {
    return shares[2 * day + 1];
  }

  private static final class Counter implements Aggregator {
    private final CountRules rules;
    private final int[] days;
    private long[] changes;
    private String group = "";

    Counter(CountRules rules, int[] days) {
      this.rules = rules;
      this.days = days;
      this.changes = new long[2 * days.length + 2];
    }

    @Override
    public void add(
        EmployeeRow employee, Retirement retirement, Fate fate, long left, SideOutputs out) {
      SettledRow row = employee.settled();
      int first = firstFrom(row.stint().start());
      int after = firstFrom(row.stint().lastDay(retirement, rules.endDate()) + 1);
      if (first < after
          && (row.kind() == SettledRow.Kind.HOLDS || row.kind() == SettledRow.Kind.SECOND_JOB)) {
        changes[2 * first + (row.wanted() ? 0 : 1)]++;
        changes[2 * after + (row.wanted() ? 0 : 1)]--;
      }
      group = employee.group();
    }

    @Override
    public void endGroup(Optional<String> name, SideOutputs out) {
      for (int at = 2; at < changes.length; at++) {
        changes[at] += changes[at - 2];
      }
      out.output(
          GroupSums.TAG, GroupSums.of(MARK + group, Arrays.copyOf(changes, 2 * days.length)));
      changes = new long[changes.length];
    }

    private int firstFrom(int day) {
      int found = Arrays.binarySearch(days, day);
      return found >= 0 ? found : -found - 1;
    }
  }
}
