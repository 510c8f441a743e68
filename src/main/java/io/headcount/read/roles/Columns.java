package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.time.Days;
import io.headcount.rules.words.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
    this.all =
        IntStream.range(0, header.size()).mapToObj(index -> new TableColumn(this, index)).toList();
  }

  void give(Field field, int column) {
    roles.computeIfAbsent(field, none -> new ArrayList<>()).add(column);
  }

  Optional<TableColumn> first(Field field) {
    return roles.getOrDefault(field, List.of()).stream().findFirst().map(all::get);
  }

  /**
   * Whether a field still needs a column: it has none, and the user has not said that it has none.
   */
  boolean lacks(Field field) {
    return !roles.containsKey(field) && !isSettled(field);
  }

  boolean isSettled(Field field) {
    return field.role() == role && options.settles(field);
  }

  /** The columns that have no role. One that is counted by or shown may still say who left. */
  Stream<TableColumn> free() {
    Set<Integer> taken =
        roles.entrySet().stream()
            .filter(role -> role.getKey() != Field.PER && role.getKey() != Field.SHOWN)
            .flatMap(role -> role.getValue().stream())
            .collect(Collectors.toSet());
    return all.stream()
        .filter(
            column ->
                !taken.contains(column.index) && !HistoryRules.marksCurrentVersion(this, column));
  }

  /** The free columns that have a usual name for a field, the most usual first. */
  Stream<TableColumn> usual(Field field) {
    return free()
        .filter(column -> column.isUsual(field) && column.fitsItsName(field))
        .sorted(Comparator.comparingInt(column -> column.rank(field)));
  }

  /** The free columns with the most usual name for a field that any has. */
  Stream<TableColumn> mostUsual(Field field) {
    int best = usual(field).findFirst().map(column -> column.rank(field)).orElse(0);
    return usual(field).filter(column -> column.rank(field) == best);
  }

  /** Whether a column's name fits a field as well as that of the one which has the role. */
  boolean isEqual(Field field, TableColumn column) {
    return column.isUsual(field)
        && first(field).filter(chosen -> chosen.rank(field) == column.rank(field)).isPresent();
  }

  /** Whether one of the user's conditions tests this column. */
  boolean isTested(Setting setting, TableColumn column) {
    return options.conditions(setting).stream()
        .anyMatch(condition -> header.named(condition.column()).contains(column.index));
  }

  /** Whether no other input has ids that this table's must match, or says who left. */
  boolean isAlone() {
    return role == Role.ROSTER && !options.settings().has(Setting.RETIRED);
  }

  /** False while more rows may come than the profile can know of. */
  boolean isWhole() {
    return !options.isFeed() && !profile.isOfAStream();
  }

  boolean hasPassed(TableColumn column, Cells row) {
    return column.days(row).filter(days -> days.first() < Days.of(options.today())).isPresent();
  }
}
