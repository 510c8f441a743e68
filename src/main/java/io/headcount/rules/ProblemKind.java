package io.headcount.rules;

import io.headcount.rules.row.Doubt;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be wrong with an input, in the order in which it is asked about. */
@SuppressWarnings("ImmutableEnumChecker") // A choice is immutable.
public enum ProblemKind {
  UNKNOWN_COLUMN(Weight.HEADER, "column that is not there", "Correct the name."),
  NO_HEADER(
      Weight.HEADER,
      "file that has no header",
      "Add a first line that names the columns, such as id,dept.",
      choice(Setting.NO_HEADER, "or read the columns by their place")),
  WHICH_SHEET(Weight.HEADER, "sheet that is not sure", "Which sheet is the roster?", Setting.SHEET),
  WHICH_RETIRED_SHEET(
      Weight.HEADER,
      "sheet of the retired list that is not sure",
      "Which sheet lists those who left?",
      Setting.RETIRED_SHEET),
  WHICH_ID(
      Weight.HEADER,
      "id column that is not sure",
      "Which column tells people apart, as a staff number does?",
      Setting.ID_COLUMN,
      choice(Setting.ID_COLUMN, "none", "none does: every row is a person")),
  WHICH_DEPARTMENT(
      Weight.HEADER,
      "department column that is not sure",
      "Which column holds the department to count by?",
      Setting.DEPT_COLUMN,
      choice(Setting.DEPT_COLUMN, "none", "none does: count everybody together")),
  WHICH_RETIRED_ID(
      Weight.HEADER,
      "id column of the retired list that is not sure",
      "Which column of the retired list has the same ids as the roster?",
      Setting.RETIRED_ID_COLUMN),
  WHICH_JOINED_SHEET(
      Weight.HEADER,
      "sheet of a joined table that is not sure",
      "Which sheet is to be joined?",
      Setting.WITH_SHEET),
  WHICH_JOINED_ID(
      Weight.HEADER,
      "id column of a joined table that is not sure",
      "Which of its columns has the same ids as the roster?",
      Setting.WITH_ID_COLUMN),
  WHICH_LEVEL(
      Weight.HEADER,
      "departments file that is a tree",
      "At which level should people be counted? The top is level 1.",
      Setting.LEVEL,
      choice(Setting.LEVEL, "parent", "one step up from each person's own unit")),
  WHICH_PLAN_YEARS(
      Weight.HEADER,
      "plan whose title names another year",
      "Does the plan hold for the days that are counted?",
      choice(Setting.PLAN_YEARS, "titled", "no: a day outside its year has no plan"),
      choice(Setting.PLAN_YEARS, "all", "yes: it holds in every year")),
  WHOM_PLAN_COVERS(
      Weight.HEADER,
      "plan that cannot be filtered as the roster is",
      "Whom is the plan for?",
      choice(
          Setting.PLAN_COVERS,
          "everybody",
          "everybody: a group keeps its plan if the filter keeps all of its people"),
      choice(Setting.PLAN_COVERS, "filtered", "only those who pass the filter")),
  EMPTY_SNAPSHOT(
      Weight.HEADER,
      "snapshot that lacks many people",
      "Did they all leave? If the export failed, run it again or leave the file out.",
      choice(Setting.ALLOW_EMPTY_SNAPSHOTS, "they did leave")),
  LOOKS_LIKE_SNAPSHOTS(
      Weight.QUESTION,
      "person who is listed again on another day",
      "Is each list the whole staff on its day, so that whoever is missing from it has left?",
      Setting.SNAPSHOTS,
      choice(Setting.DUPLICATES, "latest", "no, the lists add up")),
  ARCHIVED(
      Weight.QUESTION,
      "row in a subfolder that may not belong to the count",
      "Does the subfolder count? If so, name it too. If not, name only the files that you want.",
      Setting.EMPLOYEES),
  ARCHIVED_RETIRE_ID(
      Weight.QUESTION,
      "retire id in a subfolder that may not belong to the count",
      "Does the subfolder count? If so, name it too. If not, name only the files that you want.",
      Setting.RETIRED),
  NAMED_ONCE(
      Weight.QUESTION,
      "row with no department, where each is named only once",
      "Does a department go on for the rows under it?",
      Setting.FILL_DOWN,
      choice(Setting.FILL_DOWN, "none", "no, those people have none")),
  SECOND_DEPARTMENT(
      Weight.QUESTION,
      "second department column that differs from the first",
      "Which column holds the department to count by?",
      Setting.DEPT_COLUMN),
  POSSIBLE_START(
      Weight.QUESTION,
      "date that may be the person's first day",
      "Which column holds each person's first day?",
      Setting.START_COLUMN,
      choice(Setting.START_COLUMN, "none", "none does")),
  POSSIBLE_ROW_START(
      Weight.QUESTION,
      "date that may be when one of a person's rows begins",
      "Which column holds the day from which each row holds?",
      Setting.START_COLUMN),
  POSSIBLE_END(
      Weight.QUESTION,
      "date that may be the person's last day",
      "Which column holds the last day of those who left?",
      Setting.END_COLUMN,
      choice(Setting.END_COLUMN, "none", "none does")),
  SECOND_END(
      Weight.QUESTION,
      "second date of leaving",
      "Which column ends a job? If several do, the earliest date counts.",
      Setting.END_COLUMN),
  JOINED_END(
      Weight.QUESTION,
      "date in a joined table that may be the person's last day",
      "Does this column of the joined table say who left?",
      Setting.WITH_END_COLUMN,
      choice(Setting.WITH_END_COLUMN, "none", "no, only the roster says that")),
  POSSIBLE_REHIRE(
      Weight.QUESTION,
      "date after the person left that may be a rehire",
      "Which column holds the day on which a leaver came back?",
      Setting.REHIRE_COLUMN,
      choice(Setting.REHIRE_COLUMN, "none", "none does")),
  POSSIBLE_RETIRE_DATE(
      Weight.QUESTION,
      "date in the retired list that may be the person's last day",
      "Which column of the retired list holds the last day?",
      Setting.RETIRED_DATE_COLUMN,
      choice(Setting.RETIRED_DATE_COLUMN, "none", "none does: whoever is listed counts on no day")),
  POSSIBLE_STATUS(
      Weight.QUESTION,
      "column that may say who left, in words that are not known",
      "Which column says whether a person is still employed?",
      Setting.STATUS_COLUMN,
      choice(Setting.STATUS_COLUMN, "none", "none does")),
  POSSIBLE_LEAVER(
      Weight.QUESTION,
      "value that may mean that the person has left",
      "Does this mean that the person has left?",
      Setting.LEFT_WHEN,
      choice(Setting.STATUS_COLUMN, "none", "no, and no other value in any column does")),
  SECOND_STATUS(
      Weight.QUESTION,
      "second status that differs from the first",
      "Which column is right about who is still employed?",
      Setting.STATUS_COLUMN),
  UNCLEAR_STATUS(
      Weight.QUESTION,
      "status that is neither clearly present nor clearly gone",
      "Does this mean that the person has left?",
      Setting.LEFT_WHEN,
      choice(Setting.STATUS_COLUMN, "none", "the column does not say who left")),
  UNCLEAR_RETIREMENT(
      Weight.QUESTION,
      "value in the retired list that may call the leaving off",
      "Which lines of the retired list are of people who did leave?",
      Setting.RETIRED_WHEN),
  POSSIBLE_VACANCY(
      Weight.QUESTION,
      "name that may stand for a vacant post",
      "Which rows are people?",
      Setting.ONLY),
  UNCLEAR_PRIMARY(
      Weight.QUESTION,
      "primary flag that is neither yes nor no",
      "Which column marks a person's main job?",
      Setting.PRIMARY_COLUMN,
      choice(Setting.PRIMARY_COLUMN, "none", "none does")),
  ENDED_BUT_PRESENT(
      Weight.QUESTION,
      "present status with an end date that has passed",
      "Was the export made before these people left, or is one of the two columns wrong?",
      choice(Setting.STATUS_COLUMN, "none", "they have left: go by the dates, and read no status"),
      choice(
          Setting.END_COLUMN,
          "none",
          "they are still here: go by the status, and read no end date")),
  GONE_BUT_NOT_ENDED(
      Weight.QUESTION,
      "gone status with an end date still to come",
      "Are these people still here until their end date, or have they left already?",
      choice(
          Setting.STATUS_COLUMN,
          "none",
          "they are still here: go by the dates, and read no status"),
      choice(Setting.END_COLUMN, "none", "they have left: go by the status, and read no end date")),
  FILTERED_LEAVER(
      Weight.QUESTION,
      "leaver whom a filter drops from days on which they were still there",
      "A status or an end date tells of today, and not of the past. Leave that filter out: the dates already say who counts when."),
  CUT_SHORT_END(
      Weight.QUESTION,
      "end date that may be the year 4712 or 9999, cut to two digits",
      "Which date stands for no end?",
      Setting.NO_DATE,
      choice(Setting.NO_DATE, "none", "none does: it is a real day")),
  UTC_MIDNIGHT(
      Weight.QUESTION,
      "time in UTC that looks like midnight somewhere else",
      "In which time zone are the days meant? A name such as Asia/Seoul also works.",
      Setting.TIME_ZONE,
      choice(Setting.TIME_ZONE, "UTC", "the days are as written")),
  AMBIGUOUS_DATE(
      Weight.QUESTION,
      "date that reads more than one way",
      "Which comes first in these dates?",
      Setting.DATE_ORDER,
      choice(Setting.DATE_ORDER, "dmy", "the day"),
      choice(Setting.DATE_ORDER, "mdy", "the month")),
  MIXED_DATE_ORDER(
      Weight.QUESTION,
      "date in another order than the rest of its file",
      "Write all dates of the file one way, or say which is right so that the others are bad rows.",
      choice(Setting.DATE_ORDER, "dmy", "the day comes first"),
      choice(Setting.DATE_ORDER, "mdy", "the month comes first")),
  SWAPPED_DATE(
      Weight.QUESTION,
      "date whose day and month Excel may have swapped",
      "In this column, every date cell has a day up to 12, and every later day is text. Excel does that when it opens dates in the wrong order. Did it?",
      choice(Setting.EXCEL_DATES, "swap", "yes: swap day and month back in the date cells"),
      choice(Setting.EXCEL_DATES, "keep", "no: the date cells are right")),
  AMBIGUOUS_NUMBER(
      Weight.QUESTION,
      "number that reads more than one way",
      "Which mark stands before the fraction?",
      choice(Setting.DECIMAL_MARK, "point", "1,234 is above a thousand"),
      choice(Setting.DECIMAL_MARK, "comma", "1.234 is above a thousand")),
  WHICH_FULL_TIME(
      Weight.QUESTION,
      "working time above 1.5",
      "Which value means full time?",
      Setting.FULL_TIME,
      choice(Setting.FULL_TIME, "1", "the values are shares of full time")),
  STRAY_QUOTES(
      Weight.QUESTION,
      "two quotes with whole rows between them",
      "Delete the quotes if they are strays.",
      choice(Setting.QUOTES_ARE_MEANT, "they do hold one value")),
  SECOND_HEADER(
      Weight.QUESTION,
      "second table in one file",
      "Save each table as a file of its own, and give their folder."),
  SHARED_ID(
      Weight.QUESTION,
      "id that may be of two people, by its hire dates, companies or names",
      "Are these different people? If so, name each column that it takes to tell them apart.",
      Setting.ID_COLUMN,
      choice(Setting.DUPLICATES, "latest", "no, they are one person")),
  CONFLICT(
      Weight.QUESTION,
      "conflict between rows of one id",
      "What do several rows with one id mean?",
      choice(Setting.DUPLICATES, "latest", "one person, whose later row wins"),
      choice(Setting.DUPLICATES, "each", "different people: every row counts"),
      choice(Setting.DUPLICATES, "jobs", "one person, who has several jobs at once"),
      choice(Setting.EXACT_IDS, "ids such as 007 and 7 differ")),
  UNORDERED_CONFLICT(
      Weight.QUESTION,
      "conflict between rows that have no order",
      "A table or stream has no last row. Give the rows different start dates.",
      choice(Setting.DUPLICATES, "each", "they are different people")),
  JOINED_CONFLICT(
      Weight.QUESTION,
      "person whose rows in a joined table differ",
      "A joined table has one row for each person. Keep the one that is right."),
  RETURN(
      Weight.QUESTION,
      "person who is missing from a snapshot and comes back",
      "The hire date is the same, and there is no exit date. Were they away, or did they leave?",
      choice(Setting.RETURNS, "absence", "away, as on leave: they move out and in again"),
      choice(Setting.RETURNS, "rehire", "they left, and were hired again")),
  NO_ID(Weight.BAD_ROW, "no id", "Fill the id in.", Setting.ID_COLUMN),
  ROUNDED_ID(
      Weight.BAD_ROW,
      "id rounded by a spreadsheet",
      "Export again with the id column formatted as text."),
  SPREADSHEET_ERROR(Weight.BAD_ROW, "spreadsheet error", "Mend the formula and export again."),
  UNREADABLE_DATE(
      Weight.BAD_ROW,
      "unreadable date",
      "Write the date like 2024-03-31, or name a value that stands for no date.",
      Setting.NO_DATE),
  OTHER_CALENDAR(
      Weight.BAD_ROW,
      "year that may be of another calendar",
      "Correct the year, or name the calendar. Years of any other calendar must be converted first.",
      Setting.CALENDAR),
  UNREADABLE_NUMBER(Weight.BAD_ROW, "unreadable number", "Write the number like 0.8."),
  NO_WORKING_TIME(Weight.BAD_ROW, "no working time", "Write it like 0.8 or 80%."),
  NO_AMOUNT(
      Weight.BAD_ROW,
      "no value for a sum or a mean",
      "Fill it in, with 0 where the amount is nothing."),
  UNDATED_LEAVER(
      Weight.BAD_ROW,
      "leaver with no date, who would be missing from turnover",
      "Add the date of leaving."),
  UNDATED_ON_PAST_DAY(
      Weight.BAD_ROW,
      "leaver with no date, who may still have been there on that day",
      "By its date or its later starts, the roster tells of a later day. Add the date of leaving."),
  END_BEFORE_START(Weight.BAD_ROW, "end before start", "Correct the dates."),
  FIELD_COUNT(
      Weight.BAD_ROW,
      "wrong number of fields",
      "Make the header and the rows agree, with quotes around a value that holds the separator."),
  NOT_A_ROW(Weight.BAD_ROW, "not a row of the table", "Correct or delete the line."),
  NOT_CALCULATED(
      Weight.BAD_ROW,
      "formula with no stored value",
      "Open the workbook in a spreadsheet program and save it."),
  NO_ROW_READ(
      Weight.QUESTION,
      "input of which no row could be read",
      "Leave " + Setting.SKIP_BAD_ROWS + " out to see why, and mend the file."),
  MATCHES_NOBODY(
      Weight.QUESTION,
      "retired list none of whose ids is in the roster",
      "The two may use different kinds of id. Are the id columns the right ones?",
      Setting.RETIRED_ID_COLUMN,
      choice(Setting.ALLOW_UNMATCHED, "they are, and nobody in the roster is listed")),
  JOINS_NOBODY(
      Weight.QUESTION,
      "joined table that has nobody of the roster",
      "The two may use different kinds of id. Are the id columns the right ones?",
      Setting.WITH_ID_COLUMN,
      choice(Setting.ALLOW_UNMATCHED, "they are")),
  LOOKS_UP_NOTHING(
      Weight.QUESTION,
      "departments file that has none of the roster's departments",
      "One may have codes and the other names. Do both have the same column?",
      choice(Setting.ALLOW_UNMATCHED, "they do, and each department keeps its name")),
  SHARE_NOBODY(
      Weight.HEADER,
      "rosters that share nobody",
      "The two may use different kinds of id. Are the id columns the right ones?",
      choice(Setting.ALLOW_UNMATCHED, "they are")),
  NOT_JOINED(Weight.NOTICE, "person whom a joined table lacks", ""),
  NOT_PLANNED(Weight.NOTICE, "group with no plan", ""),
  VACANCY(Weight.NOTICE, "vacant post", ""),
  SETTLED_CONFLICT(Weight.NOTICE, "conflict settled by the later row", ""),
  UNKNOWN_DEPARTMENT(Weight.NOTICE, "department not in the departments file", ""),
  REPEAT(Weight.NOTICE, "repeat", ""),
  REPEATED_RETIRE_ID(Weight.NOTICE, "retire id listed again", ""),
  UNMATCHED(Weight.NOTICE, "unmatched retire id", "");

  /** How much a problem stands in the way of a count. */
  public enum Weight {
    /** No row can be counted until it is answered. */
    HEADER,
    /** A row has two readings that give different answers. */
    QUESTION,
    /** A row has no reading, and may be skipped. */
    BAD_ROW,
    NOTICE
  }

  private final Weight weight;
  private final String label;
  private final String prompt;
  private final @Nullable Setting answeredBy;
  private final List<Question.Choice> choices;

  ProblemKind(Weight weight, String label, String prompt, Question.Choice... choices) {
    this(weight, label, prompt, null, choices);
  }

  ProblemKind(
      Weight weight,
      String label,
      String prompt,
      @Nullable Setting answeredBy,
      Question.Choice... choices) {
    this.weight = weight;
    this.label = label;
    this.prompt = prompt;
    this.answeredBy = answeredBy;
    Question.Choice skip = choice(Setting.SKIP_BAD_ROWS, "leave such rows out");
    this.choices = weight == Weight.BAD_ROW ? List.of(skip) : List.of(choices);
  }

  private static Question.Choice choice(Setting setting, String value, String says) {
    return Question.Choice.of(setting.to(value), says);
  }

  private static Question.Choice choice(Setting switchedOn, String says) {
    return Question.Choice.of(switchedOn.bare(), says);
  }

  public Weight weight() {
    return weight;
  }

  public String label() {
    return label;
  }

  /** What the user is asked, in words that need no knowledge of the options. */
  public String prompt() {
    return prompt;
  }

  /** The setting that a {@link Doubt#answer} is a value of. */
  public Optional<Setting> answeredBy() {
    return Optional.ofNullable(answeredBy);
  }

  /**
   * A choice for each value of {@link #answeredBy} in {@code answers}, then the fixed choices. An
   * answer of several lines gives the option once for each.
   */
  public List<Question.Choice> choices(Stream<String> answers) {
    Stream<Question.Choice> found =
        answers
            .filter(answer -> !answer.isEmpty())
            .distinct()
            .flatMap(
                answer ->
                    answeredBy().map(setting -> answer.lines().map(setting::to).toList()).stream())
            .map(options -> Question.Choice.of(options, ""));
    return Stream.concat(found, choices.stream()).toList();
  }

  /** A question about a whole file, where {@code example} says what raises it. */
  public Question question(String example, Stream<String> answers) {
    return new Question(this, 1, List.of(example), choices(answers));
  }

  /** The prompt and the choices in one line, for a job that cannot stop to ask. */
  public String advice() {
    StringJoiner ways = new StringJoiner(", or ", " Give ", ".").setEmptyValue("");
    answeredBy().ifPresent(setting -> ways.add(setting + " " + setting.form().label()));
    choices.forEach(choice -> ways.add(choice.options().get(0) + " (" + choice.says() + ")"));
    return prompt + ways;
  }

  public boolean refuses(boolean skipBadRows) {
    return weight != Weight.NOTICE && !(weight == Weight.BAD_ROW && skipBadRows);
  }
}
