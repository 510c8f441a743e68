package io.headcount.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.RetireId;
import io.headcount.question.Analysis;
import io.headcount.question.Answer;
import io.headcount.question.Count;
import io.headcount.question.GroupCount;
import io.headcount.question.People;
import io.headcount.question.ResultRow;
import io.headcount.question.RunningCount;
import io.headcount.question.RunningLine;
import io.headcount.question.Trend;
import io.headcount.question.TrendRow;
import io.headcount.read.discovery.DepartmentFile;
import io.headcount.rules.Average;
import io.headcount.rules.Breakdown;
import io.headcount.rules.CountRules;
import io.headcount.rules.Duplicates;
import io.headcount.rules.EndDateRule;
import io.headcount.rules.Level;
import io.headcount.rules.Option;
import io.headcount.rules.Periods;
import io.headcount.rules.Setting;
import io.headcount.rules.Settings;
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
import java.util.Locale;
import java.util.function.Function;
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

  private final Function<FilterFunction<Employee>, Inputs> inputs;
  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());
  private final List<Step> steps = new ArrayList<>();
  private LocalDate asOf = today;
  private Settings settings;
  private boolean listsEveryProblem = true;
  private boolean failsOnRefusal = true;
  private @Nullable DepartmentFile departments;
  private final List<String> per = new ArrayList<>();
  private @Nullable String fte;
  private @Nullable BigDecimal fullTime;
  private @Nullable String fullTimeColumn;
  private boolean totals;
  private @Nullable FilterFunction<Employee> voluntary;
  private Month yearStarts = Month.JANUARY;
  private Average average = Average.OPENING_CLOSING;

  private Headcount(Function<FilterFunction<Employee>, Inputs> inputs, Settings settings) {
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
    return new Headcount(voluntary -> inputs, settings);
  }

  private static Headcount ofStreams(
      DataStream<Employee> employees, @Nullable DataStream<RetireId> retired) {
    return new Headcount(
        voluntary -> new StreamInputs(employees, retired, voluntary, Headcount::asMethod),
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
    per.add(column);
    return this;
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
    return ask(new Count(asOf, breakdown()));
  }

  /** One line per employee, in the order of the stream. Lines may come before a refusal. */
  public Answer<RunningLine> runningCount() {
    return ask(new RunningCount(asOf));
  }

  /** One row per period and department, from one day through another. */
  public Answer<TrendRow> trend(LocalDate from, LocalDate to, Periods.Unit by) {
    return ask(
        new Trend(new Periods(by, from, to, yearStarts), average, breakdown(), voluntary != null));
  }

  private <R extends ResultRow> Answer<R> ask(Analysis<R> analysis) {
    return ask(analysis, null);
  }

  /** Adds the whole count to the job, for any analysis. */
  public <R extends ResultRow> Answer<R> ask(Analysis<R> analysis, @Nullable People people) {
    CountRules rules =
        CountRules.of(analysis.day(), analysis.span(), today, settings, analysis.breakdown());
    Level level = Level.in(settings).orElse(null);
    if (level != null && departments == null) {
      throw new IllegalStateException("a level needs departments(path, column)");
    }
    DepartmentFile lookup = departments == null ? null : departments.atLevel(level);
    return new Pipeline(
            inputs.apply(voluntary == null ? employee -> false : voluntary),
            steps,
            lookup,
            listsEveryProblem,
            failsOnRefusal)
        .answer(analysis, people, rules);
  }

  private Headcount set(Option option) {
    settings = settings.with(option);
    return this;
  }

  private Breakdown breakdown() {
    return new Breakdown(
        List.copyOf(per),
        departments == null ? List.of() : departments.columnsAmong(per),
        fte,
        fullTime,
        fullTimeColumn,
        totals);
  }

  /** How a refusal names a setting to a user of this class. */
  private static String asMethod(Option choice) {
    boolean none = choice.value().equals("none");
    return switch (choice.setting()) {
      case STATUS_COLUMN -> "leaving the status out";
      case START_COLUMN -> "start dates";
      case END_COLUMN -> none ? "leaving the end date out" : "end dates";
      case LEVEL ->
          choice.equals(Setting.LEVEL.to(Level.PARENT))
              ? "levelParent()"
              : "level(" + choice.value() + ")";
      case BY -> "Periods.Unit.YEAR";
      case ID_COLUMN -> "Employee.id";
      case RETIRED_ID_COLUMN -> "RetireId.id";
      default -> choice.setting().camelCase() + "(" + choice.value().toUpperCase(Locale.ROOT) + ")";
    };
  }
}
