package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.roles.Candidates.Candidate;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.words.Words;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules for the columns that say who has left. */
final class StatusRules {

  private static final int MOST_REASONS = 1000;

  private StatusRules() {}

  static Optional<TableColumn> status(Columns columns) {
    return events(columns)
        .filter(one -> one.hasOnly("events or statuses", cell -> isEventOrStatus(columns, cell)))
        .or(() -> byName(columns, Setting.LEFT_WHEN))
        .or(() -> events(columns))
        .or(() -> byValues(columns));
  }

  /** In a retired list, the column that says whether the leaving went ahead. */
  static Optional<TableColumn> outcome(Columns columns) {
    Predicate<String> isVoid = cell -> columns.words.of(cell).contains(Words.VOID);
    Predicate<TableColumn> callsOff =
        one ->
            !one.isSomethingElse() && one.fewValues().isPresent() && one.has("called off", isVoid);
    return byName(columns, Setting.RETIRED_WHEN).or(() -> columns.free(callsOff).findFirst());
  }

  /** The roster's column of events, by its name or by holding nothing else. Snapshots have none. */
  static Optional<TableColumn> events(Columns columns) {
    if (columns.role == Role.RETIRED || columns.options.isSnapshots()) {
      return Optional.empty();
    }
    return (columns.lacks(Field.STATUS) ? columns.free() : columns.first(Field.STATUS).stream())
        .filter(column -> !column.isSomethingElse())
        .filter(
            column ->
                column.is(Words.EVENT)
                    ? column.has("an event or a status", cell -> isEventOrStatus(columns, cell))
                    : holdsOnlyEvents(columns, column))
        .findFirst();
  }

  static StatusColumn reading(Columns columns, TableColumn column) {
    boolean isEvents = events(columns).isPresent();
    boolean isNamed = isEvents || columns.isSettled(Field.STATUS) || column.isUsual(Field.STATUS);
    Status yesMeans = column.yesMeans();
    boolean marksOnlyLeavers =
        (!isNamed || yesMeans == Status.GONE) && !column.has(Status.PRESENT, yesMeans);
    boolean isTested = columns.isTested(Setting.LEFT_WHEN, column);
    return new StatusColumn(
        column.index,
        column.name,
        columns.words,
        yesMeans,
        marksOnlyLeavers,
        isTested,
        isEvents,
        yesMeans != Status.UNSTATED && column.holdsMarks());
  }

  static Optional<Candidate> otherStatus(Columns columns, TableColumn column) {
    if (columns.isSettled(Field.STATUS)) {
      return Optional.empty();
    }
    if (column.isSomethingElse()) {
      // With nothing else to go by, even "Benefits Status" may be all that tells who left.
      return columns.lacks(Field.END) && lacksStatus(columns)
          ? Candidate.of(
              new Rival.MaySayGone(column.index, Status.UNSTATED, null, false),
              () -> column.fewValues().isPresent() && column.has(Status.PRESENT, Status.UNSTATED))
          : Optional.empty();
    }
    if (columns.tiesWithChosen(Field.STATUS, column) && !columns.isGiven(Setting.LEFT_WHEN)) {
      TableColumn first = columns.first(Field.STATUS).orElseThrow();
      boolean unknownMayBeGone =
          !columns.has(Field.END) && !first.has(Status.GONE, first.yesMeans());
      return Candidate.of(
          new Rival.OtherStatus(column.index, column.yesMeans(), unknownMayBeGone), () -> true);
    }
    boolean isReason = column.says(Words.SPEAKS_OF_A_REASON);
    Function<@Nullable Set<String>, Rival> rival =
        usual -> new Rival.MaySayGone(column.index, column.yesMeans(), usual, isReason);
    Supplier<Optional<Rival>> byValues =
        () -> Optional.of(rival.apply(placeholders(columns, column)));
    return column.speaksOfLeaving() && lacksStatus(columns)
        ? Optional.of(new Candidate(rival.apply(Set.of()), byValues))
        : Candidate.of(rival.apply(null), () -> true);
  }

  static Optional<Candidate> callingOff(Columns columns, TableColumn column) {
    return column.isSomethingElse()
            || column.isAboutTheJob()
            || columns.isGiven(Setting.RETIRED_WHEN)
        ? Optional.empty()
        : Candidate.of(new Rival.MayCallOff(column.index, column.says(Words.VOID)), () -> true);
  }

  private static Optional<TableColumn> byName(Columns columns, Setting listing) {
    Comparator<TableColumn> best =
        Comparator.<TableColumn, Boolean>comparing(one -> columns.isTested(listing, one))
            .thenComparing(
                one -> one.hasOnlyStatuses(one.yesMeans()) && one.has(Status.GONE, one.yesMeans()))
            .thenComparing(one -> -one.rank(Field.STATUS))
            .thenComparing(one -> one.has(Status.PRESENT, one.yesMeans()));
    return columns.usual(Field.STATUS).max(best);
  }

  /** Needs a word for present too, since "left" or "finished" alone may be about anything. */
  private static Optional<TableColumn> byValues(Columns columns) {
    boolean hasEnd = columns.has(Field.END);
    return columns
        .free(one -> !one.isSomethingElse() && !(hasEnd && one.says(Words.SPEAKS_OF_A_REASON)))
        .filter(
            one -> columns.isTested(Setting.LEFT_WHEN, one) || one.hasOnlyStatuses(Status.UNSTATED))
        .filter(one -> one.has("a status that is not present", cell -> isNotPresent(columns, cell)))
        .filter(one -> one.has(Status.PRESENT, Status.UNSTATED))
        .findFirst();
  }

  /** Events differ between one person's rows, and include a word that is no status. */
  private static boolean holdsOnlyEvents(Columns columns, TableColumn column) {
    return !column.says(Words.SPEAKS_OF_A_REASON)
        && (column.isUsual(Field.STATUS)
            || columns.all.stream().noneMatch(other -> other.isUsual(Field.STATUS)))
        && column.hasOnly("events", cell -> isEvent(columns, cell))
        && columns.first(Field.ID).filter(column::mayDifferWithin).isPresent()
        && column.has(Status.GONE, Status.UNSTATED)
        && !column.hasOnlyStatuses(Status.UNSTATED);
  }

  /** Whether no status says who left. A column of only "Full-Time" and the like does not. */
  static boolean lacksStatus(Columns columns) {
    Predicate<String> isTerms =
        cell -> columns.words.of(cell).contains(Words.TERMS) && !isStatus(columns, cell);
    Predicate<TableColumn> tells = status -> !status.hasOnly("terms", isTerms) || status.isBlank();
    return !columns.isGiven(Setting.LEFT_WHEN)
        && columns.first(Field.STATUS).filter(tells).isEmpty();
  }

  /** What a column about leaving holds for most who have no end date, such as "Still employed". */
  private static Set<String> placeholders(Columns columns, TableColumn column) {
    Map<String, Long> staying = valuesBesideEnd(columns, column, false);
    long all = staying.values().stream().mapToLong(Long::longValue).sum();
    return staying.keySet().stream()
        .filter(value -> staying.getOrDefault(value, 0L) * 2 > all)
        .collect(Collectors.toSet());
  }

  /** Counts a column's values on the rows that have an end date, or on those that have none. */
  static Map<String, Long> valuesBesideEnd(Columns columns, TableColumn column, boolean isDated) {
    TableColumn end = columns.first(Field.END).orElse(null);
    if (end == null) {
      return Map.of();
    }
    Function<Cells, @Nullable String> value =
        row -> end.days(row).isPresent() == isDated ? row.text(column.index) : null;
    return column
        .countValues("beside " + end.index + isDated, MOST_REASONS, value)
        .orElse(Map.of());
  }

  private static boolean isNotPresent(Columns columns, String cell) {
    return columns.statusOf(cell).isOut()
        || StatusWords.meaningOf(cell, columns.words).contains(Words.NOT_YET);
  }

  private static boolean isEventOrStatus(Columns columns, String cell) {
    return isEvent(columns, cell) || isStatus(columns, cell);
  }

  private static boolean isStatus(Columns columns, String cell) {
    return columns.statusOf(cell) != Status.UNSTATED;
  }

  private static boolean isEvent(Columns columns, String cell) {
    return StatusWords.isPresentEvent(cell, columns.words) || columns.statusOf(cell).isOut();
  }
}
