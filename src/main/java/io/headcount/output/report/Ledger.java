package io.headcount.output.report;

import io.headcount.question.CountWithPast;
import io.headcount.question.GroupHistory;
import io.headcount.question.Trend;
import io.headcount.question.TrendRow;
import io.headcount.rules.Breakdown;
import io.headcount.rules.Groups;
import io.headcount.rules.Periods;
import io.headcount.rules.Text;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that a report knows: the sums of every group in every period.
 *
 * @param dimensions what the reader can choose by, in the order of a group's values
 */
record Ledger(
    List<Dimension> dimensions, List<Period> periods, List<Group> groups, Breakdown breakdown) {

  static final Dimension DEPARTMENT = new Dimension("dept", "Department", 0);

  /**
   * The department, or a --per column.
   *
   * @param key its name in the page's address
   * @param at its place among a group's values
   */
  record Dimension(String key, String label, int at) {
    String inSentence() {
      return equals(DEPARTMENT) ? "department" : label;
    }
  }

  /**
   * One period.
   *
   * @param year the label of the year that holds it
   * @param scheduled whether it ends after the day on which the report was made
   */
  record Period(String label, String year, LocalDate lastDay, boolean scheduled) {}

  /**
   * One group.
   *
   * @param counted on the day of a count; null in a trend
   */
  record Group(
      List<String> values, List<TrendRow> periods, Breakdown breakdown, @Nullable Sums counted) {
    /** {@code chosenBy} has a bit for each of its values that the reader chooses by. */
    Sums in(int period, int chosenBy) {
      return Sums.of(periods.get(period), breakdown)
          .chosenBy(chosenBy, periods.get(period).transfers());
    }

    Sums whole(int chosenBy) {
      return counted != null
          ? counted
          : IntStream.range(0, periods.size())
              .mapToObj(at -> in(at, chosenBy))
              .reduce(Sums::followedBy)
              .orElseThrow();
    }
  }

  static Ledger ofTrend(Trend trend, List<TrendRow> rows, LocalDate today) {
    Breakdown breakdown = trend.breakdown();
    Map<List<String>, List<TrendRow>> byGroup = new LinkedHashMap<>();
    for (TrendRow row : rows) {
      byGroup.computeIfAbsent(row.group(), none -> new ArrayList<>()).add(row);
    }
    List<Group> groups =
        byGroup.entrySet().stream()
            .map(group -> new Group(printable(group.getKey()), group.getValue(), breakdown, null))
            .toList();
    return new Ledger(
        dimensions(breakdown, groups), periods(trend.periods(), today), groups, breakdown);
  }

  static Ledger ofCount(CountWithPast count, List<GroupHistory> rows, LocalDate today) {
    Breakdown breakdown = count.breakdown();
    List<Group> groups =
        rows.stream()
            .map(
                row ->
                    new Group(
                        printable(row.group()),
                        row.past(),
                        breakdown,
                        Sums.of(row.now(), breakdown)))
            .toList();
    List<Period> months = periods(count.months(), today);
    int known = rows.isEmpty() ? 0 : rows.get(0).past().size();
    return new Ledger(
        dimensions(breakdown, groups),
        months.subList(months.size() - known, months.size()),
        groups,
        breakdown);
  }

  /** All groups over all periods. */
  Sums whole() {
    return groups.stream().map(group -> group.whole(0)).reduce(Sums.NOBODY, Sums::plus);
  }

  /** All groups in one period. */
  Sums in(int period) {
    return groups.stream().map(group -> group.in(period, 0)).reduce(Sums.NOBODY, Sums::plus);
  }

  /** Each value over all periods, the one with most people first. */
  List<Map.Entry<String, Sums>> ranking(Dimension dimension) {
    Map<String, Sums> byValue = new LinkedHashMap<>();
    groups.forEach(
        group ->
            byValue.merge(
                group.values().get(dimension.at()), group.whole(1 << dimension.at()), Sums::plus));
    return byValue.entrySet().stream()
        .sorted(Comparator.comparingLong(value -> -value.getValue().closing()))
        .toList();
  }

  private static List<Dimension> dimensions(Breakdown breakdown, List<Group> groups) {
    List<Dimension> dimensions = new ArrayList<>();
    if (!groups.stream().allMatch(group -> group.values().get(0).equals(Groups.ALL))) {
      dimensions.add(DEPARTMENT);
    }
    List<String> per = printable(breakdown.per());
    for (int at = 0; at < per.size(); at++) {
      dimensions.add(new Dimension("per." + per.get(at), per.get(at), at + 1));
    }
    return dimensions;
  }

  private static List<Period> periods(Periods periods, LocalDate today) {
    return IntStream.range(0, periods.count())
        .mapToObj(
            at -> {
              LocalDate start = periods.startOf(at);
              LocalDate end = periods.lastDayOf(at);
              String year =
                  new Periods(Periods.Unit.YEAR, start, start, periods.yearStarts()).label(0);
              return new Period(periods.label(at), year, end, end.isAfter(today));
            })
        .toList();
  }

  private static List<String> printable(List<String> values) {
    return values.stream().map(Text::printable).toList();
  }
}
