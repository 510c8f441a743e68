package io.headcount.api;

import static java.util.stream.Collectors.joining;

import io.headcount.analysis.JobOutput;
import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.count.Count;
import io.headcount.analysis.count.RunningCount;
import io.headcount.analysis.trend.Trend;
import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.PersonRow;
import io.headcount.model.RetireId;
import io.headcount.pipeline.Pipeline;
import io.headcount.question.Answer;
import io.headcount.question.GroupComparison;
import io.headcount.question.GroupCount;
import io.headcount.question.RunningLine;
import io.headcount.question.TrendRow;
import io.headcount.read.departments.DepartmentFile;
import io.headcount.read.plan.PlanFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Average;
import io.headcount.rules.BookLeavers;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Option;
import io.headcount.rules.Periods;
import io.headcount.rules.PlanCovers;
import io.headcount.rules.PlanYears;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.settings.Level;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.Operators;
import io.headcount.source.Inputs;
import io.headcount.source.StreamInputs;
import io.headcount.steps.Step;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.jspecify.annotations.Nullable;

/**
 * The count as a part of your own Flink job.
 *
 * <pre>{@code
 * DataStream<EmployeeLeft> left = Headcount.of(employees, retired).employeesLeft();
 * }</pre>
 *
 * <p>The streams must be bounded and the job must run in BATCH mode, or else asking for a result
 * throws a {@link Refusal}. Input with no sure count, such as one id in two departments, fails the
 * job with one and is not retried.
 */
public final class Headcount {

  private final DataStream<Employee> employees;
  private final @Nullable DataStream<RetireId> retired;
  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
  private final List<Step> steps = new ArrayList<>();
  private final List<DataStream<PersonRow>> joined = new ArrayList<>();
  private final List<JoinedColumns.Table> joinedColumns = new ArrayList<>();

  /** The names that are known to be columns, which may hold a colon without meaning bands. */
  private final Set<String> columns = new HashSet<>();

  private Settings settings = Settings.NONE;
  private @Nullable FilterFunction<Employee> voluntary;
  private boolean listsEveryProblem = true;
  private boolean failsOnRefusal = true;

  private Headcount(DataStream<Employee> employees, @Nullable DataStream<RetireId> retired) {
    this.employees = employees;
    this.retired = retired;
  }

  public static Headcount of(DataStream<Employee> employees, DataStream<RetireId> retired) {
    return new Headcount(employees, retired);
  }

  /** For a roster that says by itself who left, with end dates or statuses. */
  public static Headcount of(DataStream<Employee> employees) {
    return new Headcount(employees, null);
  }

  /** The day to count; today by default. */
  public Headcount asOf(LocalDate day) {
    return set(Setting.AS_OF.to(day));
  }

  public Headcount endDate(EndDateRule rule) {
    return set(Setting.END_DATE.to(rule));
  }

  /** A stream has no last row, so {@code LATEST} still refuses two rows with the same start. */
  public Headcount duplicates(Duplicates policy) {
    return set(Setting.DUPLICATES.to(policy));
  }

  /** The longest gap between a person's rows that is no leaving. By default that is a weekend. */
  public Headcount maxGap(int days) {
    if (days < 0) {
      throw new IllegalArgumentException("a gap cannot have " + days + " days");
    }
    return set(Setting.MAX_GAP.to(days));
  }

  /** The day that the statuses and the retire ids tell of; today by default. */
  public Headcount exported(LocalDate day) {
    return set(Setting.EXPORTED.to(day));
  }

  /** Compares ids letter for letter, so that 007 is not 7. */
  public Headcount exactIds() {
    return set(Setting.EXACT_IDS.bare());
  }

  /** Accepts retire ids, a joined table or a departments file that match nothing in the roster. */
  public Headcount allowUnmatched() {
    return set(Setting.ALLOW_UNMATCHED.bare());
  }

  /** Leaves bad records out and reports them, instead of refusing. */
  public Headcount skipBadRows() {
    return set(Setting.SKIP_BAD_ROWS.bare());
  }

  /** Only counts the problems in the summary, which is quicker than listing millions of them. */
  public Headcount onlyCountProblems() {
    listsEveryProblem = false;
    return this;
  }

  /** Lets a refused job end normally: it has no results, and its summary has the refusal. */
  public Headcount refuseInSummary() {
    failsOnRefusal = false;
    return this;
  }

  /** Adds a step after those already added. */
  public Headcount step(Step step) {
    steps.add(step);
    return this;
  }

  /**
   * Looks each department up in a file, after the steps, and counts by another of its columns. The
   * department may be in the first column, or in one that is named as a department's name or code.
   *
   * @param groupByColumn null for the file's second column
   */
  public Headcount departments(String path, @Nullable String groupByColumn) {
    return set(Setting.DEPARTMENTS.to(path)).set(Setting.GROUP_BY, groupByColumn);
  }

  /**
   * Reads the departments file as a tree, and counts by the units at this level, where 1 is the
   * top. A unit above it keeps its name.
   */
  public Headcount level(int level) {
    return set(Setting.LEVEL.to(Level.of(level)));
  }

  /** Counts by what the departments file gives for each department, even if the file is a tree. */
  public Headcount levelParent() {
    return set(Setting.LEVEL.to(Level.PARENT));
  }

  /**
   * Also splits by one of {@link Employee#columns}, as it is before any step, or by a column of the
   * departments file.
   */
  public Headcount per(String column) {
    return split(column, column);
  }

  /**
   * Also splits into bands of a column of numbers, or of the completed years since a column of
   * dates. {@code age} stands for the date of birth, and {@code tenure} for the start of the
   * unbroken employment.
   *
   * @throws IllegalArgumentException unless the edges rise
   */
  public Headcount bands(String column, double... edges) {
    StringJoiner per = new StringJoiner(",", column + ":", "");
    for (double edge : edges) {
      per.add(BigDecimal.valueOf(edge).stripTrailingZeros().toPlainString());
    }
    return split(column, per.toString());
  }

  /** Also splits by the year, quarter or month of a column of dates. */
  public Headcount cohorts(String column, Periods.Unit unit) {
    return split(column, column + ":" + unit);
  }

  /** Takes these columns, to split by or to add up, from a table with one row a person. */
  public Headcount with(DataStream<PersonRow> table, String... columns) {
    joined.add(table);
    joinedColumns.add(
        new JoinedColumns.Table("joined stream " + joined.size(), List.of(columns), true));
    return this;
  }

  /**
   * Sets a count or a trend against a budget file.
   *
   * @param column of its head counts; null if its names or its values show that
   */
  public Headcount plan(String path, @Nullable String column) {
    return set(Setting.PLAN.to(path)).set(Setting.PLAN_COLUMN, column);
  }

  /** Says whom the plan is for, which must be known if a step drops somebody. */
  public Headcount planCovers(PlanCovers whom) {
    return set(Setting.PLAN_COVERS.to(whom));
  }

  /** Says whether a plan with no months holds outside the year in its title. */
  public Headcount planYears(PlanYears years) {
    return set(Setting.PLAN_YEARS.to(years));
  }

  /** For a roster that is compared, and whose people are to keep the other's departments. */
  public Headcount noDepartments() {
    return set(Setting.DEPT_COLUMN.to(Setting.NONE));
  }

  /** Adds a row for each leading part of the group, with {@code (all)} for the rest. */
  public Headcount totals() {
    return set(Setting.TOTALS.bare());
  }

  /** Adds up one of {@link Employee#columns} as working time, such as 0.8 or 80%. */
  public Headcount fte(String column) {
    return set(Setting.FTE.to(column));
  }

  /** The working time that means full time, such as 40. */
  public Headcount fullTime(double value) {
    if (!Double.isFinite(value) || !Fte.canBeFullTime(BigDecimal.valueOf(value))) {
      throw new IllegalArgumentException("full time cannot be " + value);
    }
    return set(Setting.FULL_TIME.to(value));
  }

  /** The one of {@link Employee#columns} that has each employee's own full time. */
  public Headcount fullTime(String column) {
    return set(Setting.FULL_TIME.to(column));
  }

  /** Adds up one of {@link Employee#columns} as amounts, such as pay. */
  public Headcount sum(String column) {
    return add(Setting.SUM.to(column));
  }

  /** Adds the mean of one of {@link Employee#columns}, or of {@code age} or {@code tenure}. */
  public Headcount mean(String column) {
    return add(Setting.MEAN.to(column));
  }

  /**
   * Adds the share of the people who pass a condition on a column, such as {@code Gender=F}.
   *
   * @throws IllegalArgumentException if it is no condition
   */
  public Headcount share(String condition) {
    return add(Setting.SHARE.to(Settings.normal(Setting.SHARE.form(), condition)));
  }

  /** Pools the groups of a count or a trend that have fewer people, so that it can be published. */
  public Headcount minGroup(int people) {
    if (people < 1) {
      throw new IllegalArgumentException("a group cannot need " + people + " people");
    }
    return set(Setting.MIN_GROUP.to(people));
  }

  /** Adds voluntary turnover to a trend: the leavers whose retire id is marked voluntary. */
  public Headcount voluntary() {
    return voluntary(employee -> false);
  }

  /** Adds voluntary turnover, also of the leavers whose row passes this test before any step. */
  public Headcount voluntary(FilterFunction<Employee> choseToGo) {
    voluntary = choseToGo;
    return this;
  }

  /** The month in which a trend's years and quarters begin. */
  public Headcount yearStarts(Month month) {
    return set(Setting.YEAR_STARTS.to(month.getValue()));
  }

  /** The day on which a trend books a leaver. */
  public Headcount bookLeavers(BookLeavers day) {
    return set(Setting.BOOK_LEAVERS.to(day));
  }

  /** The head counts whose mean is the base of a trend's turnover. */
  public Headcount average(Average method) {
    return set(Setting.AVERAGE.to(method));
  }

  /**
   * One record per department, sorted, from a single subtask. Any further values follow the
   * department, after commas.
   */
  public SingleOutputStreamOperator<EmployeeLeft> employeesLeft() {
    SingleOutputStreamOperator<EmployeeLeft> left =
        count().results().map(GroupCount::asEmployeeLeft, EmployeeLeft.TYPE);
    return Operators.named(left, "employees-left", "Take result rows").setParallelism(1);
  }

  /** The same counts, with the problems and the summary beside them. */
  public Answer<GroupCount> count() {
    return build(() -> pipeline().answer(new Count(day(), planned()), null));
  }

  /** One line per employee, in the order of the stream. Lines may come before a refusal. */
  public Answer<RunningLine> runningCount() {
    checkUnpooled("a running count");
    return build(() -> pipeline().answer(new RunningCount(day()), null));
  }

  /** One row per period and department, from one day through another. */
  public Answer<TrendRow> trend(LocalDate from, LocalDate to, Periods.Unit by) {
    Settings all = settings.with(Setting.BY.to(by));
    return build(
        () -> pipeline().answer(Trend.of(from, to, all, planned(), voluntary != null), null));
  }

  /**
   * One row per group, which leads from this roster's count to another's. The day, the splits and
   * the totals are this one's. Where the other is not split in the same way, its people keep this
   * one's values.
   */
  public Answer<GroupComparison> compare(Headcount second) {
    checkUnpooled("a comparison");
    second.checkUnpooled("a comparison");
    boolean allowUnmatched = settings.has(Setting.ALLOW_UNMATCHED);
    return build(
        () -> {
          List<Comparison.Side> sides = List.of(asSide(), second.asSide());
          Comparison comparison = new Comparison(day(), breakdown(), sides, null, allowUnmatched);
          return pipeline().compare(comparison, second.pipeline());
        });
  }

  /** A refusal that comes while the job is built names methods, and not options. */
  private static <R> Answer<R> build(Supplier<JobOutput<R>> job) {
    try {
      return job.get().answer();
    } catch (Refusal refusal) {
      throw refusal.in(MethodNames::of);
    }
  }

  private void checkUnpooled(String result) {
    if (settings.has(Setting.MIN_GROUP)) {
      throw new IllegalStateException(
          result + " shows single people, so it cannot go with minGroup");
    }
  }

  private Pipeline pipeline() {
    if (settings.has(Setting.LEVEL) && !settings.has(Setting.DEPARTMENTS)) {
      throw new IllegalStateException("a level needs departments(path, column)");
    }
    FilterFunction<Employee> choseToGo = voluntary == null ? employee -> false : voluntary;
    Inputs inputs =
        new StreamInputs(employees, retired, List.copyOf(joined), choseToGo, MethodNames::of);
    return new Pipeline(
        inputs, settings, List.of(), today, steps, listsEveryProblem, failsOnRefusal);
  }

  private LocalDate day() {
    return settings.date(Setting.AS_OF).orElse(today);
  }

  private Comparison.Side asSide() {
    return new Comparison.Side(breakdown(), !settings.isNone(Setting.DEPT_COLUMN), List.of());
  }

  private Breakdown breakdown() {
    Breakdown asked = Breakdown.of(settings, text -> Split.parse(text, columns::contains));
    JoinedColumns joining = new JoinedColumns(List.copyOf(joinedColumns), List.of());
    return DepartmentFile.lookingUp(settings, asked.with(asked.splits(), joining));
  }

  private Breakdown planned() {
    ReadOptions options = new ReadOptions(settings, today, breakdown(), false);
    return options.breakdown().with(PlanFile.in(options, List.of("dept")));
  }

  private Headcount split(String column, String per) {
    columns.add(column);
    // Edges that do not rise are refused here, where the caller's stack trace shows the cause.
    Split.parse(per, columns::contains);
    return add(Setting.PER.to(per));
  }

  private Headcount add(Option option) {
    settings = new Settings(Stream.concat(settings.given().stream(), Stream.of(option)).toList());
    return this;
  }

  private Headcount set(Option option) {
    settings = settings.with(option);
    return this;
  }

  /** A null value takes back what was set before. */
  private Headcount set(Setting setting, @Nullable String value) {
    settings = settings.without(setting);
    return value == null ? this : set(setting.to(value));
  }
}
