package io.headcount.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.headcount.analysis.Analysis;
import io.headcount.analysis.PeopleList;
import io.headcount.analysis.compare.Comparison;
import io.headcount.analysis.compare.ComparisonSide;
import io.headcount.analysis.count.Count;
import io.headcount.analysis.count.RunningCount;
import io.headcount.analysis.trend.Trend;
import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.PersonRow;
import io.headcount.model.RetireId;
import io.headcount.question.Answer;
import io.headcount.question.GroupComparison;
import io.headcount.question.GroupCount;
import io.headcount.question.ResultRow;
import io.headcount.question.RunningLine;
import io.headcount.question.TrendRow;
import io.headcount.read.discovery.DepartmentFile;
import io.headcount.read.plan.PlanFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.rules.Average;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Option;
import io.headcount.rules.Periods;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Split;
import io.headcount.rules.group.Totals;
import io.headcount.rules.judge.CountRules;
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
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.jspecify.annotations.Nullable;

/**
 * The count as a part of a Flink job, your own or the command line's.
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

  private final Function<Headcount, Inputs> inputs;
  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
  private final List<Step> steps = new ArrayList<>();
  private LocalDate asOf = today;
  private Settings settings;
  private boolean listsEveryProblem = true;
  private boolean failsOnRefusal = true;
  private @Nullable DepartmentFile departments;
  private final List<Split> splits = new ArrayList<>();
  private final List<DataStream<PersonRow>> joined = new ArrayList<>();
  private final List<JoinedColumns.Table> joinedColumns = new ArrayList<>();
  private UnaryOperator<Breakdown> planned = breakdown -> breakdown;
  private @Nullable String fte;
  private @Nullable BigDecimal fullTime;
  private @Nullable String fullTimeColumn;
  private boolean totals;
  private @Nullable FilterFunction<Employee> voluntary;
  private Month yearStarts = Month.JANUARY;
  private Average average = Average.OPENING_CLOSING;

  private Headcount(Function<Headcount, Inputs> inputs, Settings settings) {
    this.inputs = inputs;
    this.settings = settings;
  }

  public static Headcount of(DataStream<Employee> employees, DataStream<RetireId> retired) {
    return ofStreams(employees, retired);
  }

  /** For a roster that says by itself who left, with end dates or statuses. */
  public static Headcount of(DataStream<Employee> employees) {
    return ofStreams(employees, null);
  }

  /** For the command line's files and tables. This may change in any release. */
  public static Headcount of(Inputs inputs, Settings settings) {
    return new Headcount(chosen -> inputs, settings);
  }

  private static Headcount ofStreams(
      DataStream<Employee> employees, @Nullable DataStream<RetireId> retired) {
    return new Headcount(
        chosen ->
            new StreamInputs(
                employees,
                retired,
                List.copyOf(chosen.joined),
                chosen.voluntary == null ? employee -> false : chosen.voluntary,
                MethodNames::of),
        Settings.NONE);
  }

  /** The day to count; today by default. */
  public Headcount asOf(LocalDate day) {
    asOf = day;
    return this;
  }

  public Headcount endDate(EndDateRule rule) {
    return set(Setting.END_DATE.to(rule));
  }

  /** A stream has no last row, so {@code LATEST} still refuses two rows with the same start. */
  public Headcount duplicates(Duplicates policy) {
    return set(Setting.DUPLICATES.to(policy));
  }

  /** Compares ids letter for letter, so that 007 is not 7. */
  public Headcount exactIds() {
    return set(Setting.EXACT_IDS.bare());
  }

  /** Accepts retire ids none of which is in the roster. */
  public Headcount allowUnmatched() {
    return set(Setting.ALLOW_UNMATCHED.bare());
  }

  /** Leaves bad records out and reports them, instead of refusing. */
  public Headcount skipBadRows() {
    return set(Setting.SKIP_BAD_ROWS.bare());
  }

  /**
   * Puts no problems out, which is quicker if there are millions. The summary still counts them.
   */
  public Headcount onlyCountProblems() {
    listsEveryProblem = false;
    return this;
  }

  /**
   * Lets a refused job end normally, with no results, its problems, and the refusal in its summary.
   */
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
   * Looks each department up in a file's first column, after the steps, and counts by another.
   *
   * @param groupByColumn null for the file's second column
   */
  public Headcount departments(String path, @Nullable String groupByColumn) {
    return departments(DepartmentFile.at(path, groupByColumn, UTF_8.name()));
  }

  public Headcount departments(DepartmentFile file) {
    departments = file;
    return this;
  }

  /**
   * Reads the department file as a tree, and counts by the units at this level, where 1 is the top.
   * A unit above it keeps its name.
   */
  public Headcount level(int level) {
    return set(Setting.LEVEL.to(Level.of(level)));
  }

  /** Counts by what the department file gives for each department, even if the file is a tree. */
  public Headcount levelParent() {
    return set(Setting.LEVEL.to(Level.PARENT));
  }

  /**
   * Also splits by one of {@link Employee#columns}, as it is before any step, or by a column of the
   * department file.
   */
  public Headcount per(String column) {
    splits.add(Split.by(column));
    return this;
  }

  /**
   * Also splits into bands of a column of numbers, or of the completed years since a column of
   * dates. {@code age} stands for the date of birth, and {@code tenure} for the start of the
   * unbroken employment.
   *
   * @throws IllegalArgumentException unless the edges rise
   */
  public Headcount bands(String column, double... edges) {
    return cut(
        column,
        DoubleStream.of(edges)
            .mapToObj(edge -> BigDecimal.valueOf(edge).stripTrailingZeros().toPlainString())
            .collect(joining(",")));
  }

  /** Also splits by the year, quarter or month of such a date. */
  public Headcount cohorts(String column, Periods.Unit unit) {
    return cut(column, unit.toString());
  }

  /**
   * Takes these columns, for the splits and the working time, from a table with one row a person.
   */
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
    planned =
        breakdown ->
            breakdown.with(
                PlanFile.read(
                    path,
                    Stream.concat(Stream.of("dept"), breakdown.per().stream())
                        .map(List::of)
                        .toList(),
                    breakdown.fte() != null,
                    new PlanFile.Choices(null, column),
                    ReadOptions.defaults(today)));
    return this;
  }

  /** For a roster that is compared, and whose people are to keep the other's departments. */
  public Headcount noDepartments() {
    return set(Setting.DEPT_COLUMN.to(Setting.NONE));
  }

  /** Adds a row for each leading part of the group, with {@code (all)} for the rest. */
  public Headcount totals() {
    totals = true;
    return this;
  }

  /** Adds up one of {@link Employee#columns} as working time, such as 0.8 or 80%. */
  public Headcount fte(String column) {
    fte = column;
    return this;
  }

  /** The working time that means full time, such as 40. */
  public Headcount fullTime(double value) {
    if (!(value > 0 && value <= Breakdown.LONGEST_FULL_TIME.doubleValue())) {
      throw new IllegalArgumentException("full time cannot be " + value);
    }
    fullTime = BigDecimal.valueOf(value);
    fullTimeColumn = null;
    return this;
  }

  /** The one of {@link Employee#columns} that has each employee's own full time. */
  public Headcount fullTime(String column) {
    fullTime = null;
    fullTimeColumn = column;
    return this;
  }

  /**
   * Adds voluntary turnover to a trend, of the leavers whose retire id says that they chose to go.
   */
  public Headcount voluntary() {
    return voluntary(employee -> false);
  }

  /** The same, also of those whose row passes, as it is before any step. */
  public Headcount voluntary(FilterFunction<Employee> choseToGo) {
    voluntary = choseToGo;
    return this;
  }

  /** The month in which a trend's years and quarters begin. */
  public Headcount yearStarts(Month month) {
    yearStarts = month;
    return this;
  }

  /** The head counts whose mean is the base of a trend's turnover. */
  public Headcount average(Average method) {
    average = method;
    return this;
  }

  /**
   * One record per department, sorted, from a single subtask. Any further values follow the
   * department, after commas.
   */
  public SingleOutputStreamOperator<EmployeeLeft> employeesLeft() {
    return Operators.named(
            count().results().map(GroupCount::asEmployeeLeft, EmployeeLeft.TYPE),
            "employees-left",
            "Take result rows")
        .setParallelism(1);
  }

  /** The same counts, with the problems and the summary beside them. */
  public Answer<GroupCount> count() {
    return ask(new Count(asOf, planned.apply(breakdown())));
  }

  /** One line per employee, in the order of the stream. Lines may come before a refusal. */
  public Answer<RunningLine> runningCount() {
    return ask(new RunningCount(asOf));
  }

  /** One row per period and department, from one day through another. */
  public Answer<TrendRow> trend(LocalDate from, LocalDate to, Periods.Unit by) {
    return ask(
        new Trend(
            new Periods(by, from, to, yearStarts),
            average,
            planned.apply(breakdown()),
            voluntary != null));
  }

  /**
   * One row per group, which leads from this roster's count to another's. The day, the splits and
   * the totals are this one's. Where the other is not split in the same way, its people keep this
   * one's values.
   */
  public Answer<GroupComparison> compare(Headcount second) {
    return ask(
        new Comparison(
            asOf,
            breakdown(),
            Stream.of(this, second)
                .map(
                    one ->
                        new Comparison.Side(
                            one.breakdown(), !one.settings.isNone(Setting.DEPT_COLUMN), List.of()))
                .toList(),
            null,
            settings.has(Setting.ALLOW_UNMATCHED)),
        second);
  }

  /** Adds both counts and their comparison to the job. */
  public Answer<GroupComparison> ask(Comparison comparison, Headcount second) {
    List<Headcount> both = List.of(this, second);
    if (settings.has(Setting.EXACT_IDS) != second.settings.has(Setting.EXACT_IDS)
        || both.stream().anyMatch(one -> CountRules.duplicates(one.settings) == Duplicates.EACH)) {
      throw new Refusal(
          "Rosters are compared person by person, so both need an id for each, and the same rule for when two ids are equal.");
    }
    int shards = both.stream().mapToInt(one -> one.inputs.apply(one).shards()).max().orElseThrow();
    List<Comparison.Counted> counted = new ArrayList<>();
    for (Headcount one : both) {
      ComparisonSide roll = comparison.roll(counted.size(), shards);
      try {
        counted.add(one.pipeline(listsEveryProblem, false).count(roll, one.rulesOf(roll)));
      } catch (Refusal refusal) {
        throw refusal.about(counted.size() + 1);
      }
    }
    return comparison.answer(counted, inputs.apply(this).wording(), failsOnRefusal);
  }

  private <R extends ResultRow> Answer<R> ask(Analysis<R> analysis) {
    return ask(analysis, null);
  }

  /** Adds the whole count to the job, for any analysis. */
  public <R extends ResultRow> Answer<R> ask(Analysis<R> analysis, @Nullable PeopleList people) {
    return pipeline(listsEveryProblem, failsOnRefusal).answer(analysis, people, rulesOf(analysis));
  }

  private CountRules rulesOf(Analysis<?> analysis) {
    return CountRules.of(analysis.day(), analysis.span(), today, settings, analysis.breakdown());
  }

  private Pipeline pipeline(boolean listsProblems, boolean fails) {
    Level level = Level.in(settings).orElse(null);
    if (level != null && departments == null) {
      throw new IllegalStateException("a level needs departments(path, column)");
    }
    DepartmentFile lookup = departments == null ? null : departments.atLevel(level);
    return new Pipeline(inputs.apply(this), steps, lookup, listsProblems, fails);
  }

  private Headcount cut(String column, String how) {
    splits.add(Split.parse(column + ":" + how, column::equals));
    return this;
  }

  private Headcount set(Option option) {
    settings = settings.with(option);
    return this;
  }

  private Breakdown breakdown() {
    Breakdown asked =
        new Breakdown(
            List.copyOf(splits),
            List.of(),
            fte,
            fullTime,
            fullTimeColumn,
            Totals.ifAsked(totals),
            new JoinedColumns(List.copyOf(joinedColumns), List.of()),
            null);
    return departments == null ? asked : asked.lookingUp(departments::columnsAmong);
  }
}
