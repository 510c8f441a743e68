package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.roles.Candidates.Candidate;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.SnapshotDates;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.words.NameWords;
import io.headcount.rules.words.Words;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/** The rules that choose the columns of start, end, rehire and snapshot dates. */
final class DateRules {
  private DateRules() {}

  /** In a history, the start is the date that tells a person's rows apart. */
  static Optional<TableColumn> start(Columns columns) {
    BinaryOperator<TableColumn> finer =
        (one, other) -> isFiner(columns, other, one) && !isFiner(columns, one, other) ? other : one;
    return columns
        .free(column -> column.is(Words.EVENT_DATE) && StatusRules.events(columns).isPresent())
        .findFirst()
        .or(
            () ->
                columns
                    .usual(Field.START)
                    .sorted(Comparator.comparing(column -> isSuperseded(columns, column)))
                    .reduce(finer));
  }

  /**
   * A first hire date gives way to a latest one that every row has, since people were away between
   * the two.
   */
  private static boolean isSuperseded(Columns columns, TableColumn column) {
    return columns.header.isFirstHireDate(column.index)
        && columns.all.stream()
            .anyMatch(other -> columns.header.isLastHireDate(other.index) && !other.hasEmpty());
  }

  static Optional<Candidate> otherStart(Columns columns, TableColumn column) {
    if (columns.isSettled(Field.START) || column.isSomethingElse() || column.speaksOfLeaving()) {
      return Optional.empty();
    }
    Optional<TableColumn> chosen = columns.first(Field.START);
    if (columns.has(Field.VALID_FROM) && !column.speaksOfStarting()) {
      return Optional.empty();
    }
    if (chosen.isEmpty() || columns.tiesWithChosen(Field.START, column)) {
      return Candidate.of(
          new Rival.MayStart(column.index, ProblemKind.POSSIBLE_START),
          () ->
              column.mayHoldDates()
                  && (column.speaksOfStarting()
                      || columns.profile.isOfAStream()
                      || !column.isConstant()));
    }
    return column.isUsual(Field.START)
        ? Candidate.of(
            new Rival.MayStart(column.index, ProblemKind.POSSIBLE_ROW_START),
            () -> !columns.isWhole() || isFiner(columns, column, chosen.get()))
        : Optional.empty();
  }

  static Optional<TableColumn> rehire(Columns columns) {
    return columns.usual(Field.REHIRE).filter(column -> !isFlag(columns, column)).findFirst();
  }

  static Optional<Candidate> otherRehire(Columns columns, TableColumn column) {
    return columns.lacks(Field.REHIRE)
            && !columns.lacks(Field.START)
            && !column.isSomethingElse()
            && column.speaksOfStarting()
            && !columns.tiesWithChosen(Field.START, column)
        ? Candidate.of(
            new Rival.MayStart(column.index, ProblemKind.POSSIBLE_REHIRE), column::mayHoldDates)
        : Optional.empty();
  }

  /** The values decide, because "Terminated" may hold dates and "Exit" may hold yes or no. */
  static Optional<TableColumn> end(Columns columns) {
    Predicate<TableColumn> flagWithDates =
        column -> column.is(Words.GONE_FLAG) && !isFlag(columns, column) && column.hasDate();
    return columns
        .mostUsual(columns.role.end)
        .filter(column -> !isFlag(columns, column))
        .max(Comparator.comparing(TableColumn::hasDate))
        .or(() -> columns.free(flagWithDates).findFirst())
        .or(
            () ->
                columns
                    .first(Field.START)
                    .flatMap(
                        start ->
                            columns
                                .free(column -> NameWords.areOnePeriod(start.name, column.name))
                                .findFirst()));
  }

  /** Beside an end that may be only planned, such as a retirement, the real one is a rival. */
  static Optional<Candidate> otherEnd(Columns columns, TableColumn column) {
    if (columns.options.isJoined()) {
      boolean mayEnd =
          !columns.isGiven(Setting.WITH_END_COLUMN)
              && column.speaksOfLeaving()
              && !column.isSomethingElse();
      return mayEnd
          ? Candidate.of(new Rival.MayEnd(column.index, ProblemKind.JOINED_END, false), () -> true)
          : Optional.empty();
    }
    Field field = columns.role.end;
    boolean isRoster = columns.role == Role.ROSTER;
    if (columns.isSettled(field) || column.isSomethingElse() || column.speaksOfStarting()) {
      return Optional.empty();
    }
    TableColumn chosen = columns.first(field).orElse(null);
    boolean isTie = columns.tiesWithChosen(field, column);
    ProblemKind inRoster = chosen == null ? ProblemKind.POSSIBLE_END : ProblemKind.SECOND_END;
    ProblemKind kind = isRoster ? inRoster : ProblemKind.POSSIBLE_RETIRE_DATE;
    Rival rival = new Rival.MayEnd(column.index, kind, isTie);
    if (isTie || column.speaksOfLeaving()) {
      return Candidate.of(rival, () -> true);
    }
    if (chosen == null) {
      return Candidate.of(
          rival,
          () ->
              column.mayHoldDates()
                  && !hasPassedForAllPresent(columns, column)
                  && !(isRoster && isNoEnd(columns, column)));
    }
    return isRoster && chosen.is(Words.END_2)
        ? Candidate.of(rival, () -> column.mayHoldDates() && looksLikeAnEnd(columns, column))
        : Optional.empty();
  }

  /** The column that would date the lists, if the roster turns out to be snapshots. */
  static Optional<TableColumn> snapshot(Columns columns) {
    Optional<TableColumn> id = columns.first(Field.ID);
    if (id.isEmpty() || !columns.options.mayBeSnapshots() || columns.has(Field.VALID_FROM)) {
      return Optional.empty();
    }
    SnapshotDates months = new SnapshotDates(columns.options.dates());
    Predicate<String> isDay =
        cell -> columns.dates.isDate(cell) || months.ofMonth(cell).isPresent();
    return columns
        .free(column -> !column.says(Words.SPEAKS_OF_A_CHANGE) && !column.speaksOfLeaving())
        .filter(
            column ->
                column.saysOnly(Words.MEANS_A_SNAPSHOT)
                    ? column.has("a day", isDay)
                    : (!column.isSomethingElse() || column.says(Words.MEANS_A_SNAPSHOT))
                        && !column.has("no day", isDay.negate())
                        && column.mayDifferWithin(id.get()))
        .max(Comparator.comparing(column -> column.saysOnly(Words.MEANS_A_SNAPSHOT)));
  }

  /** Whether some rows of a person differ in one date though they agree in the other. */
  private static boolean isFiner(Columns columns, TableColumn date, TableColumn other) {
    return !columns.has(Field.VALID_FROM)
        && columns.first(Field.ID).filter(id -> date.mayDifferWithin(id, other)).isPresent();
  }

  /** Whether a column holds yes or no. One with "date" in its name is assumed not to. */
  private static boolean isFlag(Columns columns, TableColumn column) {
    return !column.says(Words.RETIRED_DATE)
        && column.hasOnly(
            "flags", cell -> StatusWords.read(cell, Status.GONE, columns.words) != Status.UNSTATED)
        && !column.hasOnly("no date", columns.dates::isNoDate);
  }

  /** A roster is not all leavers, and its people do not all leave on one day. */
  private static boolean isNoEnd(Columns columns, TableColumn column) {
    return !columns.profile.isOfAStream()
        && (column.isConstant()
            || (!column.anyRow("not passed", row -> !columns.hasPassed(column, row))
                && column.rows("rows", row -> true) > 1));
  }

  /** A date that has passed for everybody present, such as a last login, is no end. */
  private static boolean hasPassedForAllPresent(Columns columns, TableColumn column) {
    Predicate<Cells> isPresent = isPresent(columns);
    String present = "present by " + columns.roles.get(Field.STATUS);
    return columns.first(Field.STATUS).isPresent()
        && !column.anyRow(
            present + " and not passed",
            row -> isPresent.test(row) && !columns.hasPassed(column, row))
        && column.rows(present, isPresent) > 1;
  }

  /** An end never precedes the start, has passed for nobody present, and is open for somebody. */
  private static boolean looksLikeAnEnd(Columns columns, TableColumn column) {
    Predicate<Cells> isPresent = isPresent(columns);
    return columns.first(Field.START).filter(column::isEverBefore).isEmpty()
        && !column.anyRow(
            "passed and present by " + columns.roles.get(Field.STATUS),
            row -> isPresent.test(row) && columns.hasPassed(column, row))
        && column.anyRow("not passed", row -> !columns.hasPassed(column, row));
  }

  private static Predicate<Cells> isPresent(Columns columns) {
    TableColumn status = columns.first(Field.STATUS).orElse(null);
    if (status == null) {
      return row -> false;
    }
    Status yesMeans = status.yesMeans();
    Memo<Status> read = new Memo<>(cell -> StatusWords.read(cell, yesMeans, columns.words));
    return row -> read.of(row.text(status.index)) == Status.PRESENT;
  }
}
