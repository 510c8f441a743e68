package io.headcount.read.roles;

import io.headcount.read.schema.Field;
import io.headcount.rules.Status;
import io.headcount.rules.words.Words;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rules for the columns that order a person's rows. */
final class HistoryRules {
  private HistoryRules() {}

  /** With no other dates beside it, a date such as valid_from is simply the start. */
  static Optional<TableColumn> validFrom(Columns columns) {
    boolean hasOtherDates =
        columns.roles.containsKey(Field.START)
            || columns.all.stream()
                .anyMatch(
                    column ->
                        (column.isUsual(Field.START) || column.isUsual(Field.END))
                            && !column.isUsual(Field.VALID_FROM)
                            && !column.isUsual(Field.VALID_TO));
    return columns
        .usual(Field.VALID_FROM)
        .filter(
            column ->
                !columns.options.isSnapshots() && (hasOtherDates || !column.isUsual(Field.START)))
        .findFirst();
  }

  /** For a role that only versions have. */
  static Function<Columns, Optional<TableColumn>> ofVersions(Field field) {
    return columns ->
        columns.first(Field.VALID_FROM).flatMap(any -> columns.usual(field).findFirst());
  }

  /** Rows with no dates have no days to order within. */
  static Optional<TableColumn> sequence(Columns columns) {
    return columns.usual(Field.SEQUENCE).filter(column -> isDated(columns)).findFirst();
  }

  /** Where no job can end, the next row's number is that of a new post. */
  static Optional<TableColumn> job(Columns columns) {
    boolean canEnd =
        Stream.of(Field.END, Field.STATUS, Field.VALID_FROM).anyMatch(columns.roles::containsKey);
    return columns
        .usual(Field.JOB)
        .filter(column -> columns.options.isSnapshots() || canEnd)
        .findFirst();
  }

  /** Whether a column only marks the current version, and so says nothing of who left. */
  static boolean marksCurrentVersion(Columns columns, TableColumn column) {
    if (!columns.roles.containsKey(Field.VALID_FROM)) {
      return false;
    }
    return column.is(Words.CURRENT_VERSION)
        || (column.yesMeans() == Status.PRESENT
            && columns
                .first(Field.VALID_TO)
                .filter(
                    to ->
                        !column.anyRow(
                            "unlike " + to.index,
                            row ->
                                Words.NO.lists(row.text(column.index)) != to.days(row).isPresent()))
                .isPresent());
  }

  private static boolean isDated(Columns columns) {
    return columns.roles.containsKey(Field.START) || columns.roles.containsKey(Field.VALID_FROM);
  }
}
