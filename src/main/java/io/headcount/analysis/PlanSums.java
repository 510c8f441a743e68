package io.headcount.analysis;

import io.headcount.question.Planned;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.row.Groups;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan, added up for each group and each total that it has the columns for. */
public final class PlanSums {
  /** How many of a group's leading values the plan gives. */
  final int depth;

  private final Plan plan;
  private final boolean hasDepartments;
  private final List<Plan.Line> lines;
  private final UnaryOperator<List<String>> shown;
  private final Sums heads = new Sums();
  private final Sums fte = new Sums();

  /**
   * By day and group, the part of the plan that fits those whom a filter keeps. Empty if all fits.
   */
  private final Map<LocalDate, Map<List<String>, Planned>> fitting = new HashMap<>();

  /**
   * Adds up the lines that pass {@code isOwn}. Another line shows only that its month has a plan.
   *
   * @param shown gives a group's values as the result shows them
   */
  PlanSums(
      Plan plan,
      Breakdown breakdown,
      boolean hasDepartments,
      Predicate<Plan.Line> isOwn,
      UnaryOperator<List<String>> shown) {
    this.plan = plan;
    this.hasDepartments = hasDepartments;
    this.lines = plan.lines().stream().filter(isOwn).toList();
    this.shown = shown;
    int given = hasDepartments ? 0 : 1;
    while (plan.groupValues().contains(given) && given <= breakdown.splits().size()) {
      given++;
    }
    this.depth = given;
    for (Plan.Line line : plan.lines()) {
      heads.add(line, line.heads(), isOwn.test(line));
      fte.add(line, line.fte(), isOwn.test(line));
    }
  }

  boolean isNarrowed() {
    return !fitting.isEmpty();
  }

  /** The columns that a plan adds to a result, if there is a plan. */
  public static List<Column> columns(@Nullable Plan plan) {
    List<Plan.Line> lines = plan == null ? List.of() : plan.lines();
    List<BigDecimal> heads =
        lines.stream().flatMap(line -> Stream.ofNullable(line.heads())).toList();
    List<Column> columns = new ArrayList<>();
    if (!heads.isEmpty()) {
      boolean isWhole = heads.stream().allMatch(one -> one.stripTrailingZeros().scale() <= 0);
      Column.Kind kind = isWhole ? Column.Kind.WHOLE_NUMBER : Column.Kind.DECIMAL;
      columns.addAll(List.of(Column.own("plan", kind), Column.own("variance", kind)));
    }
    if (lines.stream().anyMatch(line -> line.fte() != null)) {
      Stream.of("plan_fte", "variance_fte").map(Column::hundredths).forEach(columns::add);
    }
    return columns;
  }

  /** The plan for a group's values, or for those of a total that are not {@code (all)}. */
  Planned of(List<String> leading, LocalDate day) {
    Map<List<String>, Planned> part = fitting.get(day);
    if (part == null || leading.size() > depth) {
      return planned(heads.of(leading, day), fte.of(leading, day));
    }
    return part.getOrDefault(key(leading), planned(heads.zeroOn(day), fte.zeroOn(day)));
  }

  /**
   * Keeps the plan of each counted group whose people all pass the filter. A group of which only
   * some pass has an unknown plan, and so has each total that it is in.
   */
  void narrowTo(Set<String> counted, FilterShares filter, List<LocalDate> days) {
    Map<List<String>, long[]> byGroup = filter.byLeading(depth);
    byGroup
        .keySet()
        .retainAll(
            counted.stream()
                .map(group -> key(Groups.values(group).subList(0, depth)))
                .collect(Collectors.toSet()));
    for (int day = 0; day < days.size(); day++) {
      Map<List<String>, Planned> part = new HashMap<>();
      for (Map.Entry<List<String>, long[]> group : byGroup.entrySet()) {
        boolean keepsAll = FilterShares.dropped(group.getValue(), day) == 0;
        if (keepsAll || FilterShares.kept(group.getValue(), day) > 0) {
          Planned own = keepsAll ? of(group.getKey(), days.get(day)) : planned(null, null);
          for (int values = 0; values <= depth; values++) {
            part.merge(group.getKey().subList(0, values), own, this::plus);
          }
        }
      }
      fitting.put(days.get(day), part);
    }
  }

  private Planned plus(Planned one, Planned other) {
    return planned(plus(one.heads(), other.heads()), plus(one.fte(), other.fte()));
  }

  private static @Nullable BigDecimal plus(@Nullable BigDecimal one, @Nullable BigDecimal other) {
    return one == null || other == null ? null : one.add(other);
  }

  private Planned planned(@Nullable BigDecimal people, @Nullable BigDecimal time) {
    return new Planned(people, time, !heads.months.isEmpty(), !fte.months.isEmpty());
  }

  /**
   * The leading values of each group that it has a line for, in the month of any of these days.
   * There are none once it has been narrowed to the groups that are counted.
   */
  List<List<String>> groupsOn(List<LocalDate> days) {
    Set<YearMonth> months = days.stream().map(YearMonth::from).collect(Collectors.toSet());
    return lines.stream()
        .filter(line -> !isNarrowed())
        .filter(line -> line.month() == null || months.contains(line.month()))
        .map(this::leading)
        .distinct()
        .toList();
  }

  /** Whether it has a line for a group in any month. */
  boolean lists(List<String> group) {
    List<String> key = key(group.subList(0, depth));
    return heads.byGroup.containsKey(key) || fte.byGroup.containsKey(key);
  }

  boolean lacks(LocalDate day) {
    return heads.of(List.of(), day) == null && fte.of(List.of(), day) == null;
  }

  private List<String> leading(Plan.Line line) {
    IntFunction<String> value = at -> line.group().get(plan.groupValues().indexOf(at));
    return shown.apply(
        IntStream.range(0, depth)
            .mapToObj(at -> at == 0 && !hasDepartments ? Groups.ALL : value.apply(at))
            .toList());
  }

  static List<String> key(List<String> values) {
    return values.stream().map(Groups::key).toList();
  }

  /** The planned heads or the planned FTE. A plan with no months is kept under an empty month. */
  private final class Sums {
    final Map<List<String>, Map<Optional<YearMonth>, BigDecimal>> byGroup = new HashMap<>();
    final Set<Optional<YearMonth>> months = new HashSet<>();

    void add(Plan.Line line, @Nullable BigDecimal number, boolean isOwn) {
      if (number == null) {
        return;
      }
      months.add(Optional.ofNullable(line.month()));
      List<String> group = key(leading(line));
      for (int values = 0; isOwn && values <= depth; values++) {
        byGroup
            .computeIfAbsent(group.subList(0, values), none -> new HashMap<>())
            .merge(Optional.ofNullable(line.month()), number, BigDecimal::add);
      }
    }

    /** The plan of a group that has no line: 0, unless nothing is planned for the month. */
    @Nullable BigDecimal zeroOn(LocalDate day) {
      return of(List.of(), day) == null ? null : BigDecimal.ZERO;
    }

    @Nullable BigDecimal of(List<String> leading, LocalDate day) {
      boolean isMonthly = !months.contains(Optional.<YearMonth>empty());
      Optional<YearMonth> month = isMonthly ? Optional.of(YearMonth.from(day)) : Optional.empty();
      return leading.size() > depth || !months.contains(month)
          ? null
          : byGroup.getOrDefault(key(leading), Map.of()).getOrDefault(month, BigDecimal.ZERO);
    }
  }
}
