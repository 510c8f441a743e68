package io.headcount.output.report;

import io.headcount.analysis.Column;
import io.headcount.analysis.GroupSums;
import io.headcount.analysis.trend.CountWithPast;
import io.headcount.analysis.trend.GroupHistory;
import io.headcount.analysis.trend.Trend;
import io.headcount.question.Transfers;
import io.headcount.question.TrendRow;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Split;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a report knows: the sums of every group in every period.
 *
 * @param dimensions what the reader can choose by, in the order of a group's values
 * @param planDepth by how many of a group's leading values the plan is set
 */
record ReportData(
    List<Dimension> dimensions,
    List<Period> periods,
    List<Group> groups,
    List<Measure> measures,
    int planDepth) {

  /**
   * The department, or a --per column. The page's scripts read the components by name.
   *
   * @param key its name in the page's address
   * @param at its place among a group's values
   * @param order its bands or cohorts in order; empty if its values are sorted by size
   * @param hasRates false if only leavers have its values
   */
  record Dimension(String key, String label, int at, List<String> order, boolean hasRates) {
    String inSentence() {
      return label.equals(Column.DEPARTMENT.heading()) ? "department" : label;
    }
  }

  /**
   * One group, or a total that has a plan and nothing else.
   *
   * @param values the department and any further values; a total has only the leading ones
   * @param transfers the moves to and from other groups, for each period
   * @param counted the sums on the day of a count; null in a trend
   */
  record Group(
      List<String> values,
      List<Sums> periods,
      List<List<Transfers>> transfers,
      @Nullable Sums counted) {

    /** {@code chosenBy} has a bit for each chosen dimension. Moves within a choice drop out. */
    Sums in(int period, int chosenBy) {
      return periods.get(period).less(GroupSums.within(transfers.get(period), chosenBy));
    }

    /** This group with one value named after all values from {@code top} to it, as in Sales · F. */
    Group namedInFull(int top, int at, List<String> plain) {
      List<String> named = new ArrayList<>(values);
      if (at < named.size()) {
        named.set(at, String.join(" · ", plain.subList(top, at + 1)));
      }
      // A move that changes an earlier value now changes this one too.
      UnaryOperator<Transfers> marked =
          moves ->
              Integer.numberOfTrailingZeros(moves.changed()) < at
                  ? new Transfers(moves.changed() | 1 << at, moves.in(), moves.out())
                  : moves;
      return new Group(
          named,
          periods,
          transfers.stream().map(all -> all.stream().map(marked).toList()).toList(),
          counted);
    }

    Sums whole(int chosenBy) {
      return counted != null
          ? counted
          : IntStream.range(0, periods.size())
              .mapToObj(at -> in(at, chosenBy))
              .reduce(Sums::followedBy)
              .orElseThrow()
              .toDate();
    }
  }

  static ReportData ofTrend(Trend trend, List<TrendRow> rows, Provenance made) {
    Breakdown breakdown = trend.breakdown().ofOneFile();
    GroupLevels levels = GroupLevels.of(rows, breakdown, TrendRow::plan);
    Map<List<String>, List<TrendRow>> byGroup = new LinkedHashMap<>();
    for (TrendRow row : rows) {
      if (levels.isNeeded(row)) {
        byGroup.computeIfAbsent(levels.own(row), none -> new ArrayList<>()).add(row);
      }
    }
    Function<TrendRow, Sums> sums = row -> levels.share(row, Sums.of(row), row.plan());
    List<Group> groups = new ArrayList<>();
    byGroup.forEach((values, own) -> groups.add(group(values, levels, own, sums, null)));
    List<TrendRow> anyGroup = byGroup.values().stream().findFirst().orElse(List.of());
    List<String> unrated =
        rows.stream().flatMap(row -> row.leaverColumns().stream()).distinct().toList();
    return of(
        breakdown,
        levels,
        Period.all(trend.periods(), anyGroup, made.knownOn()),
        groups,
        unrated,
        made);
  }

  static ReportData ofCount(CountWithPast count, List<GroupHistory> rows, Provenance made) {
    Breakdown breakdown = count.breakdown().ofOneFile();
    GroupLevels levels = GroupLevels.of(rows, breakdown, row -> row.now().plan());
    int known = rows.isEmpty() ? 0 : rows.get(0).past().size();
    List<Group> groups = new ArrayList<>();
    for (GroupHistory row : rows) {
      if (levels.isNeeded(row)) {
        Long earlier = known == 0 ? null : row.past().get(known - 1).earlier().count();
        Function<TrendRow, Sums> sums = levels.isGroup(row) ? Sums::of : month -> Sums.NOBODY;
        Sums counted = levels.share(row, Sums.of(row.now(), earlier), row.now().plan());
        groups.add(group(levels.own(row), levels, row.past(), sums, counted));
      }
    }
    List<Period> months = Period.all(count.months(), List.of(), made.knownOn());
    return of(
        breakdown,
        levels,
        months.subList(months.size() - known, months.size()),
        groups,
        List.of(),
        made);
  }

  Optional<Dimension> department() {
    return dimensions.stream().filter(by -> by.at() == 0).findFirst();
  }

  List<Statistic.Shown> shown(Collection<Statistic> statistics) {
    return statistics.stream().flatMap(statistic -> statistic.shown(measures)).toList();
  }

  /** Adds up all groups over all periods. */
  Sums whole() {
    Sums sums = groups.stream().map(group -> group.whole(0)).reduce(Sums::plus).orElse(Sums.NOBODY);
    boolean isTrend = groups.stream().anyMatch(group -> group.counted() == null);
    return isTrend && periods.size() > periods.get(0).inAYear() ? sums.withoutEarlier() : sums;
  }

  /** Adds up all groups in one period. */
  Sums in(int period) {
    return groups.stream().map(group -> group.in(period, 0)).reduce(Sums::plus).orElse(Sums.NOBODY);
  }

  /** Adds up each value over all periods. Bands keep their order, and other values go by size. */
  List<Map.Entry<String, Sums>> ranking(Dimension dimension) {
    Map<String, Sums> byValue = new LinkedHashMap<>();
    for (Group group : groups) {
      if (dimension.at() < group.values().size()) {
        byValue.merge(
            group.values().get(dimension.at()), group.whole(1 << dimension.at()), Sums::plus);
      }
    }
    byValue.replaceAll((value, sums) -> dimension.hasRates() ? sums : sums.withoutRates());
    return byValue.entrySet().stream()
        .sorted(
            Comparator.<Map.Entry<String, Sums>>comparingInt(
                    value -> dimension.order().indexOf(value.getKey()))
                .thenComparingLong(value -> -value.getValue().count(Sums.Part.PEOPLE)))
        .toList();
  }

  private static Group group(
      List<String> values,
      GroupLevels levels,
      List<TrendRow> rows,
      Function<TrendRow, Sums> sums,
      @Nullable Sums counted) {
    return new Group(
        values.stream().map(Text::printable).toList(),
        rows.stream().map(sums).toList(),
        rows.stream()
            .map(row -> levels.isGroup(row) ? row.transfers() : List.<Transfers>of())
            .toList(),
        counted);
  }

  private static ReportData of(
      Breakdown breakdown,
      GroupLevels levels,
      List<Period> periods,
      List<Group> groups,
      List<String> unrated,
      Provenance made) {
    List<Dimension> dimensions = new ArrayList<>();
    List<Group> named = new ArrayList<>(groups);
    if (levels.hasDepartments()) {
      // A name such as dept or DEPT_NAME says no more than the usual heading.
      boolean isUsual =
          made.department().matches("(?i)|dept\\.?|(?:dept|department)[ _]?(?:name)?");
      dimensions.add(
          new Dimension(
              "dept",
              isUsual ? Column.DEPARTMENT.heading() : Text.printable(made.department()),
              0,
              List.of(),
              true));
    }
    for (int at = 1; at <= breakdown.splits().size(); at++) {
      Split split = breakdown.splits().get(at - 1);
      String key = "per." + Text.printable(split.heading());
      List<String> order = split.isCut() ? inOrder(split, at, groups) : List.of();
      // A value that is pooled in some departments has no true sum over all of them.
      if (breakdown.sharing().pools()
          && at > levels.top()
          && valuesAt(at, groups).anyMatch(Groups.OTHER::equals)) {
        for (int group = 0; group < groups.size(); group++) {
          named.set(
              group, named.get(group).namedInFull(levels.top(), at, groups.get(group).values()));
        }
        order = List.of();
      }
      dimensions.add(
          new Dimension(
              key, Text.printable(split.label()), at, order, !unrated.contains(split.heading())));
    }
    // A report adds its groups up in every way, which amounts in several currencies do not allow.
    List<Measure> measures =
        breakdown.measures().stream().filter(one -> !breakdown.keepsApart(one)).toList();
    return new ReportData(dimensions, periods, named, measures, levels.planDepth());
  }

  private static Stream<String> valuesAt(int at, List<Group> groups) {
    return groups.stream().flatMap(group -> group.values().stream().skip(at).limit(1));
  }

  private static List<String> inOrder(Split split, int at, List<Group> groups) {
    return valuesAt(at, groups)
        .distinct()
        .sorted(Comparator.comparingInt(split::rank).thenComparing(Comparator.naturalOrder()))
        .toList();
  }
}
