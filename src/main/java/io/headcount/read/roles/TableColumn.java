package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.schema.Field;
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
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One column as the rules see it: what its name says, and what the {@link Profile} shows it to
 * hold.
 */
final class TableColumn {
  private static final int FEW_VALUES = 12;
  private static final int MOST_WORDS_FOR_NO_DATE = 2;
  private static final int SURELY_TEXT = 500;

  final int index;

  /** As a user would type it. */
  final String name;

  private final Columns table;
  private final Set<Words> whole;
  private final Set<Words> parts;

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

  /** Whether the name, or a part of it, is. */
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

  /** A usual name for a date or a status outweighs a word in it, and so does "Updated Status". */
  boolean isSomethingElse() {
    return Stream.of(Field.START, Field.END, Field.STATUS).noneMatch(this::isUsual)
        && !(says(Words.SPEAKS_OF_A_CHANGE)
            && (says(Words.STATUS) || says(Words.SPEAKS_OF_LEAVING)))
        && (says(Words.SOMETHING_ELSE)
            || is(Words.PERSON)
            || Stream.of(Field.ID, Field.DEPT, Field.REHIRE, Field.PRIMARY)
                .anyMatch(this::isUsual));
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

  /** Whether any cell passes. The words must tell this test from every other. */
  boolean has(String words, Predicate<String> test) {
    Memo<Boolean> passes = new Memo<>(test::test);
    return table.profile.any(key(words), row -> passes.of(row.text(index)));
  }

  /** Whether every cell that is not empty does. */
  boolean hasOnly(String words, Predicate<String> test) {
    return !has("other than " + words, cell -> !cell.isEmpty() && !test.test(cell));
  }

  boolean has(Status status, Status yesMeans) {
    return has(
        status + " where yes is " + yesMeans,
        cell -> StatusWords.read(cell, yesMeans, table.words) == status);
  }

  boolean hasEmpty() {
    return has("empty", String::isEmpty);
  }

  boolean isBlank() {
    return hasOnly("nothing", cell -> false);
  }

  /** The rows with each value, the empty one too, if the values are few. */
  Optional<Map<String, Long>> fewValues() {
    return table.profile.tally(key("values"), FEW_VALUES + 1, row -> row.text(index));
  }

  boolean hasDate() {
    return has("a date", table.dates::isDate);
  }

  /** A column of exit dates may show nothing but blanks, or "still here". */
  boolean mayHoldDates() {
    Map<String, Long> others =
        table
            .profile
            .tally(key("text"), SURELY_TEXT, row -> isText(row) ? row.text(index) : null)
            .orElse(null);
    return others != null
        && (others.size() <= MOST_WORDS_FOR_NO_DATE
            || others.values().stream().mapToLong(Long::longValue).sum()
                <= rows("dated", row -> days(row).isPresent()));
  }

  /** How many rows pass. The words must tell this test from every other on this column. */
  long rows(String words, Predicate<Cells> test) {
    return table
        .profile
        .tally(key(words), 1, row -> test.test(row) ? "" : null)
        .orElseThrow()
        .getOrDefault("", 0L);
  }

  boolean anyRow(String words, Predicate<Cells> test) {
    return table.profile.any(key(words), test);
  }

  /** The days that a row's cell can be, if it is a date. */
  Optional<Span> days(Cells row) {
    return table.dates.of(row.text(index));
  }

  /** Whether any row has a date here that is surely before its date in the other column. */
  boolean isEverBefore(TableColumn other) {
    return anyRow(
        "before " + other.index,
        row ->
            days(row)
                .flatMap(own -> other.days(row).filter(theirs -> own.last() < theirs.first()))
                .isPresent());
  }

  /** Whether rows that agree in the other columns may differ here. */
  boolean mayDifferWithin(TableColumn... others) {
    return table.profile.mayDiffer(Stream.of(others).map(other -> other.index).toList(), index);
  }

  /** As a code and its name do. */
  boolean matchesOneToOne(TableColumn other) {
    return !mayDifferWithin(other) && !other.mayDifferWithin(this);
  }

  List<?> key(String words) {
    return List.of(index, words, table.noDate);
  }

  private boolean isText(Cells row) {
    return days(row).isEmpty() && !table.dates.isNoDate(row.text(index));
  }
}
