package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.read.schema.StatusWords;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table's columns while their roles are being given out. */
final class Columns {
  final Profile profile;
  final Header header;
  final Role role;
  final ReadOptions options;
  final Vocabulary words;
  final PossibleDates dates;
  final List<String> noDate;
  final List<TableColumn> all;
  final Map<Field, List<Integer>> roles = new EnumMap<>(Field.class);

  Columns(Profile profile, ReadOptions options) {
    this.profile = profile;
    this.header = profile.header;
    this.role = profile.role;
    this.options = options;
    this.words = header.vocabulary();
    this.dates = new PossibleDates(options.dates());
    this.noDate = options.dates().noDate();
    this.all = IntStream.range(0, header.size()).mapToObj(at -> new TableColumn(this, at)).toList();
  }

  void give(Field field, int column) {
    roles.computeIfAbsent(field, none -> new ArrayList<>()).add(column);
  }

  boolean has(Field field) {
    return roles.containsKey(field);
  }

  boolean isGiven(Setting setting) {
    return options.settings().has(setting);
  }

  /** What a cell says as a status, in a column where "yes" means nothing. */
  Status statusOf(String cell) {
    return StatusWords.read(cell, Status.UNSTATED, words);
  }

  Optional<TableColumn> first(Field field) {
    return roles.getOrDefault(field, List.of()).stream().findFirst().map(all::get);
  }

  /** Whether a field has no column yet, and the user has not said that it has none. */
  boolean lacks(Field field) {
    return !has(field) && !isSettled(field);
  }

  boolean isSettled(Field field) {
    return field.role() == role && options.settles(field);
  }

  /** The columns with no role. One that is only grouped by or shown may still say who left. */
  Stream<TableColumn> free() {
    Set<Integer> taken = new HashSet<>();
    roles.forEach(
        (field, own) -> taken.addAll(field == Field.PER || field == Field.SHOWN ? List.of() : own));
    return all.stream()
        .filter(column -> !taken.contains(column.index))
        .filter(column -> !HistoryRules.marksCurrentVersion(this, column));
  }

  Stream<TableColumn> free(Predicate<TableColumn> test) {
    return free().filter(test);
  }

  /** The free columns that have a usual name for a field, the most usual first. */
  Stream<TableColumn> usual(Field field) {
    return free(column -> column.isUsual(field) && column.fitsItsName(field))
        .sorted(Comparator.comparingInt(column -> column.rank(field)));
  }

  /** The free columns that tie for the most usual name for a field. */
  Stream<TableColumn> mostUsual(Field field) {
    int best = usual(field).findFirst().map(column -> column.rank(field)).orElse(0);
    return usual(field).filter(column -> column.rank(field) == best);
  }

  /** Whether a column's name fits a field as well as that of the one which has the role. */
  boolean tiesWithChosen(Field field, TableColumn column) {
    return column.isUsual(field)
        && first(field).filter(chosen -> chosen.rank(field) == column.rank(field)).isPresent();
  }

  boolean isSplitBy(TableColumn column) {
    return roles.getOrDefault(Field.PER, List.of()).contains(column.index);
  }

  /** Whether one of the user's conditions tests this column. */
  boolean isTested(Setting setting, TableColumn column) {
    return options.conditions(setting).stream()
        .anyMatch(condition -> header.named(condition.column()).contains(column.index));
  }

  /** Whether no other input has ids that this table's must match, or says who left. */
  boolean isAlone() {
    return role == Role.ROSTER && !isGiven(Setting.RETIRED);
  }

  /** Whether the profile can see every row, which it cannot for a feed or a stream. */
  boolean isWhole() {
    return !options.isFeed() && !profile.isOfAStream();
  }

  boolean hasPassed(TableColumn column, Cells row) {
    return column.days(row).filter(days -> days.first() < Days.of(options.knownOn())).isPresent();
  }
}
