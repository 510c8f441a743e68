package io.headcount.rules;

import static io.headcount.rules.Setting.ALLOW_UNMATCHED;
import static io.headcount.rules.Setting.DATE_ORDER;
import static io.headcount.rules.Setting.DECIMAL_MARK;
import static io.headcount.rules.Setting.DEPT_COLUMN;
import static io.headcount.rules.Setting.DUPLICATES;
import static io.headcount.rules.Setting.EMPLOYEES;
import static io.headcount.rules.Setting.END_COLUMN;
import static io.headcount.rules.Setting.EXACT_IDS;
import static io.headcount.rules.Setting.ID_COLUMN;
import static io.headcount.rules.Setting.LEFT_WHEN;
import static io.headcount.rules.Setting.NO_DATE;
import static io.headcount.rules.Setting.PRIMARY_COLUMN;
import static io.headcount.rules.Setting.QUOTES_ARE_MEANT;
import static io.headcount.rules.Setting.REHIRE_COLUMN;
import static io.headcount.rules.Setting.RETIRED;
import static io.headcount.rules.Setting.RETIRED_DATE_COLUMN;
import static io.headcount.rules.Setting.RETIRED_ID_COLUMN;
import static io.headcount.rules.Setting.RETIRED_WHEN;
import static io.headcount.rules.Setting.SKIP_BAD_ROWS;
import static io.headcount.rules.Setting.START_COLUMN;
import static io.headcount.rules.Setting.STATUS_COLUMN;
import static io.headcount.rules.Setting.TIME_ZONE;

import java.util.List;
import java.util.stream.Stream;

/**
 * What can be wrong with an input, in the order in which a refusal lists it. The first setting in a
 * remedy is the one that a problem's answer is a value of.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Remedy is immutable.
public enum ProblemKind {
  UNKNOWN_COLUMN(Weight.HEADER, "column that is not there", "Correct the name."),
  WHICH_ID(
      Weight.HEADER,
      "which column is the id?",
      "Name it with %s. With %s, every row is a person.",
      ID_COLUMN.bare(),
      ID_COLUMN.to("none")),
  WHICH_DEPARTMENT(
      Weight.HEADER, "which column is the department?", "Name it with %s.", DEPT_COLUMN.bare()),
  WHICH_RETIRED_ID(
      Weight.HEADER,
      "which column of the retired list is the id?",
      "Name it with %s.",
      RETIRED_ID_COLUMN.bare()),

  EMPTY_SNAPSHOT(
      Weight.HEADER,
      "snapshot with nobody in it",
      "If the export failed, run it again or leave the file out. If everybody did leave, give %s.",
      Setting.ALLOW_EMPTY_SNAPSHOTS.bare()),

  LOOKS_LIKE_SNAPSHOTS(
      Weight.QUESTION,
      "person who is listed again on another day",
      "If each list is the whole staff on its day, give %s, or the column that dates them. If the lists add up, give %s.",
      Setting.SNAPSHOTS.to("names"),
      DUPLICATES.to("latest")),
  ARCHIVED(
      Weight.QUESTION,
      "row in a subfolder that seems to hold old files",
      "To leave the subfolder out, give %s only the files that you want. To count it, name the subfolder too.",
      EMPLOYEES.bare()),
  ARCHIVED_RETIRE_ID(
      Weight.QUESTION,
      "retire id in a subfolder that seems to hold old files",
      "To leave the subfolder out, give %s only the files that you want. To count it, name the subfolder too.",
      RETIRED.bare()),
  SECOND_DEPARTMENT(
      Weight.QUESTION,
      "second department column that differs from the first",
      "Name the one to count by with %s.",
      DEPT_COLUMN.bare()),
  POSSIBLE_START(
      Weight.QUESTION,
      "date that may be the person's first day",
      "Name the column of first days with %s. If there is none, give %s.",
      START_COLUMN.bare(),
      START_COLUMN.to("none")),
  POSSIBLE_END(
      Weight.QUESTION,
      "date that may be the person's last day",
      "Name the column of last days with %s. If there is none, give %s.",
      END_COLUMN.bare(),
      END_COLUMN.to("none")),
  SECOND_END(
      Weight.QUESTION,
      "second date of leaving",
      "Name the column that ends a job with %s. If several do, repeat it: the earliest date counts.",
      END_COLUMN.bare()),
  POSSIBLE_REHIRE(
      Weight.QUESTION,
      "date after the person left that may be a rehire",
      "If it is, name its column with %s. If not, give %s.",
      REHIRE_COLUMN.bare(),
      REHIRE_COLUMN.to("none")),
  POSSIBLE_RETIRE_DATE(
      Weight.QUESTION,
      "date in the retired list that may be the person's last day",
      "Name the column of last days with %s. With %s, a listed person counts on no day.",
      RETIRED_DATE_COLUMN.bare(),
      RETIRED_DATE_COLUMN.to("none")),
  POSSIBLE_STATUS(
      Weight.QUESTION,
      "column that may say who left, in words that are not known",
      "Name the column that does with %s. If none does, give %s.",
      STATUS_COLUMN.bare(),
      STATUS_COLUMN.to("none")),
  POSSIBLE_LEAVER(
      Weight.QUESTION,
      "value that may mean that the person has left",
      "If it does, give %s. If not, name the one column that says who left with %s, or give %s.",
      LEFT_WHEN.to("COLUMN=VALUE"),
      STATUS_COLUMN.bare(),
      STATUS_COLUMN.to("none")),
  SECOND_STATUS(
      Weight.QUESTION,
      "second status that differs from the first",
      "Name the one to trust with %s.",
      STATUS_COLUMN.bare()),
  UNCLEAR_STATUS(
      Weight.QUESTION,
      "status that is neither clearly present nor clearly gone",
      "List the values that mean gone with %s; the others then mean present. %s ignores the column.",
      LEFT_WHEN.to("COLUMN=V1,V2"),
      STATUS_COLUMN.to("none")),
  UNCLEAR_RETIREMENT(
      Weight.QUESTION,
      "value in the retired list that may call the leaving off",
      "List the values of the rows that do retire somebody with %s.",
      RETIRED_WHEN.to("COLUMN=V1,V2")),
  UNCLEAR_PRIMARY(
      Weight.QUESTION,
      "primary flag that is neither yes nor no",
      "Name another column with %s, or give %s.",
      PRIMARY_COLUMN.bare(),
      PRIMARY_COLUMN.to("none")),
  ENDED_BUT_PRESENT(
      Weight.QUESTION,
      "present status with an end date that has passed",
      "%s trusts the dates; %s trusts the status.",
      STATUS_COLUMN.to("none"),
      END_COLUMN.to("none")),
  GONE_BUT_NOT_ENDED(
      Weight.QUESTION,
      "gone status with an end date still to come",
      "%s trusts the status; %s trusts the dates.",
      END_COLUMN.to("none"),
      STATUS_COLUMN.to("none")),
  CUT_SHORT_END(
      Weight.QUESTION,
      "end date that may be the year 4712 or 9999, cut to two digits",
      "If it stands for no end, give it to %s. If it is a real day, give %s.",
      NO_DATE.bare(),
      NO_DATE.to("none")),
  UTC_MIDNIGHT(
      Weight.QUESTION,
      "time in UTC that looks like midnight somewhere else",
      "Name the zone that the days are meant in, as in %s or %s.",
      TIME_ZONE.to("Asia/Seoul"),
      TIME_ZONE.to("UTC")),
  AMBIGUOUS_DATE(
      Weight.QUESTION,
      "date that reads more than one way",
      "Say which with %s or %s (ymd for a two-digit year that comes first).",
      DATE_ORDER.to("mdy"),
      DATE_ORDER.to("dmy")),
  MIXED_DATE_ORDER(
      Weight.QUESTION,
      "date in another order than the rest of its file",
      "Write all dates of the file one way, or state the right %s so that the others are bad rows.",
      DATE_ORDER.bare()),
  AMBIGUOUS_NUMBER(
      Weight.QUESTION,
      "number that reads more than one way",
      "Say which with %s or %s.",
      DECIMAL_MARK.to("point"),
      DECIMAL_MARK.to("comma")),
  WHICH_FULL_TIME(
      Weight.QUESTION,
      "working time above 1.5",
      "Say which value means full time, as in %s or %s.",
      Setting.FULL_TIME.to("40"),
      Setting.FULL_TIME.to("100")),
  STRAY_QUOTES(
      Weight.QUESTION,
      "two quotes with whole rows between them",
      "Delete the quotes if they are strays. If they do hold one value, give %s.",
      QUOTES_ARE_MEANT.bare()),
  SECOND_HEADER(
      Weight.QUESTION,
      "second table in one file",
      "Save each table as a file of its own, and give their folder."),
  CONFLICT(
      Weight.QUESTION,
      "conflict between rows of one id",
      "%s lets the later row win; %s counts every row as a person; %s tells 007 from 7.",
      DUPLICATES.to("latest"),
      DUPLICATES.to("each"),
      EXACT_IDS.bare()),
  UNORDERED_CONFLICT(
      Weight.QUESTION,
      "conflict between rows that have no order",
      "A table or stream has no last row. Give the rows different start dates, or use %s.",
      DUPLICATES.to("each")),

  NO_ID(Weight.BAD_ROW, "no id", "Fill the id in"),
  ROUNDED_ID(
      Weight.BAD_ROW,
      "id rounded by a spreadsheet",
      "Export again with the id column formatted as text"),
  SPREADSHEET_ERROR(Weight.BAD_ROW, "spreadsheet error", "Mend the formula and export again"),
  UNREADABLE_DATE(
      Weight.BAD_ROW,
      "unreadable date",
      "Write the date like 2024-03-31, give %s a value that stands for no date",
      NO_DATE.bare()),
  UNREADABLE_NUMBER(Weight.BAD_ROW, "unreadable number", "Write the number like 0.8"),
  NO_WORKING_TIME(Weight.BAD_ROW, "no working time", "Write it like 0.8 or 80%%"),
  UNDATED_LEAVER(
      Weight.BAD_ROW,
      "leaver with no date, who would be missing from turnover",
      "Add the date of leaving"),
  END_BEFORE_START(Weight.BAD_ROW, "end before start", "Correct the dates"),
  FIELD_COUNT(
      Weight.BAD_ROW,
      "wrong number of fields",
      "Make the header and the rows agree, with quotes around a value that holds the separator"),
  NOT_A_ROW(Weight.BAD_ROW, "not a row of the table", "Correct or delete the line"),
  NOT_CALCULATED(
      Weight.BAD_ROW,
      "formula with no stored value",
      "Open the workbook in a spreadsheet program and save it"),

  VACANCY(Weight.NOTICE, "vacant post", ""),
  SETTLED_CONFLICT(Weight.NOTICE, "conflict settled by the later row", ""),
  UNKNOWN_DEPARTMENT(Weight.NOTICE, "department not in the lookup file", ""),
  REPEAT(Weight.NOTICE, "repeat", ""),
  REPEATED_RETIRE_ID(Weight.NOTICE, "retire id listed again", ""),
  UNMATCHED(
      Weight.NOTICE,
      "unmatched retire id",
      "Accept the list with %s, or name the right columns with %s and %s.",
      ALLOW_UNMATCHED.bare(),
      ID_COLUMN.bare(),
      RETIRED_ID_COLUMN.bare());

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
  private final Remedy remedy;

  ProblemKind(Weight weight, String label, String remedy, Option... choices) {
    this.weight = weight;
    this.label = label;
    this.remedy =
        weight != Weight.BAD_ROW
            ? Remedy.of(remedy, choices)
            : new Remedy(
                remedy + ", or leave such rows out with %s.",
                Stream.concat(Stream.of(choices), Stream.of(SKIP_BAD_ROWS.bare())).toList());
  }

  public Weight weight() {
    return weight;
  }

  public String label() {
    return label;
  }

  public Remedy remedy() {
    return remedy;
  }

  /** What an answer to a problem of this kind sets. */
  public List<Option> choices(String answer) {
    return answer.lines().map(value -> remedy.choices().get(0).setting().to(value)).toList();
  }

  public boolean refuses(boolean skipBadRows) {
    return weight != Weight.NOTICE && !(weight == Weight.BAD_ROW && skipBadRows);
  }
}
