package io.headcount.analysis;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupCount;
import io.headcount.question.Planned;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.group.Totals;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.io.Serial;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the sums of every group, for a result whose rows go by group. */
public abstract class GroupRows<R> implements Conclusion.Assembly<GroupSums, R> {
  @Serial private static final long serialVersionUID = 1L;

  private static final int NAMES_LISTED = 10;

  protected final Breakdown breakdown;
  private final List<LocalDate> days;
  private final Map<String, GroupSums> byGroup = new HashMap<>();
  private transient @Nullable PlanSums plan;

  /**
   * A group or a total.
   *
   * @param leading how many of its values are its own, and not a total's mark
   */
  public record Group(List<String> values, int leading, GroupSums sums, @Nullable PlanSums plan) {
    /** The group's count on the day that was counted. */
    public GroupCount countOn(LocalDate day, List<Measure> measures) {
      return new GroupCount(
          values,
          sums.at(GroupSums.COUNT),
          sums.measures().at(MeasureSums.ON_THE_DAY, measures, 1),
          planOn(day));
    }

    public Planned planOn(LocalDate day) {
      return plan == null ? Planned.NONE : plan.of(values.subList(0, leading), day);
    }
  }

  /** Each group gets a row for each of the days. */
  public GroupRows(Breakdown breakdown, List<LocalDate> days) {
    this.breakdown = breakdown;
    this.days = days;
  }

  public static List<Column> columns(Breakdown breakdown) {
    return Stream.concat(
            Stream.of(Column.DEPARTMENT),
            breakdown.splits().stream()
                .map(split -> Column.text(split.heading()).headed(split.label())))
        .toList();
  }

  @Override
  public void add(GroupSums part, Consumer<R> out) {
    byGroup.put(part.group(), byGroup.getOrDefault(part.group(), GroupSums.NOBODY).plus(part));
    checkSize(byGroup.size());
  }

  @Override
  public Optional<Refusal> check(
      Audit audit, List<Summary.Line> summary, Consumer<ProblemLine> problems) {
    Plan given = breakdown.plan();
    if (given == null) {
      return Optional.empty();
    }
    PlanSums sums = new PlanSums(given, hasDepartments());
    plan = sums;
    if (sums.depth < width() && breakdown.totals() != Totals.AMONG_ROWS) {
      String missing =
          sums.depth == 0 ? "the department" : Text.quote(breakdown.per().get(sums.depth - 1));
      return Optional.of(
          new Refusal(
              wording ->
                  "%s has no column for %s. Add one, or give %s to set the plan against the totals."
                      .formatted(
                          Text.printable(given.name()), missing, wording.of(Setting.TOTALS))));
    }
    if (!byGroup.isEmpty()
        && byGroup.keySet().stream().map(Groups::values).noneMatch(sums::lists)) {
      return Optional.of(
          new Refusal(
              wording ->
                  "%s plans none of the groups that are counted. Write them as the result does, or regroup the roster with %s."
                      .formatted(given.name(), wording.of(Setting.DEPARTMENTS))));
    }
    summary.add(new Summary.Line("Plan", given.name() + " (" + given.reading() + ")"));
    List<String> lacking =
        days.stream().filter(sums::lacks).map(day -> YearMonth.from(day).toString()).toList();
    if (!lacking.isEmpty()) {
      summary.add(new Summary.Line("Months with no plan", Text.few(lacking, NAMES_LISTED, ", ")));
    }
    List<String> unplanned =
        groups().stream()
            .filter(
                group ->
                    group.leading() == sums.depth
                        && !sums.lists(group.values())
                        && hasPeople(group.sums()))
            .map(group -> String.join(", ", group.values().subList(0, sums.depth)))
            .toList();
    unplanned.forEach(
        group ->
            audit.notice(
                ProblemKind.NOT_PLANNED, given.name(), group, "its plan is taken as 0", problems));
    if (!unplanned.isEmpty()) {
      summary.add(new Summary.Line("Groups with no plan", Text.few(unplanned, NAMES_LISTED, "; ")));
    }
    return Optional.empty();
  }

  /** A department alone has had its vote, where it was counted. */
  protected boolean needsVote() {
    return width() > 1 || plan != null;
  }

  /**
   * The groups in order, each value in its commonest spelling, with all bands, and any totals and
   * planned groups among them.
   */
  protected final List<Group> groups() {
    SpellingVote vote = new SpellingVote();
    if (needsVote()) {
      byGroup.forEach((group, sums) -> vote.add(Groups.values(group), sums.at(GroupSums.ROWS)));
    }
    // With no departments, the first value already stands for all.
    int shortestTotal = breakdown.totals() == Totals.NONE ? width() : hasDepartments() ? 0 : 1;
    SortedMap<List<String>, GroupSums> sorted = new TreeMap<>(this::compare);
    BiConsumer<List<String>, GroupSums> add =
        (own, sums) -> {
          List<String> values = needsVote() ? vote.spell(own) : own;
          for (int leading = values.size(); leading >= shortestTotal; leading--) {
            sorted.merge(
                values.subList(0, leading),
                leading == width() ? sums : sums.keeping(leading),
                GroupSums::plus);
          }
          checkSize(sorted.size() / (width() + 1 - shortestTotal));
        };
    byGroup.forEach((group, sums) -> add.accept(Groups.values(group), sums));
    if (plan != null) {
      plan.groupsOn(days).forEach(group -> add.accept(group, GroupSums.NOBODY));
    }
    for (int at = 1; at < width(); at++) {
      List<String> bands = breakdown.splits().get(at - 1).bands();
      for (List<String> group :
          bands.isEmpty() ? List.<List<String>>of() : List.copyOf(sorted.keySet())) {
        for (String band : group.size() == width() ? bands : List.<String>of()) {
          List<String> other = new ArrayList<>(group);
          other.set(at, band);
          add.accept(other, GroupSums.NOBODY);
        }
      }
    }
    List<Group> groups = new ArrayList<>();
    sorted.forEach(
        (leading, sums) ->
            groups.add(
                new Group(
                    Stream.concat(leading.stream(), Stream.generate(breakdown.totals()::mark))
                        .limit(width())
                        .toList(),
                    leading.size(),
                    sums,
                    plan)));
    if (breakdown.totals() == Totals.AMONG_ROWS
        && groups.stream().map(Group::values).distinct().count() < groups.size()) {
      throw new Refusal(
          wording ->
              "A group is itself called %s, so it cannot be told from a total. Rename it, or leave %s out."
                  .formatted(Groups.ALL, wording.of(Setting.TOTALS)));
    }
    return groups;
  }

  /** Bands keep their order, and a total follows the rows that it adds up. */
  private int compare(List<String> one, List<String> other) {
    for (int at = 0; at < Math.min(one.size(), other.size()); at++) {
      int order = one.get(at).compareTo(other.get(at));
      if (order != 0) {
        int byBand =
            at == 0
                ? 0
                : Integer.compare(
                    breakdown.splits().get(at - 1).rank(one.get(at)),
                    breakdown.splits().get(at - 1).rank(other.get(at)));
        return byBand == 0 ? order : byBand;
      }
    }
    return Integer.compare(other.size(), one.size());
  }

  private static boolean hasPeople(GroupSums sums) {
    return sums.at(GroupSums.COUNT) > 0
        || !sums.measures().isZero()
        || IntStream.range(GroupSums.OWN, sums.sums().length)
            .anyMatch(place -> sums.at(place) != 0);
  }

  private boolean hasDepartments() {
    return byGroup.isEmpty()
        || !byGroup.keySet().stream()
            .allMatch(group -> Groups.values(group).get(0).equals(Groups.ALL));
  }

  private int width() {
    return breakdown.splits().size() + 1;
  }

  private void checkSize(int groups) {
    if ((long) groups * days.size() > Breakdown.MOST_ROWS && (days.size() > 1 || width() > 1)) {
      throw Breakdown.tooManyGroups(groups, days.size());
    }
  }
}
