package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.Status;
import io.headcount.rules.words.NameWords;
import io.headcount.rules.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One column as the rules see it: its name, and what the {@link Profile} shows it to hold. */
final class TableColumn {
  private static final int FEW_VALUES = 12;
  private static final int MOST_WORDS_FOR_NO_DATE = 2;
  private static final int SURELY_TEXT = 500;

  final int index;

  /** The column's name as a user would type it. */
  final String name;

  private final Columns table;
  private final Set<Words> whole;
  private final Set<Words> parts;
  private @Nullable PossibleDates dates;

  TableColumn(Columns table, int index) {
    this.table = table;
    this.index = index;
    this.name = table.header.typed(index);
    this.whole = table.header.meaning(index);
    this.parts = table.header.parts(index);
  }

  /** Whether the whole name is listed under this heading. */
  boolean is(Words heading) {
    return whole.contains(heading);
  }

  /** Whether the name, or one of its words, is listed under this heading. */
  boolean says(Words heading) {
    return whole.contains(heading) || parts.contains(heading);
  }

  boolean saysOnly(Words heading) {
    return NameWords.saysOnly(heading, name);
  }

  int rank(Field field) {
    return field.rank(whole);
  }

  boolean isUsual(Field field) {
    return rank(field) != Field.NO_RANK;
  }

  /** A name that only has a date's words, as "Start Day" has, may hold weekdays or hours. */
  boolean fitsItsName(Field field) {
    return !field.isDate() || field.rank(Words.of(name)) != Field.NO_RANK || hasDate() || isBlank();
  }

  boolean hasKnownName() {
    return table.header.isKnown(index);
  }

  /**
   * Whether the name rules the column out as a start, an end or a status. A usual name for one of
   * them never does, and neither does a name like "Updated Status".
   */
  boolean isSomethingElse() {
    return Stream.of(Field.START, Field.END, Field.STATUS).noneMatch(this::isUsual)
        && !(says(Words.SPEAKS_OF_A_CHANGE)
            && (says(Words.STATUS) || says(Words.SPEAKS_OF_LEAVING)))
        && (says(Words.SOMETHING_ELSE)
            || is(Words.PERSON)
            || Stream.of(Field.ID, Field.DEPT, Field.REHIRE, Field.PRIMARY)
                .anyMatch(this::isUsual));
  }

  boolean mayName(Field field) {
    return table.header.mayName(field, index);
  }

  /** Whether the name speaks of a job, a level or a place, and not of how or whether it is held. */
  boolean isAboutTheJob() {
    return says(Words.SPEAKS_OF_A_JOB)
        && !speaksOfLeaving()
        && Stream.of(Words.STATUS, Words.STATUS_2, Words.EVENT).noneMatch(this::says);
  }

  boolean speaksOfLeaving() {
    return says(Words.SPEAKS_OF_LEAVING) || isUsual(Field.END) || is(Words.GONE_FLAG);
  }

  boolean speaksOfStarting() {
    return !speaksOfLeaving() && (says(Words.SPEAKS_OF_STARTING) || isUsual(Field.START));
  }

  /** What "yes" would say in this column. Once the user has listed the leavers, it says nothing. */
  Status yesMeans() {
    if (table.isTested(Setting.LEFT_WHEN, this)) {
      return Status.UNSTATED;
    }
    if (is(Words.PRESENT_FLAG)) {
      return Status.PRESENT;
    }
    return speaksOfLeaving()
        ? Status.GONE
        : says(Words.SPEAKS_OF_STAYING) ? Status.PRESENT : Status.UNSTATED;
  }

  /** Whether any cell passes. The answer is cached under {@code testName}, which must be unique. */
  boolean has(String testName, Predicate<String> test) {
    Memo<Boolean> passes = new Memo<>(test::test);
    return table.profile.any(key(testName), row -> passes.of(row.text(index)));
  }

  /** Whether every cell that is not empty passes. */
  boolean hasOnly(String testName, Predicate<String> test) {
    return !has("other than " + testName, cell -> !cell.isEmpty() && !test.test(cell));
  }

  boolean has(Status status, Status yesMeans) {
    return has(
        status + " where yes is " + yesMeans,
        cell -> StatusWords.read(cell, yesMeans, table.words) == status);
  }

  boolean hasOnlyStatuses(Status yesMeans) {
    return hasOnly(
        "statuses where yes is " + yesMeans,
        cell -> StatusWords.isKnown(cell, yesMeans, table.words));
  }

  boolean hasEmpty() {
    return has("empty", String::isEmpty);
  }

  boolean isBlank() {
    return hasOnly("nothing", cell -> false);
  }

  /** The rows with each value, the empty one too, if the values are few. */
  Optional<Map<String, Long>> fewValues() {
    return countValues("values", FEW_VALUES + 1, row -> row.text(index));
  }

  /** The same for the first part of a large input, and nothing for a smaller input or a feed. */
  Optional<Map<String, Long>> fewValuesInFirstPart() {
    return table.isWhole()
        ? table.profile.countValuesInFirstPart(
            key("values"), FEW_VALUES + 1, row -> row.text(index))
        : Optional.empty();
  }

  Variety variety() {
    return varietyWith(List.of());
  }

  Variety varietyWith(List<TableColumn> others) {
    List<Integer> all =
        Stream.concat(Stream.of(this), others.stream())
            .map(column -> column.index)
            .distinct()
            .toList();
    return table.profile.fact(List.of("variety", all), () -> new Variety(all, table.dates));
  }

  /** Whether it has the same value on every row, and there are several rows. */
  boolean isConstant() {
    return countValues("one value", 1, row -> row.text(index))
        .filter(
            rows -> !rows.containsKey("") && rows.values().stream().anyMatch(count -> count > 1))
        .isPresent();
  }

  /** Whether it holds nothing but blanks and one mark, such as X. */
  boolean holdsMarks() {
    return countValues("marks", 2, row -> row.text(index))
        .filter(
            rows ->
                rows.keySet().stream()
                    .filter(cell -> !cell.isEmpty())
                    .map(StatusWords::isMark)
                    .toList()
                    .equals(List.of(true)))
        .isPresent();
  }

  boolean hasDate() {
    return has("a date", dates()::isDate);
  }

  private PossibleDates dates() {
    if (dates == null) {
      dates = new PossibleDates(table.options.dates().in(table.header, index));
    }
    return dates;
  }

  /** A column of exit dates may show nothing but blanks, or "still here". */
  boolean mayHoldDates() {
    Map<String, Long> others =
        countValues("text", SURELY_TEXT, row -> isText(row) ? row.text(index) : null).orElse(null);
    return others != null
        && (others.size() <= MOST_WORDS_FOR_NO_DATE
            || others.values().stream().mapToLong(Long::longValue).sum()
                <= rows("dated", row -> days(row).isPresent()));
  }

  /** How many rows pass. The answer is cached under {@code testName}, which must be unique. */
  long rows(String testName, Predicate<Cells> test) {
    return countValues(testName, 1, row -> test.test(row) ? "" : null)
        .orElseThrow()
        .getOrDefault("", 0L);
  }

  boolean anyRow(String testName, Predicate<Cells> test) {
    return table.profile.any(key(testName), test);
  }

  /** The days that a row's cell can be, if it is a date. */
  Optional<Span> days(Cells row) {
    return dates().of(row.text(index));
  }

  /** Whether any row has a date here that is surely before its date in the other column. */
  boolean isEverBefore(TableColumn other) {
    return anyRow("before " + other.index, row -> isBefore(other, row));
  }

  private boolean isBefore(TableColumn other, Cells row) {
    Span own = days(row).orElse(null);
    return own != null && other.days(row).filter(theirs -> own.last() < theirs.first()).isPresent();
  }

  /** Whether rows that agree in the other columns may differ here. */
  boolean mayDifferWithin(TableColumn... others) {
    return table.profile.mayDiffer(Stream.of(others).map(other -> other.index).toList(), index);
  }

  /** Whether each value always comes with the same value of the other, as a code and name do. */
  boolean matchesOneToOne(TableColumn other) {
    return !mayDifferWithin(other) && !other.mayDifferWithin(this);
  }

  Optional<Map<String, Long>> countValues(
      String testName, int most, Function<Cells, @Nullable String> value) {
    return table.profile.countValues(key(testName), most, value);
  }

  private List<?> key(String testName) {
    return List.of(index, testName, table.noDate, table.options.knownOn());
  }

  private boolean isText(Cells row) {
    return days(row).isEmpty() && !table.dates.isNoDate(row.text(index));
  }
}
