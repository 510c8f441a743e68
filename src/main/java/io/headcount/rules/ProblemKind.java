package io.headcount.rules;

/** The kinds of thing that can be wrong with a row, and whether each stops a count. */
public enum ProblemKind {
  NO_ID("no id", Weight.BAD_ROW, "Fill the id in"),
  ROUNDED_ID(
      "id rounded by a spreadsheet",
      Weight.BAD_ROW,
      "Export again with the id column formatted as text"),
  UNREADABLE_DATE("unreadable date", Weight.BAD_ROW, "Write the date like 2024-03-31"),
  END_BEFORE_START("end before start", Weight.BAD_ROW, "Correct the dates"),
  FIELD_COUNT(
      "wrong number of fields",
      Weight.BAD_ROW,
      "Make the header and the rows agree, with quotes around a value that holds the separator"),
  NOT_A_ROW("not a row of the table", Weight.BAD_ROW, "Correct or delete the line"),
  NOT_CALCULATED(
      "formula with no stored value",
      Weight.BAD_ROW,
      "Open the workbook in a spreadsheet program and save it"),
  SECOND_HEADER(
      "second table in one file",
      Weight.NO_SURE_READING,
      "Save each table as a file of its own, and give their folder."),
  AMBIGUOUS_DATE(
      "date that reads more than one way",
      Weight.NO_SURE_READING,
      "Say which with --date-order mdy or --date-order dmy (ymd for a two-digit year that comes first)."),
  MIXED_DATE_ORDER(
      "date in another order than the rest of its file",
      Weight.NO_SURE_READING,
      "Write all dates of the file one way, or state the right --date-order so that the others are bad rows."),
  UNCLEAR_STATUS(
      "status that is neither clearly present nor clearly gone",
      Weight.NO_SURE_READING,
      "Name the leavers' values with --left-when COLUMN=V1,V2, or ignore the column with --status-column none."),
  CONTRADICTION(
      "status that contradicts a date",
      Weight.NO_SURE_READING,
      "--status-column none trusts the dates; --end-column none trusts the status."),
  REHIRE_IN_ROW(
      "rehire within one row",
      Weight.NO_SURE_READING,
      "Give each stint a row of its own, or trust the status with --end-column none."),
  CONFLICT(
      "conflict between rows of one id",
      Weight.NO_SURE_READING,
      "--duplicates latest lets the later row win; --duplicates each counts every row as a person; --exact-ids tells 007 from 7."),
  UNORDERED_CONFLICT(
      "conflict between rows that have no order",
      Weight.NO_SURE_READING,
      "A table or stream has no last row. Give the rows different start dates, or use --duplicates each."),
  SETTLED_CONFLICT("conflict settled by the later row", Weight.NOTICE, ""),
  UNKNOWN_DEPARTMENT("department not in the lookup file", Weight.NOTICE, ""),
  REPEAT("repeat", Weight.NOTICE, ""),
  REPEATED_RETIRE_ID("retire id listed again", Weight.NOTICE, ""),
  UNMATCHED("unmatched retire id", Weight.NOTICE, "");

  private enum Weight {
    BAD_ROW,
    NO_SURE_READING,
    NOTICE
  }

  private final String label;
  private final Weight weight;
  private final String remedy;

  ProblemKind(String label, Weight weight, String remedy) {
    this.label = label;
    this.weight = weight;
    this.remedy = remedy;
  }

  public String label() {
    return label;
  }

  public boolean refuses(boolean skipBadRows) {
    return weight == Weight.NO_SURE_READING || (weight == Weight.BAD_ROW && !skipBadRows);
  }

  public String remedy() {
    return weight == Weight.BAD_ROW
        ? remedy + ", or leave such rows out with --skip-bad-rows."
        : remedy;
  }
}
