package io.headcount.rules;

import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.time.Calendar;
import io.headcount.rules.time.DateOrder;
import io.headcount.rules.time.ExcelDates;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Everything that a user can set, each declared here and nowhere else. The command line, its help,
 * a report's account of the run and the state of {@code watch} all follow from this.
 */
@SuppressWarnings("ImmutableEnumChecker") // Its forms and maps are immutable.
public enum Setting {
  EMPLOYEES(
      Topic.INPUT,
      Form.PATHS,
      "The roster: a CSV, Excel, JSON or Parquet file, a folder or a glob. A path with no option is the same.",
      "The roster was read from here."),
  RETIRED(
      Topic.INPUT,
      Form.PATHS,
      "The retired list: the ids of those who have left for any reason, with or without dates.",
      "Those whose ids are listed here have left."),
  AGAINST(
      Topic.COMPARE,
      Form.PATHS,
      "The second roster. Options after it that say how to read a file hold for it alone.",
      "The second roster was read from here."),
  FOR_FIRST(
      Topic.COMPARE,
      Form.SWITCH,
      "The options after it that say how to read a file hold only for the first roster."),
  FOR_SECOND(
      Topic.COMPARE,
      Form.SWITCH,
      "The same for the second roster. Both also take --fte, --departments and --with."),
  AS_OF(
      Topic.DAY,
      Form.DATE,
      "The day to count, or last-month, last-quarter or last-year for its last day. Default: today.",
      "People were counted on this day."),
  RUNNING(Topic.COUNT, Form.SWITCH, "One line per employee, in roster order."),
  FROM(
      Topic.TREND,
      Form.DAYS,
      "The first day. A month or a year stands for all of it, as do last-month, last-quarter and last-year. Default: the twelve months to the last day, or all that snapshots show.",
      "The first period begins here."),
  TO(
      Topic.TREND,
      Form.DAYS,
      "The last day, month or year. Default: today, or the last snapshot's day.",
      "The last period ends here."),
  BY(
      Topic.TREND,
      Form.oneOf(Stream.of(Periods.Unit.values())),
      "The length of a period. Default: month.",
      "Each period is this long."),
  AVERAGE(
      Topic.TREND,
      Form.oneOf(Stream.of(Average.values())),
      "The days whose mean head count divides the leavers to give turnover. Default: opening-closing.",
      "Turnover is taken of the mean head count on these days of the period, or of the twelve months.",
      Map.of(
          "opening-closing",
          "A period's turnover is taken of the mean of its people at start and at end.")),
  BOOK_LEAVERS(
      Topic.TREND,
      Form.oneOf(Stream.of(BookLeavers.values())),
      "The day on which a leaver is booked. With next-day, each opening and closing is that day's count. Default: last-day.",
      "A leaver is booked on the date that the input gives.",
      Map.of(
          "next-day",
          "A leaver is booked on the first day gone, so the people at start and at end are the counts of those days.")),
  YEAR_STARTS(
      Topic.TREND,
      Form.number("MONTH"),
      "The month, 1 to 12, in which years and quarters begin. Default: 1.",
      "Years and quarters begin in this month."),
  VOLUNTARY(
      Topic.TREND,
      Form.CONDITIONS,
      "Which leavers left by choice: those whose row in the roster or the retired list passes."),
  DEPARTMENTS(
      Topic.GROUPS,
      Form.FILE,
      "Look each department up in this file, and count by another of its columns.",
      "Each department was looked up in this file, and counted under what the file gives for it."),
  LOOK_UP_IN(
      Topic.GROUPS,
      Form.COLUMN,
      "The departments file's column that has the roster's departments. Default: the one whose values match.",
      "Departments were looked up in this column of the departments file."),
  GROUP_BY(
      Topic.GROUPS,
      Form.COLUMN,
      "The departments file's column to count by. Default: the second.",
      "This column of the departments file gives the name to count under."),
  LEVEL(
      Topic.GROUPS,
      Form.text("N|parent"),
      "If the departments file is a tree, count by the units at this level, where 1 is the top, or by each unit's parent.",
      "The departments file is a tree, and people count under their unit at this level. The top is level 1.",
      Map.of("parent", "People count under the unit that is directly above their own.")),
  PER(
      Topic.GROUPS,
      Form.COLUMNS,
      "Also split by this column. COLUMN:30,50 cuts numbers, or the years since dates, into bands, as in age:30,50 or tenure:1,5. COLUMN:year, :quarter or :month gives cohorts.",
      "Each department is also split by the values in these columns."),
  FTE(
      Topic.GROUPS,
      Form.COLUMN,
      "Add up this column of working time, such as 0.8 or 80%.",
      "FTE is the sum of the working time in this column."),
  FULL_TIME(
      Topic.GROUPS,
      Form.of(Form.Kind.COLUMN, "N|COLUMN"),
      "The value that means full time in the --fte column, such as 40, or the column that has it for each row. Default: 1.",
      "This working time, or each row's value in this column, is one FTE."),
  SUM(Topic.MEASURES, Form.COLUMNS, "Add up this column of amounts, such as pay."),
  MEAN(Topic.MEASURES, Form.COLUMNS, "Give the mean of this column, or of age or tenure."),
  SHARE(Topic.MEASURES, Form.CONDITIONS, "Give the share of the people who pass, as in Gender=F."),
  MIN_GROUP(
      Topic.SHARING,
      Form.number("N"),
      "Pool groups of fewer than N people, so that the result can be published.",
      "Groups of fewer people than this were pooled as (other)."),
  SPLIT_BY(
      Topic.SHARING,
      Form.COLUMN,
      "Write each --output and --people file once for each value of this column."),
  TOTALS(
      Topic.BATCH,
      Form.SWITCH,
      "Add a grand total, and with --per subtotals. They have (all) in place of what they add over.",
      "Totals were added, each the sum of its groups."),
  WITH(
      Topic.BATCH,
      Form.PATHS,
      "Join this table with one row a person, by id, for --per, --only, the measures and --people-column.",
      "Columns that the roster lacks were taken from here, by id."),
  WITH_ID_COLUMN(
      Topic.BATCH,
      Form.COLUMNS,
      "The joined table's id column.",
      "This column of the joined table gives the id."),
  WITH_END_COLUMN(
      Topic.BATCH,
      Form.COLUMNS,
      "The joined table's column of exit dates, which then end the roster's rows, or none.",
      "This column of the joined table gives the date of leaving.",
      Map.of("none", "No exit dates were read from the joined table.")),
  WITH_SHEET(Topic.BATCH, Form.text("NAME"), "The joined table's sheet.", "This sheet was joined."),
  RETURNS(
      Topic.BATCH,
      Form.oneOf(Stream.of(Returns.values())),
      "What it means to be missing from a snapshot, and come back with the same hire date.",
      "Whoever is missing from a snapshot and comes back has left and joined again.",
      Map.of(
          "absence",
          "Whoever is missing from a snapshot and comes back with the same hire date has moved out and in again.")),
  PLAN(
      Topic.PLAN,
      Form.FILE,
      "Set the counts against this plan: a budget that has the group's columns and a number, or one for each month.",
      "The plan was read from here."),
  PLAN_COLUMN(
      Topic.PLAN,
      Form.COLUMN,
      "The plan's column of head counts.",
      "This column of the plan has its head counts."),
  PLAN_SHEET(Topic.PLAN, Form.text("NAME"), "The plan's sheet.", "This sheet has the plan."),
  PLAN_COVERS(
      Topic.PLAN,
      Form.oneOf(Stream.of(PlanCovers.values())),
      "Whom the plan is for, where --only tests a column that the plan lacks.",
      "The plan is for those who pass the filter.",
      Map.of(
          "everybody",
          "The plan is for everybody, so a group has its plan only if the filter keeps all of its people.")),
  PLAN_YEARS(
      Topic.PLAN,
      Form.oneOf(Stream.of(PlanYears.values())),
      "Whether a plan with no months holds only in the year of its title.",
      "The plan holds in every year, whatever its title says.",
      Map.of("titled", "The plan holds only in the year of its title.")),
  ALLOW_UNMATCHED(
      Topic.CHECKS,
      Form.SWITCH,
      "Accept a retired list, a joined table, a departments file or a second roster that matches nothing in the roster.",
      "Another input was accepted even if it matches nothing in the roster."),
  SKIP_BAD_ROWS(
      Topic.CHECKS,
      Form.SWITCH,
      "Leave bad rows out and report them, instead of refusing.",
      "Rows that could not be read were left out. “Problems” says how many."),
  NO_INPUT(Topic.CHECKS, Form.SWITCH, "Refuse instead of asking, also on a terminal."),
  FORMAT(
      Topic.OUTPUT,
      Form.oneOf(Stream.of("records", "table", "csv", "json", "xlsx", "html")),
      "The form of the result. Default: a table on a terminal; elsewhere records for a plain count, and CSV for all else."),
  OUTPUT(
      Topic.OUTPUT,
      Form.FILE.repeated(),
      "Write the result to this file, whole or not at all: .csv, .json, .xlsx or .html."),
  TITLE(Topic.OUTPUT, Form.text("TEXT"), "The heading of a report or a workbook."),
  PROBLEMS(
      Topic.OUTPUT,
      Form.FILE,
      "Write a CSV of every row that was skipped, repeated, unmatched or in conflict."),
  PEOPLE(Topic.OUTPUT, Form.FILE, "Write who is behind the numbers to this .csv or .xlsx file."),
  PEOPLE_COLUMN(
      Topic.OUTPUT,
      Form.COLUMNS,
      "A roster column to add to the list of people, such as the name."),
  ID_COLUMN(
      Topic.READING,
      Form.COLUMNS,
      "The roster's id column, or each column of the id. With none, every row is a person.",
      "This column of the roster tells people apart.",
      Map.of("none", "No ids were read, so every row counts as a person.")),
  DEPT_COLUMN(
      "The roster's department column. With none, there is one group.",
      "This column of the roster gives the department.",
      "No departments were read, so everybody is in one."),
  START_COLUMN(
      "The roster's start date column, or none.",
      "This column of the roster gives the start date.",
      "No start dates were read."),
  END_COLUMN(
      Topic.READING,
      Form.COLUMNS,
      "The roster's end date column, or none. Of several, the earliest date counts.",
      "The roster's end date is the earliest in these columns.",
      Map.of("none", "No end dates were read.")),
  STATUS_COLUMN(
      "The roster's status column, or none.",
      "This column of the roster says who is present and who is gone.",
      "No status was read."),
  REHIRE_COLUMN(
      "The roster's rehire date column, or none.",
      "This column of the roster gives the date of a rehire.",
      "No rehire dates were read."),
  PRIMARY_COLUMN(
      "The roster's flag that says no on a second job, or none.",
      "A row that says no in this column is a second job, and adds no head.",
      "No row was taken for a second job."),
  VALID_FROM_COLUMN(
      "The day on which each version of a record became the current one, or none.",
      "The rows are versions of a record, each current from the date in this column.",
      "No row was taken for a version."),
  VALID_TO_COLUMN(
      "The day on which each version of a record ceased to be the current one, or none.",
      "Each version was current until the date in this column.",
      "Each version was current until the next."),
  DELETED_COLUMN(
      "The flag of a version that deletes its record, or none.",
      "A version that says yes in this column ends the person.",
      "No version was taken for a deletion."),
  SEQUENCE_COLUMN(
      "The number that orders the rows of one person and day, or none.",
      "Of a person's rows of one day, that with the highest number in this column holds.",
      "No sequence numbers were read."),
  JOB_COLUMN(
      "The number that tells a person's concurrent jobs apart, or none.",
      "Each job in this column has its own history, and the person counts in one of them.",
      "All rows of a person were one history."),
  RETIRED_ID_COLUMN(
      Topic.READING,
      Form.COLUMNS,
      "The retired list's id column.",
      "This column of the retired list gives the id."),
  RETIRED_DATE_COLUMN(
      "The retired list's date column, or none.",
      "This column of the retired list gives the date of leaving.",
      "No dates were read from the retired list."),
  ONLY(
      Topic.READING,
      Form.CONDITIONS,
      "Count only rows that pass. A condition is COLUMN=V1,V2 or COLUMN!=V1,V2, or compares numbers or dates with <, <=, > or >=."),
  LEFT_WHEN(Topic.READING, Form.CONDITIONS, "Rows that pass are leavers."),
  RETIRED_WHEN(
      Topic.READING, Form.CONDITIONS, "Only the retired list's rows that pass are leavers."),
  DUPLICATES(
      Topic.READING,
      Form.oneOf(Stream.of(Duplicates.values())),
      "What to do when rows of one id conflict. Default: refuse.",
      "Rows of one id that conflict would have stopped the run.",
      Map.of(
          "latest",
          "Where rows of one id conflict, each holds until the next one starts.",
          "replace",
          "A row replaces the earlier row with its id.",
          "each",
          "Every row counts as a person, even if its id comes again.",
          "jobs",
          "Rows of one id that overlap are concurrent jobs, and the person counts in one of them.")),
  MAX_GAP(
      Topic.READING,
      Form.number("DAYS"),
      "The longest gap between a person's rows that is no leaving. Default: a weekend.",
      "A gap of up to this many days between a person's rows is no leaving."),
  EXPORTED(
      Topic.READING,
      Form.DATE,
      "The day that the export tells of. Default: the date in its name or title, or else today.",
      "The statuses tell of this day, and later days show only what was scheduled then."),
  SNAPSHOTS(
      Topic.READING,
      Form.of(Form.Kind.COLUMN, "COLUMN|names"),
      "The roster is a series of complete lists, dated by this column or by the files' names.",
      "The roster is a series of complete lists, dated by this column. Whoever is missing from one left on its date.",
      Map.of(
          "names",
          "The roster is a series of complete lists, dated by their files' names. Whoever is missing from one left on its date.")),
  ALLOW_EMPTY_SNAPSHOTS(
      Topic.READING,
      Form.SWITCH,
      "Take a snapshot that is empty, or lacks over a third of the one before, to mean that those people left.",
      "Whoever an empty or much shorter snapshot lacks has left."),
  END_DATE(
      Topic.READING,
      Form.oneOf(Stream.of(EndDateRule.LAST_DAY, EndDateRule.FIRST_DAY_GONE)),
      "What an end date means. By default the person still counts on it, but not on the date of a leaving event.",
      "An end date is the last day of work, on which the person still counts.",
      Map.of(
          "first-day-gone", "An end date is the first day on which the person no longer counts.")),
  DATE_ORDER(
      Topic.READING,
      Form.oneOf(Stream.of(DateOrder.values())),
      "How to read 03/04/24 where the file does not show it.",
      "A date such as 03/04/24 was read in this order of day, month and year."),
  EXCEL_DATES(
      Topic.READING,
      Form.oneOf(Stream.of(ExcelDates.values())),
      "Whether to swap day and month back where Excel has misread half of a column.",
      "Date cells were read as they are stored.",
      Map.of(
          "swap",
          "Day and month were swapped back in the date cells of a column that Excel had half misread.")),
  CALENDAR(
      Topic.READING,
      Form.oneOf(Stream.of(Calendar.values())),
      "How years are numbered, as in Thailand or Taiwan. Japanese eras need no option.",
      "Years were read in this calendar."),
  NO_DATE(
      Topic.READING,
      Form.text("V1,V2").repeated(),
      "More values that stand for no date.",
      "These values stand for no date."),
  TIME_ZONE(
      Topic.READING,
      Form.of(Form.Kind.ZONE, "ZONE"),
      "Turn times that have a zone into days in this one, such as Asia/Seoul.",
      "Times that have a zone were turned into days in this one."),
  DECIMAL_MARK(
      Topic.READING,
      Form.oneOf(Stream.of(DecimalMark.values())),
      "How to read 1,234 where it matters.",
      "This is the decimal mark in a number such as 1,234."),
  EXACT_IDS(
      Topic.READING,
      Form.SWITCH,
      "Compare ids letter for letter.",
      "Ids were compared letter for letter."),
  ENCODING(
      Topic.READING,
      Form.text("NAME"),
      "The encoding of text files, such as cp1252 or cp949. Default: UTF-8.",
      "Text files were read in this encoding."),
  QUOTES_ARE_MEANT(
      Topic.READING,
      Form.SWITCH,
      "Accept a quoted value whose lines each look like a whole row.",
      "A quoted value was read as one cell even if its lines look like whole rows."),
  FILL_DOWN(
      Topic.READING,
      Form.COLUMNS,
      "Repeat this roster column's values into the empty cells under them, or none.",
      "An empty cell in this column has the value above it.",
      Map.of("none", "Empty cells stayed empty.")),
  NO_HEADER(
      Topic.READING,
      Form.SWITCH,
      "The first row is data. The columns are then called \"column 1\" and so on.",
      "The first row was read as data."),
  SHEET(
      Topic.READING,
      Form.text("NAME").repeated(),
      "A sheet of the roster, or \"(all)\". Default: the one that has the columns.",
      "This sheet of the workbook was read."),
  RETIRED_SHEET(
      Topic.READING,
      Form.text("NAME").repeated(),
      "The retired list's sheet, if it differs.",
      "This sheet of the retired list's workbook was read."),
  STATE(Topic.WATCH, Form.text("DIR"), "Keep checkpoints here. A local run resumes from them."),
  KAFKA_PROPERTIES(Topic.WATCH, Form.FILE, "Kafka client settings, such as SASL and TLS."),
  TOPICS_ARE_WHOLE(
      Topic.WATCH,
      Form.SWITCH,
      "Accept topics that retention or compaction may have taken records from."),
  EMPLOYEE_DELAY(Topic.EXAMPLE, Form.number("MS"), "Hold the employees back. Default: 1000."),
  RETIRE_DELAY(Topic.EXAMPLE, Form.number("MS"), "Hold the retire ids back. Default: 0."),
  TRANSFORM(
      Topic.CODE,
      Form.text("CLASS[:HOW,...]").repeated(),
      "Your map, filter or flat-map function over roster rows. HOW is new-chain, alone, rebalance, parallelism=N or slots=GROUP.",
      "This code could change, add or drop roster rows before they were counted."),
  JAR(
      Topic.CODE,
      Form.FILE.repeated(),
      "A JAR with your functions or a connector.",
      "Code or connectors were loaded from here."),
  TABLES(
      Topic.SQL,
      Form.FILE,
      "Flink SQL that declares tables; table:NAME is then a PATH.",
      "This file declares the tables that could be read. Its content is not shown."),
  SQL(
      Topic.SQL,
      Form.text("STATEMENT"),
      "A query or an INSERT over the result, which is the view employee_left (or headcount_trend, or headcount_comparison).",
      "The table is what this query made of the counts."),
  PARALLELISM(Topic.FLINK, Form.number("N"), "How many subtasks each step has."),
  FLINK_OPTION(
      Topic.FLINK,
      Form.of(Form.Kind.PAIR, "KEY=VALUE").repeated(),
      "Any Flink option.",
      "These Flink settings were given. Their values are not shown."),
  EXPLAIN(
      Topic.FLINK,
      Form.SWITCH,
      "Print the operators, their chains and their parallelism, and run nothing."),
  VERBOSE(Topic.FLINK, Form.SWITCH, "Show the stack trace of an error.");

  /** A group of related settings. Each command accepts the settings of certain topics. */
  public enum Topic {
    INPUT,
    COMPARE,
    DAY,
    COUNT,
    TREND,
    PLAN,
    GROUPS,
    MEASURES,
    SHARING,
    BATCH,
    CHECKS,
    OUTPUT,
    READING,
    WATCH,
    EXAMPLE,
    CODE,
    SQL,
    FLINK
  }

  /** The value of a column's setting that says that there is no such column. */
  public static final String NONE = "none";

  private final Topic topic;
  private final Form form;
  private final String help;
  private final String effect;
  private final Map<String, String> effectByValue;

  /**
   * Declares a setting that a report does not list. It cannot change a number, or the report words
   * it in another place.
   */
  Setting(Topic topic, Form form, String help) {
    this(topic, form, help, "");
  }

  /** Declares a setting that names one column of an input, or {@code none}. */
  Setting(String help, String effect, String effectOfNone) {
    this(Topic.READING, Form.COLUMN, help, effect, Map.of(NONE, effectOfNone));
  }

  Setting(Topic topic, Form form, String help, String effect) {
    this(topic, form, help, effect, Map.of());
  }

  Setting(Topic topic, Form form, String help, String effect, Map<String, String> effectByValue) {
    this.topic = topic;
    this.form = form;
    this.help = help;
    this.effect = effect;
    this.effectByValue = effectByValue;
  }

  /** The setting of a command-line option, such as {@code --left-when}. */
  public static Optional<Setting> named(String option) {
    return Stream.of(values())
        .filter(setting -> option.startsWith("-") && setting.toString().equals(option))
        .findFirst();
  }

  public Topic topic() {
    return topic;
  }

  public Form form() {
    return form;
  }

  public String help() {
    return help;
  }

  /** What it did to the numbers, for a report's reader. Empty if it cannot change one. */
  public String effect(String value) {
    return effectByValue.getOrDefault(value.toLowerCase(Locale.ROOT), effect);
  }

  public Option to(Object value) {
    return new Option(this, value.toString());
  }

  /** The setting with no value: a switch, or one whose value is left to the user. */
  public Option bare() {
    return to("");
  }

  /** Whether a further value adds to those that were given, and does not take their place. */
  public boolean addsUp() {
    return form.kind() == Form.Kind.CONDITION || this == NO_DATE;
  }

  /** The name as a report shows it, such as "Left when". */
  public String label() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** The name as Java code spells it, such as "leftWhen". */
  public String camelCase() {
    return Pattern.compile("_(.)")
        .matcher(name().toLowerCase(Locale.ROOT))
        .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
  }

  /** The command-line option, such as {@code --left-when}. Savepoints hold this form. */
  @Override
  public String toString() {
    return this == FLINK_OPTION ? "-D" : "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
