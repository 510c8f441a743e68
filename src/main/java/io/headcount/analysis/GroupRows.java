package io.headcount.analysis;

import static java.util.stream.Collectors.joining;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupCount;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.rules.PlanCovers;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.group.Split;
import io.headcount.rules.group.Totals;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the sums of every group, for a result that has rows for each group. */
public abstract class GroupRows<R> implements Conclusion.Assembly<GroupSums, R> {
  private static final int NAMES_LISTED = 10;

  protected final Breakdown breakdown;
  private final List<LocalDate> days;
  private final Map<String, GroupSums> byGroup = new HashMap<>();
  private final FilterShares filter = new FilterShares();
  private transient @Nullable PlanSums plan;

  /**
   * A group or a total.
   *
   * @param leading how many of its values are real; a total has its mark in place of the rest
   */
  public record Group(List<String> values, int leading, GroupSums sums, @Nullable PlanSums plan) {

    public GroupCount countOn(LocalDate day, List<Measure> measures) {
      List<Measured> measured = sums.measures().at(MeasureSums.ON_THE_DAY, measures, 1);
      return new GroupCount(values, sums.at(GroupSums.COUNT), measured, planOn(day));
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
    List<Column> columns = new ArrayList<>(List.of(Column.DEPARTMENT));
    breakdown.splits().forEach(by -> columns.add(Column.text(by.heading()).headed(by.label())));
    return columns;
  }

  @Override
  public void add(GroupSums part, Consumer<R> out) {
    if (!filter.take(part)) {
      byGroup.put(part.group(), byGroup.getOrDefault(part.group(), GroupSums.NOBODY).plus(part));
      checkSize(byGroup.size());
    }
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
      String message =
          "%s has no column for %s. Add one, or give %s to set the plan against the totals.";
      String name = Text.printable(given.name());
      return Optional.of(
          new Refusal(words -> message.formatted(name, missing, words.of(Setting.TOTALS))));
    }
    if (!byGroup.isEmpty()
        && byGroup.keySet().stream().map(Groups::values).noneMatch(sums::lists)) {
      String message =
          "%s plans none of the groups that are counted. Write them as the result does, or regroup the roster with %s.";
      return Optional.of(
          new Refusal(words -> message.formatted(given.name(), words.of(Setting.DEPARTMENTS))));
    }
    List<Question> questions = questionsAbout(given);
    if (!questions.isEmpty()) {
      return Optional.of(new Refusal(questions));
    }
    if (given.covers() == PlanCovers.EVERYBODY && filter.dropsSomebody()) {
      Set<List<String>> counted = new HashSet<>();
      byGroup
          .keySet()
          .forEach(group -> counted.add(PlanSums.key(Groups.values(group).subList(0, sums.depth))));
      sums.narrowTo(counted, filter, days);
      String text = "everybody, so it is empty for a group of which the filter keeps only some";
      summary.add(new Summary.Line("Plan covers", text, "The plan is for " + text + "."));
    }
    summary.add(new Summary.Line("Plan", given.name() + " (" + given.reading() + ")"));
    List<String> lacking =
        days.stream().filter(sums::lacks).map(day -> YearMonth.from(day).toString()).toList();
    if (!lacking.isEmpty()) {
      summary.add(new Summary.Line("Months with no plan", Text.few(lacking, NAMES_LISTED, ", ")));
    }
    List<String> unplanned = new ArrayList<>();
    for (Group group : groups()) {
      if (group.leading() == sums.depth && !sums.lists(group.values()) && hasPeople(group.sums())) {
        String name = String.join(", ", group.values().subList(0, sums.depth));
        unplanned.add(name);
        audit.notice(
            ProblemKind.NOT_PLANNED, given.name(), name, "its plan is taken as 0", problems);
      }
    }
    if (!unplanned.isEmpty()) {
      summary.add(new Summary.Line("Groups with no plan", Text.few(unplanned, NAMES_LISTED, "; ")));
    }
    return Optional.empty();
  }

  private List<Question> questionsAbout(Plan given) {
    List<Question> questions = new ArrayList<>();
    List<LocalDate> outside =
        days.stream().filter(day -> !given.years().contains(day.getYear())).toList();
    if (!given.years().isEmpty() && !outside.isEmpty()) {
      String years = given.years().stream().map(String::valueOf).collect(joining(" or "));
      String cause =
          "%s is for %s, and would be set against %s"
              .formatted(given.name(), years, outside.get(0));
      questions.add(ProblemKind.WHICH_PLAN_YEARS.question(cause, Stream.empty()));
    }
    if (given.covers() == null && filter.dropsSomebody()) {
      String cause = given.name() + " has no column for a filter that drops people";
      questions.add(ProblemKind.WHOM_PLAN_COVERS.question(cause, Stream.empty()));
    }
    return questions;
  }

  /** Whether spellings must be voted on here. A plain department's was chosen at the count. */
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
      List<List<String>> known = bands.isEmpty() ? List.of() : List.copyOf(sorted.keySet());
      for (List<String> group : known) {
        for (String band : group.size() == width() ? bands : List.<String>of()) {
          List<String> other = new ArrayList<>(group);
          other.set(at, band);
          add.accept(other, GroupSums.NOBODY);
        }
      }
    }
    List<Group> groups = new ArrayList<>();
    for (Map.Entry<List<String>, GroupSums> group : sorted.entrySet()) {
      Stream<String> marks = Stream.generate(breakdown.totals()::mark);
      List<String> values = Stream.concat(group.getKey().stream(), marks).limit(width()).toList();
      groups.add(new Group(values, group.getKey().size(), group.getValue(), plan));
    }
    if (breakdown.totals() == Totals.AMONG_ROWS
        && groups.stream().map(Group::values).distinct().count() < groups.size()) {
      String message =
          "A group is itself called %s, so it cannot be told from a total. Rename it, or leave %s out.";
      throw new Refusal(words -> message.formatted(Groups.ALL, words.of(Setting.TOTALS)));
    }
    return groups;
  }

  /** Bands keep their order, and a total follows the rows that it adds up. */
  private int compare(List<String> one, List<String> other) {
    for (int at = 0; at < Math.min(one.size(), other.size()); at++) {
      int order = one.get(at).compareTo(other.get(at));
      if (order != 0) {
        Split split = at == 0 ? null : breakdown.splits().get(at - 1);
        int byBand =
            split == null ? 0 : Integer.compare(split.rank(one.get(at)), split.rank(other.get(at)));
        return byBand == 0 ? order : byBand;
      }
    }
    return Integer.compare(other.size(), one.size());
  }

  private static boolean hasPeople(GroupSums sums) {
    return sums.at(GroupSums.COUNT) > 0
        || !sums.measures().isZero()
        || Arrays.stream(sums.sums()).skip(GroupSums.OWN).anyMatch(sum -> sum != 0);
  }

  private boolean hasDepartments() {
    Stream<String> departments = byGroup.keySet().stream().map(key -> Groups.values(key).get(0));
    return byGroup.isEmpty() || !departments.allMatch(Groups.ALL::equals);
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
