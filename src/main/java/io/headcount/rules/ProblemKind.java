package io.headcount.rules;

import static io.headcount.rules.Setting.ALLOW_EMPTY_SNAPSHOTS;
import static io.headcount.rules.Setting.ALLOW_UNMATCHED;
import static io.headcount.rules.Setting.CALENDAR;
import static io.headcount.rules.Setting.DATE_ORDER;
import static io.headcount.rules.Setting.DECIMAL_MARK;
import static io.headcount.rules.Setting.DEPT_COLUMN;
import static io.headcount.rules.Setting.DUPLICATES;
import static io.headcount.rules.Setting.EMPLOYEES;
import static io.headcount.rules.Setting.END_COLUMN;
import static io.headcount.rules.Setting.EXACT_IDS;
import static io.headcount.rules.Setting.FILL_DOWN;
import static io.headcount.rules.Setting.FULL_TIME;
import static io.headcount.rules.Setting.ID_COLUMN;
import static io.headcount.rules.Setting.LEFT_WHEN;
import static io.headcount.rules.Setting.LEVEL;
import static io.headcount.rules.Setting.NO_DATE;
import static io.headcount.rules.Setting.ONLY;
import static io.headcount.rules.Setting.PRIMARY_COLUMN;
import static io.headcount.rules.Setting.QUOTES_ARE_MEANT;
import static io.headcount.rules.Setting.REHIRE_COLUMN;
import static io.headcount.rules.Setting.RETIRED;
import static io.headcount.rules.Setting.RETIRED_DATE_COLUMN;
import static io.headcount.rules.Setting.RETIRED_ID_COLUMN;
import static io.headcount.rules.Setting.RETIRED_SHEET;
import static io.headcount.rules.Setting.RETIRED_WHEN;
import static io.headcount.rules.Setting.SHEET;
import static io.headcount.rules.Setting.SKIP_BAD_ROWS;
import static io.headcount.rules.Setting.SNAPSHOTS;
import static io.headcount.rules.Setting.START_COLUMN;
import static io.headcount.rules.Setting.STATUS_COLUMN;
import static io.headcount.rules.Setting.TIME_ZONE;
import static io.headcount.rules.Setting.WITH_ID_COLUMN;
import static io.headcount.rules.Setting.WITH_SHEET;
import static java.util.stream.Collectors.joining;

import io.headcount.rules.row.Doubt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be wrong with an input, in the order in which it is asked about. */
@SuppressWarnings("ImmutableEnumChecker") // A choice is immutable.
public enum ProblemKind {
  UNKNOWN_COLUMN(Weight.HEADER, "column that is not there", "Correct the name.", null),
  NO_HEADER(
      Weight.HEADER,
      "file that has no header",
      "Add a first line that names the columns, such as id,dept.",
      null,
      Question.Choice.of(Setting.NO_HEADER.bare(), "or read the columns by their place")),
  WHICH_SHEET(Weight.HEADER, "sheet that is not sure", "Which sheet is the roster?", SHEET),
  WHICH_RETIRED_SHEET(
      Weight.HEADER,
      "sheet of the retired list that is not sure",
      "Which sheet lists those who left?",
      RETIRED_SHEET),
  WHICH_ID(
      Weight.HEADER,
      "id column that is not sure",
      "Which column tells people apart, as a staff number does?",
      ID_COLUMN,
      Question.Choice.of(ID_COLUMN.to("none"), "none does: every row is a person")),
  WHICH_DEPARTMENT(
      Weight.HEADER,
      "department column that is not sure",
      "Which column holds the department to count by?",
      DEPT_COLUMN,
      Question.Choice.of(DEPT_COLUMN.to("none"), "none does: count everybody together")),
  WHICH_RETIRED_ID(
      Weight.HEADER,
      "id column of the retired list that is not sure",
      "Which column of the retired list has the same ids as the roster?",
      RETIRED_ID_COLUMN),
  WHICH_JOINED_SHEET(
      Weight.HEADER,
      "sheet of a joined table that is not sure",
      "Which sheet is to be joined?",
      WITH_SHEET),
  WHICH_JOINED_ID(
      Weight.HEADER,
      "id column of a joined table that is not sure",
      "Which of its columns has the same ids as the roster?",
      WITH_ID_COLUMN),
  WHICH_LEVEL(
      Weight.HEADER,
      "department file that is a tree",
      "At which level should people be counted? The top is level 1.",
      LEVEL,
      Question.Choice.of(LEVEL.to("parent"), "one step up from each person's own unit")),
  EMPTY_SNAPSHOT(
      Weight.HEADER,
      "snapshot that lacks many people",
      "Did they all leave? If the export failed, run it again or leave the file out.",
      null,
      Question.Choice.of(ALLOW_EMPTY_SNAPSHOTS.bare(), "they did leave")),
  LOOKS_LIKE_SNAPSHOTS(
      Weight.QUESTION,
      "person who is listed again on another day",
      "Is each list the whole staff on its day, so that whoever is missing from it has left?",
      SNAPSHOTS,
      Question.Choice.of(DUPLICATES.to("latest"), "no, the lists add up")),
  ARCHIVED(
      Weight.QUESTION,
      "row in a subfolder that may not belong to the count",
      "Does the subfolder count? If so, name it too. If not, name only the files that you want.",
      EMPLOYEES),
  ARCHIVED_RETIRE_ID(
      Weight.QUESTION,
      "retire id in a subfolder that may not belong to the count",
      "Does the subfolder count? If so, name it too. If not, name only the files that you want.",
      RETIRED),
  NAMED_ONCE(
      Weight.QUESTION,
      "row with no department, where each is named only once",
      "Does a department go on for the rows under it?",
      FILL_DOWN,
      Question.Choice.of(FILL_DOWN.to("none"), "no, those people have none")),
  SECOND_DEPARTMENT(
      Weight.QUESTION,
      "second department column that differs from the first",
      "Which column holds the department to count by?",
      DEPT_COLUMN),
  POSSIBLE_START(
      Weight.QUESTION,
      "date that may be the person's first day",
      "Which column holds each person's first day?",
      START_COLUMN,
      Question.Choice.of(START_COLUMN.to("none"), "none does")),
  POSSIBLE_ROW_START(
      Weight.QUESTION,
      "date that may be when one of a person's rows begins",
      "Which column holds the day from which each row holds?",
      START_COLUMN),
  POSSIBLE_END(
      Weight.QUESTION,
      "date that may be the person's last day",
      "Which column holds the last day of those who left?",
      END_COLUMN,
      Question.Choice.of(END_COLUMN.to("none"), "none does")),
  SECOND_END(
      Weight.QUESTION,
      "second date of leaving",
      "Which column ends a job? If several do, the earliest date counts.",
      END_COLUMN),
  POSSIBLE_REHIRE(
      Weight.QUESTION,
      "date after the person left that may be a rehire",
      "Which column holds the day on which a leaver came back?",
      REHIRE_COLUMN,
      Question.Choice.of(REHIRE_COLUMN.to("none"), "none does")),
  POSSIBLE_RETIRE_DATE(
      Weight.QUESTION,
      "date in the retired list that may be the person's last day",
      "Which column of the retired list holds the last day?",
      RETIRED_DATE_COLUMN,
      Question.Choice.of(
          RETIRED_DATE_COLUMN.to("none"), "none does: whoever is listed counts on no day")),
  POSSIBLE_STATUS(
      Weight.QUESTION,
      "column that may say who left, in words that are not known",
      "Which column says whether a person is still employed?",
      STATUS_COLUMN,
      Question.Choice.of(STATUS_COLUMN.to("none"), "none does")),
  POSSIBLE_LEAVER(
      Weight.QUESTION,
      "value that may mean that the person has left",
      "Which values mean that the person has left?",
      LEFT_WHEN,
      Question.Choice.of(STATUS_COLUMN.to("none"), "none do, in any column")),
  SECOND_STATUS(
      Weight.QUESTION,
      "second status that differs from the first",
      "Which column is right about who is still employed?",
      STATUS_COLUMN),
  UNCLEAR_STATUS(
      Weight.QUESTION,
      "status that is neither clearly present nor clearly gone",
      "Which values mean that the person has left? The other unclear ones then mean present.",
      LEFT_WHEN,
      Question.Choice.of(STATUS_COLUMN.to("none"), "the column does not say who left")),
  UNCLEAR_RETIREMENT(
      Weight.QUESTION,
      "value in the retired list that may call the leaving off",
      "Which lines of the retired list are of people who did leave?",
      RETIRED_WHEN),
  POSSIBLE_VACANCY(
      Weight.QUESTION, "name that may stand for a vacant post", "Which rows are people?", ONLY),
  UNCLEAR_PRIMARY(
      Weight.QUESTION,
      "primary flag that is neither yes nor no",
      "Which column marks a person's main job?",
      PRIMARY_COLUMN,
      Question.Choice.of(PRIMARY_COLUMN.to("none"), "none does")),
  ENDED_BUT_PRESENT(
      Weight.QUESTION,
      "present status with an end date that has passed",
      "Which is right, the dates or the status?",
      null,
      Question.Choice.of(STATUS_COLUMN.to("none"), "the dates: no status is read"),
      Question.Choice.of(END_COLUMN.to("none"), "the status: no end date is read")),
  GONE_BUT_NOT_ENDED(
      Weight.QUESTION,
      "gone status with an end date still to come",
      "Which is right, the dates or the status?",
      null,
      Question.Choice.of(STATUS_COLUMN.to("none"), "the dates: no status is read"),
      Question.Choice.of(END_COLUMN.to("none"), "the status: no end date is read")),
  FILTERED_LEAVER(
      Weight.QUESTION,
      "leaver whom a filter drops from days on which they were still there",
      "A status or an end date tells of today, and not of the past. Leave that filter out: the dates already say who counts when.",
      null),
  CUT_SHORT_END(
      Weight.QUESTION,
      "end date that may be the year 4712 or 9999, cut to two digits",
      "Which date stands for no end?",
      NO_DATE,
      Question.Choice.of(NO_DATE.to("none"), "none does: it is a real day")),
  UTC_MIDNIGHT(
      Weight.QUESTION,
      "time in UTC that looks like midnight somewhere else",
      "In which time zone are the days meant? A name such as Asia/Seoul also works.",
      TIME_ZONE,
      Question.Choice.of(TIME_ZONE.to("UTC"), "the days are as written")),
  AMBIGUOUS_DATE(
      Weight.QUESTION,
      "date that reads more than one way",
      "Which comes first in these dates?",
      DATE_ORDER,
      Question.Choice.of(DATE_ORDER.to("dmy"), "the day"),
      Question.Choice.of(DATE_ORDER.to("mdy"), "the month")),
  MIXED_DATE_ORDER(
      Weight.QUESTION,
      "date in another order than the rest of its file",
      "Write all dates of the file one way, or say which is right so that the others are bad rows.",
      null,
      Question.Choice.of(DATE_ORDER.to("dmy"), "the day comes first"),
      Question.Choice.of(DATE_ORDER.to("mdy"), "the month comes first")),
  AMBIGUOUS_NUMBER(
      Weight.QUESTION,
      "number that reads more than one way",
      "Which mark stands before the fraction?",
      null,
      Question.Choice.of(DECIMAL_MARK.to("point"), "1,234 is above a thousand"),
      Question.Choice.of(DECIMAL_MARK.to("comma"), "1.234 is above a thousand")),
  WHICH_FULL_TIME(
      Weight.QUESTION,
      "working time above 1.5",
      "Which value means full time?",
      FULL_TIME,
      Question.Choice.of(FULL_TIME.to("1"), "the values are shares of full time")),
  STRAY_QUOTES(
      Weight.QUESTION,
      "two quotes with whole rows between them",
      "Delete the quotes if they are strays.",
      null,
      Question.Choice.of(QUOTES_ARE_MEANT.bare(), "they do hold one value")),
  SECOND_HEADER(
      Weight.QUESTION,
      "second table in one file",
      "Save each table as a file of its own, and give their folder.",
      null),
  SHARED_ID(
      Weight.QUESTION,
      "id that may be of two people, by its hire dates, companies or names",
      "Are these different people? If so, name each column that it takes to tell them apart.",
      ID_COLUMN,
      Question.Choice.of(DUPLICATES.to("latest"), "no, they are one person")),
  CONFLICT(
      Weight.QUESTION,
      "conflict between rows of one id",
      "What do several rows with one id mean?",
      null,
      Question.Choice.of(DUPLICATES.to("latest"), "one person, whose later row wins"),
      Question.Choice.of(DUPLICATES.to("each"), "different people: every row counts"),
      Question.Choice.of(EXACT_IDS.bare(), "ids such as 007 and 7 differ")),
  UNORDERED_CONFLICT(
      Weight.QUESTION,
      "conflict between rows that have no order",
      "A table or stream has no last row. Give the rows different start dates.",
      null,
      Question.Choice.of(DUPLICATES.to("each"), "they are different people")),
  JOINED_CONFLICT(
      Weight.QUESTION,
      "person whose rows in a joined table differ",
      "A joined table has one row for each person. Keep the one that is right.",
      null),
  NO_ID(Weight.BAD_ROW, "no id", "Fill the id in.", ID_COLUMN),
  ROUNDED_ID(
      Weight.BAD_ROW,
      "id rounded by a spreadsheet",
      "Export again with the id column formatted as text.",
      null),
  SPREADSHEET_ERROR(
      Weight.BAD_ROW, "spreadsheet error", "Mend the formula and export again.", null),
  UNREADABLE_DATE(
      Weight.BAD_ROW,
      "unreadable date",
      "Write the date like 2024-03-31, or name a value that stands for no date.",
      NO_DATE),
  OTHER_CALENDAR(
      Weight.BAD_ROW,
      "year that may be of another calendar",
      "Correct the year, or name the calendar. Years of any other calendar must be converted first.",
      CALENDAR),
  UNREADABLE_NUMBER(Weight.BAD_ROW, "unreadable number", "Write the number like 0.8.", null),
  NO_WORKING_TIME(Weight.BAD_ROW, "no working time", "Write it like 0.8 or 80%.", null),
  UNDATED_LEAVER(
      Weight.BAD_ROW,
      "leaver with no date, who would be missing from turnover",
      "Add the date of leaving.",
      null),
  UNDATED_ON_PAST_DAY(
      Weight.BAD_ROW,
      "leaver with no date, who may still have been there on that day",
      "The roster has later starts, so its statuses tell of a later day. Add the date of leaving.",
      null),
  END_BEFORE_START(Weight.BAD_ROW, "end before start", "Correct the dates.", null),
  FIELD_COUNT(
      Weight.BAD_ROW,
      "wrong number of fields",
      "Make the header and the rows agree, with quotes around a value that holds the separator.",
      null),
  NOT_A_ROW(Weight.BAD_ROW, "not a row of the table", "Correct or delete the line.", null),
  NOT_CALCULATED(
      Weight.BAD_ROW,
      "formula with no stored value",
      "Open the workbook in a spreadsheet program and save it.",
      null),
  NO_ROW_READ(
      Weight.QUESTION,
      "input of which no row could be read",
      "Leave " + SKIP_BAD_ROWS + " out to see why, and mend the file.",
      null),
  MATCHES_NOBODY(
      Weight.QUESTION,
      "retired list none of whose ids is in the roster",
      "The two may use different kinds of id. Are the id columns the right ones?",
      RETIRED_ID_COLUMN,
      Question.Choice.of(ALLOW_UNMATCHED.bare(), "they are, and nobody in the roster is listed")),
  JOINS_NOBODY(
      Weight.QUESTION,
      "joined table that has nobody of the roster",
      "The two may use different kinds of id. Are the id columns the right ones?",
      WITH_ID_COLUMN,
      Question.Choice.of(ALLOW_UNMATCHED.bare(), "they are")),
  SHARE_NOBODY(
      Weight.HEADER,
      "rosters that share nobody",
      "The two may use different kinds of id. Are the id columns the right ones?",
      null,
      Question.Choice.of(ALLOW_UNMATCHED.bare(), "they are")),
  NOT_JOINED(Weight.NOTICE, "person whom a joined table lacks", "", null),
  NOT_PLANNED(Weight.NOTICE, "group with no plan", "", null),
  VACANCY(Weight.NOTICE, "vacant post", "", null),
  SETTLED_CONFLICT(Weight.NOTICE, "conflict settled by the later row", "", null),
  UNKNOWN_DEPARTMENT(Weight.NOTICE, "department not in the lookup file", "", null),
  REPEAT(Weight.NOTICE, "repeat", "", null),
  REPEATED_RETIRE_ID(Weight.NOTICE, "retire id listed again", "", null),
  UNMATCHED(Weight.NOTICE, "unmatched retire id", "", null);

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
    this.choices =
        weight == Weight.BAD_ROW
            ? List.of(Question.Choice.of(SKIP_BAD_ROWS.bare(), "leave such rows out"))
            : List.of(choices);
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

  /** The choices that some answers give, and after them those that there always are. */
  public List<Question.Choice> choices(Stream<String> answers) {
    Stream<Question.Choice> found =
        answers
            .filter(answer -> !answer.isEmpty())
            .distinct()
            .flatMap(answer -> answeredBy().map(setting -> setting.to(answer)).stream())
            .map(option -> Question.Choice.of(option, ""));
    return Stream.concat(found, choices.stream()).toList();
  }

  /** A question about a whole file, where {@code example} says what raises it. */
  public Question question(String example, Stream<String> answers) {
    return new Question(this, 1, List.of(example), choices(answers), "");
  }

  /** The prompt and the choices in one line, for a job that goes on. */
  public String advice() {
    String ways =
        Stream.concat(
                answeredBy().map(setting -> setting + " " + setting.form().label()).stream(),
                choices.stream()
                    .map(choice -> choice.options().get(0) + " (" + choice.says() + ")"))
            .collect(joining(", or "));
    return prompt + (ways.isEmpty() ? "" : " Give " + ways + ".");
  }

  public boolean refuses(boolean skipBadRows) {
    return weight != Weight.NOTICE && !(weight == Weight.BAD_ROW && skipBadRows);
  }
}
