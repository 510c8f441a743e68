package io.headcount.read.roles;

import io.headcount.read.schema.Field;
import io.headcount.rules.Status;
import io.headcount.rules.words.Words;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules for the columns that order a person's rows. */
final class HistoryRules {
  private HistoryRules() {}

  /** With no other dates beside it, a date such as valid_from is simply the start. */
  static Optional<TableColumn> validFrom(Columns columns) {
    boolean hasOtherDates =
        columns.has(Field.START) || columns.all.stream().anyMatch(HistoryRules::isEmploymentDate);
    return columns
        .usual(Field.VALID_FROM)
        .filter(column -> !columns.options.isSnapshots())
        .filter(column -> hasOtherDates || !column.isUsual(Field.START))
        .findFirst();
  }

  private static boolean isEmploymentDate(TableColumn column) {
    return (column.isUsual(Field.START) || column.isUsual(Field.END))
        && !column.isUsual(Field.VALID_FROM)
        && !column.isUsual(Field.VALID_TO);
  }

  /** The rule for a role that exists only beside a valid-from column. */
  static Function<Columns, Optional<TableColumn>> ofVersions(Field field) {
    return columns ->
        columns.first(Field.VALID_FROM).flatMap(any -> columns.usual(field).findFirst());
  }

  /** A sequence number orders the rows of one day, so it is of use only where rows are dated. */
  static Optional<TableColumn> sequence(Columns columns) {
    boolean isDated = columns.has(Field.START) || columns.has(Field.VALID_FROM);
    return columns.usual(Field.SEQUENCE).filter(column -> isDated).findFirst();
  }

  /** Where no job can end, a new job number means a move and not a concurrent job. */
  static Optional<TableColumn> job(Columns columns) {
    boolean canEnd = Stream.of(Field.END, Field.STATUS, Field.VALID_FROM).anyMatch(columns::has);
    return columns
        .usual(Field.JOB)
        .filter(any -> columns.options.isSnapshots() || canEnd)
        .findFirst();
  }

  /** Whether a column only marks the current version, and so says nothing of who left. */
  static boolean marksCurrentVersion(Columns columns, TableColumn column) {
    if (!columns.has(Field.VALID_FROM)) {
      return false;
    }
    Predicate<TableColumn> mirrors =
        to ->
            !column.anyRow(
                "unlike " + to.index,
                row -> Words.NO.lists(row.text(column.index)) != to.days(row).isPresent());
    return column.is(Words.CURRENT_VERSION)
        || (column.yesMeans() == Status.PRESENT
            && columns.first(Field.VALID_TO).filter(mirrors).isPresent());
  }
}
