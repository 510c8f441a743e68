package io.headcount.read.roles;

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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules for the columns that say who has left. */
final class StatusRules {

  private static final int MOST_REASONS = 1000;

  private StatusRules() {}

  static Optional<TableColumn> status(Columns columns) {
    return events(columns)
        .filter(
            column ->
                column.hasOnly(
                    "events or statuses",
                    cell -> isEvent(columns, cell) || isStatus(columns, cell)))
        .or(() -> byName(columns, Setting.LEFT_WHEN))
        .or(() -> events(columns))
        .or(() -> byValues(columns));
  }

  /** In a retired list, the column that says whether the leaving went ahead. */
  static Optional<TableColumn> outcome(Columns columns) {
    return byName(columns, Setting.RETIRED_WHEN)
        .or(
            () ->
                columns
                    .free()
                    .filter(column -> !column.isSomethingElse() && column.fewValues().isPresent())
                    .filter(
                        column ->
                            column.has(
                                "called off", cell -> columns.words.of(cell).contains(Words.VOID)))
                    .findFirst());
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
                    ? column.has(
                        "an event or a status",
                        cell -> isEvent(columns, cell) || isStatus(columns, cell))
                    : holdsOnlyEvents(columns, column))
        .findFirst();
  }

  static StatusColumn reading(Columns columns, TableColumn column) {
    boolean isEvents = events(columns).isPresent();
    boolean isNamed = isEvents || columns.isSettled(Field.STATUS) || column.isUsual(Field.STATUS);
    Status yesMeans = column.yesMeans();
    boolean marksOnlyLeavers =
        (!isNamed || yesMeans == Status.GONE) && !column.has(Status.PRESENT, yesMeans);
    return new StatusColumn(
        column.index,
        column.name,
        columns.words,
        yesMeans,
        marksOnlyLeavers,
        columns.isTested(Setting.LEFT_WHEN, column),
        isEvents);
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
    if (columns.isEqual(Field.STATUS, column)
        && !columns.options.settings().has(Setting.LEFT_WHEN)) {
      TableColumn first = columns.first(Field.STATUS).orElseThrow();
      boolean unknownMayBeGone =
          columns.first(Field.END).isEmpty() && !first.has(Status.GONE, first.yesMeans());
      return Candidate.of(
          new Rival.OtherStatus(column.index, column.yesMeans(), unknownMayBeGone), () -> true);
    }
    Function<@Nullable Set<String>, Rival> rival =
        usual ->
            new Rival.MaySayGone(
                column.index, column.yesMeans(), usual, column.says(Words.SPEAKS_OF_A_REASON));
    return column.speaksOfLeaving() && lacksStatus(columns)
        ? Optional.of(
            new Candidate(
                rival.apply(Set.of()),
                () -> Optional.of(rival.apply(placeholders(columns, column)))))
        : Candidate.of(rival.apply(null), () -> true);
  }

  static Optional<Candidate> callingOff(Columns columns, TableColumn column) {
    return column.isSomethingElse() || columns.options.settings().has(Setting.RETIRED_WHEN)
        ? Optional.empty()
        : Candidate.of(new Rival.MayCallOff(column.index, column.says(Words.VOID)), () -> true);
  }

  private static Optional<TableColumn> byName(Columns columns, Setting listing) {
    return columns
        .usual(Field.STATUS)
        .max(
            Comparator.<TableColumn, Boolean>comparing(column -> columns.isTested(listing, column))
                .thenComparing(
                    column ->
                        holdsOnlyStatuses(columns, column, column.yesMeans())
                            && column.has(Status.GONE, column.yesMeans()))
                .thenComparing(column -> -column.rank(Field.STATUS))
                .thenComparing(column -> column.has(Status.PRESENT, column.yesMeans())));
  }

  /** Gone words with no present one may be a remark, a finished course or a desk on the left. */
  private static Optional<TableColumn> byValues(Columns columns) {
    boolean hasEnd = columns.first(Field.END).isPresent();
    return columns
        .free()
        .filter(
            column ->
                !column.isSomethingElse() && !(hasEnd && column.says(Words.SPEAKS_OF_A_REASON)))
        .filter(
            column ->
                columns.isTested(Setting.LEFT_WHEN, column)
                    || holdsOnlyStatuses(columns, column, Status.UNSTATED))
        .filter(
            column ->
                column.has("a status that is not present", cell -> isNotPresent(columns, cell)))
        .filter(column -> column.has(Status.PRESENT, Status.UNSTATED))
        .findFirst();
  }

  /** A person has several rows there, one of which says what no status would. */
  private static boolean holdsOnlyEvents(Columns columns, TableColumn column) {
    return !column.says(Words.SPEAKS_OF_A_REASON)
        && (column.isUsual(Field.STATUS)
            || columns.all.stream().noneMatch(other -> other.isUsual(Field.STATUS)))
        && column.hasOnly("events", cell -> isEvent(columns, cell))
        && columns.first(Field.ID).filter(column::mayDifferWithin).isPresent()
        && column.has(Status.GONE, Status.UNSTATED)
        && !holdsOnlyStatuses(columns, column, Status.UNSTATED);
  }

  /** "Full-Time" and the like say nothing of who left. */
  static boolean lacksStatus(Columns columns) {
    return !columns.options.settings().has(Setting.LEFT_WHEN)
        && columns
            .first(Field.STATUS)
            .filter(
                status ->
                    !status.hasOnly(
                            "terms",
                            cell ->
                                columns.words.of(cell).contains(Words.TERMS)
                                    && !isStatus(columns, cell))
                        || status.isBlank())
            .isEmpty();
  }

  /** What a column about leaving holds for most who have no end date, such as "Still employed". */
  private static Set<String> placeholders(Columns columns, TableColumn column) {
    Map<String, Long> staying =
        columns
            .first(Field.END)
            .map(end -> valuesBeside(columns, column, end, false))
            .orElse(Map.of());
    long all = staying.values().stream().mapToLong(Long::longValue).sum();
    return staying.keySet().stream()
        .filter(value -> staying.getOrDefault(value, 0L) * 2 > all)
        .collect(Collectors.toSet());
  }

  static Map<String, Long> valuesBeside(
      Columns columns, TableColumn column, TableColumn end, boolean isDated) {
    return columns
        .profile
        .tally(
            column.key("beside " + end.index + isDated),
            MOST_REASONS,
            row -> end.days(row).isPresent() == isDated ? row.text(column.index) : null)
        .orElse(Map.of());
  }

  private static boolean holdsOnlyStatuses(Columns columns, TableColumn column, Status yesMeans) {
    return column.hasOnly(
        "statuses where yes is " + yesMeans, cell -> isKnown(columns, cell, yesMeans));
  }

  private static boolean isNotPresent(Columns columns, String cell) {
    return StatusWords.read(cell, Status.UNSTATED, columns.words).isOut()
        || StatusWords.meaningOf(cell, columns.words).contains(Words.NOT_YET);
  }

  static boolean isKnown(Columns columns, String cell, Status yesMeans) {
    return StatusWords.isKnown(cell, yesMeans, columns.words);
  }

  private static boolean isStatus(Columns columns, String cell) {
    return StatusWords.read(cell, Status.UNSTATED, columns.words) != Status.UNSTATED;
  }

  private static boolean isEvent(Columns columns, String cell) {
    return StatusWords.isPresentEvent(cell, columns.words)
        || StatusWords.read(cell, Status.UNSTATED, columns.words).isOut();
  }
}
