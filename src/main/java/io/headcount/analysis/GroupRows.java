package io.headcount.analysis;

import static java.util.Objects.requireNonNull;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.diagnostics.Summary;
import io.headcount.question.GroupCount;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.Plan;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.group.SpellingVote;
import io.headcount.rules.measure.Amount;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.row.Groups;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import io.headcount.runtime.HeapGuard;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the sums of every group, for a result that has rows for each group. With --split-by, each
 * of its values has a result of its own, which is called a file.
 */
public abstract class GroupRows<R> implements Conclusion.Assembly<GroupSums, R> {

  /** That of each file, whose groups lack the value of --split-by. */
  protected final Breakdown breakdown;

  private final Breakdown ofJob;
  private final List<LocalDate> days;
  private final FilterShares filter = new FilterShares();
  private final SpellingVote fileNames = new SpellingVote();

  /** By the key of each file, the sums of its groups. */
  private final SortedMap<String, Map<String, GroupSums>> files = new TreeMap<>();

  /** The plan of each file that has been checked. */
  private final Map<String, PlanSums> plans = new HashMap<>();

  private long groups;
  private transient @Nullable HeapGuard heap;

  /**
   * A group or a total.
   *
   * @param leading how many of its values are real; a total has its mark in place of the rest
   * @param mixesCurrencies whether its amounts of money cannot be added up
   */
  public record Group(
      List<String> values,
      int leading,
      GroupSums sums,
      @Nullable PlanSums plan,
      boolean mixesCurrencies) {

    public GroupCount countOn(LocalDate day, List<Measure> measures) {
      List<Measured> measured = measured(MeasureSums.ON_THE_DAY, measures, 1, Days.of(day));
      return new GroupCount(values, sums.at(GroupSums.COUNT), measured, planOn(day));
    }

    /** See {@link MeasureSums#at}. */
    public List<Measured> measured(int place, List<Measure> measures, int days, int day) {
      List<Measured> all = sums.measures().at(place, measures, days, day);
      for (int at = 0; mixesCurrencies && at < all.size(); at++) {
        if (measures.get(at) instanceof Amount amount && amount.followsCurrencyColumn()) {
          all.set(at, new Measured(amount.name(), amount.kind(), BigDecimal.ZERO, BigDecimal.ZERO));
        }
      }
      return all;
    }

    public Planned planOn(LocalDate day) {
      return plan == null ? Planned.NONE : plan.of(values.subList(0, leading), day);
    }
  }

  /** Each group gets a row for each of the days. */
  public GroupRows(Breakdown breakdown, List<LocalDate> days) {
    this.breakdown = breakdown.ofOneFile();
    this.ofJob = breakdown;
    this.days = days;
    if (!breakdown.sharing().isSplit()) {
      files.put("", new HashMap<>());
    }
  }

  public static List<Column> columns(Breakdown breakdown) {
    List<Column> columns = new ArrayList<>(List.of(Column.DEPARTMENT));
    breakdown
        .ofOneFile()
        .splits()
        .forEach(by -> columns.add(Column.text(by.heading()).headed(by.label())));
    return columns;
  }

  @Override
  public void add(GroupSums part, Consumer<R> out) {
    if (filter.take(part)) {
      return;
    }
    String file = ofJob.fileOf(part.group());
    if (!file.isEmpty()) {
      fileNames.add(List.of(file), part.at(GroupSums.ROWS));
    }
    Map<String, GroupSums> byGroup =
        files.computeIfAbsent(Audit.keyOf(file), none -> new HashMap<>());
    groups -= byGroup.size();
    byGroup.merge(ofJob.shown(part.group()), part, GroupSums::plus);
    groups += byGroup.size();
    GroupOrder.checkSize(groups, days.size(), ofJob);
    heap().check();
    if (files.size() > Sharing.MOST_FILES) {
      String message =
          "%s has more than %d values, which is the limit for %s. Name a column with fewer.";
      String column = Text.quote(requireNonNull(ofJob.sharing().splitBy()));
      throw new Refusal(
          words -> message.formatted(column, Sharing.MOST_FILES, words.of(Setting.SPLIT_BY)));
    }
  }

  @Override
  public List<String> files() {
    // A unit that has closed has nothing to pool, and must not keep the others from their files.
    List<String> keys =
        files.keySet().stream()
            .filter(key -> !breakdown.sharing().pools() || !sizeOf(key).isEmpty())
            .toList();
    return (keys.isEmpty() ? files.keySet() : keys)
        .stream().map(key -> key.isEmpty() ? key : fileNames.spell(0, key)).toList();
  }

  @Override
  public Optional<Refusal> check(
      Audit audit, List<Summary.Line> summary, Consumer<ProblemLine> problems) {
    String file = Audit.keyOf(audit.file());
    UnaryOperator<List<String>> shown = UnaryOperator.identity();
    if (breakdown.sharing().pools()) {
      Map<String, Pooling.Size> sizes = new HashMap<>();
      sumsOf(file).forEach((group, sums) -> sizes.put(group, sizeOf(sums)));
      Pooling.Size all = sizeOf(file);
      if (all.isSmallFor(breakdown.sharing()) || !all.reaches(breakdown.sharing().minGroup())) {
        return Optional.of(tooFew(audit.file(), all));
      }
      Pooling pooling = new Pooling(breakdown, sizes);
      Map<String, GroupSums> pooled = new HashMap<>();
      sumsOf(file)
          .forEach(
              (group, sums) -> {
                GroupSums part = sums.pooledBy(group, pooling::of);
                pooled.merge(part.group(), part, GroupSums::plus);
              });
      // An empty group would tell that somebody with its values used to be there.
      if (!breakdown.splits().isEmpty()) {
        pooled.values().removeIf(sums -> sizeOf(sums).isEmpty());
      }
      files.put(file, pooled);
      shown = pooling::of;
    }
    Plan plan = breakdown.plan();
    return plan == null ? Optional.empty() : checkPlan(plan, shown, audit, summary, problems);
  }

  /** A group's head count on each day that the result shows. */
  protected long[] headCounts(GroupSums sums) {
    return new long[] {sums.at(GroupSums.COUNT)};
  }

  /** Whether the result shows that somebody came into a group or went out of it. */
  protected boolean hasMovements(GroupSums sums) {
    return false;
  }

  /** Whether spellings must be voted on here. A plain department's was chosen at the count. */
  protected boolean needsVote() {
    return !ofJob.splits().isEmpty() || breakdown.plan() != null;
  }

  /**
   * The groups of the file with this value of --split-by, or of the whole result for an empty one.
   */
  protected final List<Group> groups(String file) {
    String key = Audit.keyOf(file);
    return new GroupOrder(breakdown, days.size(), sumsOf(key), needsVote(), heap())
        .with(plans.get(key), days);
  }

  private Optional<Refusal> checkPlan(
      Plan plan,
      UnaryOperator<List<String>> shown,
      Audit audit,
      List<Summary.Line> summary,
      Consumer<ProblemLine> problems) {
    String file = Audit.keyOf(audit.file());
    int column = ofJob.sharing().isSplit() ? plan.groupValues().indexOf(ofJob.splits().size()) : -1;
    Predicate<Plan.Line> isOwn =
        line -> column < 0 || Groups.key(line.group().get(column)).equals(file);
    Set<String> counted = sumsOf(file).keySet();
    PlanSums sums = new PlanSums(plan, breakdown, GroupOrder.hasDepartments(counted), isOwn, shown);
    FilterShares shares = filter.ofFile(ofJob, file, column >= 0, shown);
    // One file may well have no budget, but then a plan that fits no file is at fault.
    PlanSums whole =
        file.isEmpty()
            ? sums
            : new PlanSums(plan, breakdown, GroupOrder.hasDepartments(counted), any -> true, shown);
    boolean listsSomeGroup =
        counted.isEmpty()
            || files.values().stream()
                .flatMap(groups -> groups.keySet().stream())
                .map(Groups::values)
                .anyMatch(whole::lists);
    PlanCheck check = new PlanCheck(plan, sums, breakdown, days);
    Optional<Refusal> refusal =
        check.refusal(listsSomeGroup, file.isEmpty() && shares.dropsSomebody());
    if (refusal.isEmpty()) {
      if (shares.dropsSomebody() || (column < 0 && files.size() > 1)) {
        sums.narrowTo(counted, shares, days);
      }
      plans.put(file, sums);
      check.describe(groups(audit.file()), audit, summary, problems);
    }
    return refusal;
  }

  private Pooling.Size sizeOf(String file) {
    return sumsOf(file).values().stream()
        .map(this::sizeOf)
        .reduce(Pooling.Size.NOBODY, Pooling.Size::plus);
  }

  private Pooling.Size sizeOf(GroupSums sums) {
    return new Pooling.Size(
        headCounts(sums),
        sums.measures().rowsBehind(breakdown.measures()),
        hasMovements(sums) || !sums.measures().isZero());
  }

  private Refusal tooFew(String file, Pooling.Size all) {
    int least = breakdown.sharing().minGroup();
    String message = "%s fewer than %d people %s, so %s leaves nothing to show.%s";
    String subject = file.isEmpty() ? "There are" : Text.quote(file) + " has";
    String which =
        days.size() > 1
            ? "in all on some day"
            : all.reaches(least)
                ? "who have a value for one of the measures, or a second job"
                : "in all";
    Option without = Setting.ONLY.to(ofJob.sharing().splitBy() + "!=" + file);
    return new Refusal(
        words ->
            message.formatted(
                subject,
                least,
                which,
                words.of(Setting.MIN_GROUP.to(least)),
                file.isEmpty() ? "" : " Leave it out with " + words.of(without) + "."));
  }

  private HeapGuard heap() {
    if (heap == null) {
      heap = HeapGuard.ofGroups();
    }
    return heap;
  }

  private Map<String, GroupSums> sumsOf(String file) {
    return requireNonNull(files.get(file));
  }
}
