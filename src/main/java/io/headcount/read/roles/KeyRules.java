package io.headcount.read.roles;

import io.headcount.read.roles.Candidates.Candidate;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Role;
import io.headcount.rules.Duplicates;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.NameWords;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules for the columns that say who a row is about, and where they work. */
final class KeyRules {
  private static final String NO_USUAL_NAME = "no column has a usual name for it";

  private KeyRules() {}

  /** Finds none if the roster's id has several columns, since one column cannot match them. */
  static Optional<TableColumn> id(Columns columns) {
    List<TableColumn> ids = columns.options.named(Field.ID).size() > 1 ? List.of() : ids(columns);
    return ids.stream()
        .findFirst()
        .filter(first -> ids.stream().skip(1).allMatch(other -> agree(columns, first, other)));
  }

  /**
   * Prefers a department's name to its code, unless a departments file may be keyed by code. With
   * no department, the only kind of unit is taken.
   */
  static Optional<TableColumn> department(Columns columns) {
    Comparator<TableColumn> likeAName =
        Comparator.<TableColumn, Boolean>comparing(column -> !column.isBlank())
            .thenComparing(column -> column.has("no digit", cell -> cell.matches("\\D+")))
            .thenComparing(
                column ->
                    column.says(Words.PERSON)
                        || column.has("lower case", cell -> !cell.equals(Text.fold(cell))))
            .thenComparing(column -> column.says(Words.PERSON));
    Optional<TableColumn> usual = columns.mostUsual(Field.DEPT).max(likeAName);
    if (usual.isEmpty()) {
      List<TableColumn> units =
          columns
              .free(
                  column ->
                      column.saysOnly(Words.MEANS_A_DEPARTMENT)
                          && !columns.isSplitBy(column)
                          && !column.isBlank())
              .toList();
      return units.stream()
          .max(likeAName)
          .filter(
              unit ->
                  units.stream()
                      .allMatch(
                          other ->
                              NameWords.subjectOf(other.name)
                                  .equals(NameWords.subjectOf(unit.name))));
    }
    TableColumn best = usual.get();
    return columns
        .usual(Field.DEPT)
        .filter(other -> other.is(Words.DEPARTMENT_2) && !columns.isGiven(Setting.DEPARTMENTS))
        .filter(other -> !best.says(Words.PERSON) && likeAName.compare(other, best) > 0)
        .filter(other -> other.matchesOneToOne(best))
        .findFirst()
        .or(() -> usual);
  }

  static Optional<Candidate> otherDepartment(Columns columns, TableColumn column) {
    if (columns.isSettled(Field.DEPT) || !columns.tiesWithChosen(Field.DEPT, column)) {
      return Optional.empty();
    }
    TableColumn chosen = columns.first(Field.DEPT).orElseThrow();
    return Candidate.of(
        new Rival.OtherDepartment(column.index, chosen.index),
        () -> !column.isBlank() && !column.matchesOneToOne(chosen));
  }

  static Optional<TableColumn> primary(Columns columns) {
    return columns
        .usual(Field.PRIMARY)
        .filter(
            column ->
                column.has("a primary flag", KeyRules::isPrimaryFlag)
                    || column.isBlank()
                    || column.holdsMarks())
        .findFirst();
  }

  /** A name column may mark vacancies, unless the user already filters on it. */
  static Optional<Candidate> vacancy(Columns columns, TableColumn column) {
    return column.is(Words.PERSON) && !columns.isTested(Setting.ONLY, column)
        ? Candidate.of(new Rival.MayBeVacant(column.index), () -> true)
        : Optional.empty();
  }

  /** The faults of a table with no sure id or department: one for each candidate column. */
  static List<Doubt> missing(Columns columns) {
    List<Doubt> doubts = new ArrayList<>();
    if (columns.lacks(columns.role.id)) {
      doubts.addAll(missingId(columns));
    }
    if (columns.role == Role.ROSTER && columns.lacks(Field.DEPT)) {
      doubts.addAll(
          ask(
              ProblemKind.WHICH_DEPARTMENT,
              NO_USUAL_NAME,
              names(LikelyColumns.departments(columns))));
    }
    return doubts;
  }

  /** With no id, every row is a person, unless the count needs ids or people seem to repeat. */
  private static List<Doubt> missingId(Columns columns) {
    ProblemKind kind =
        columns.role == Role.ROSTER ? ProblemKind.WHICH_ID : ProblemKind.WHICH_RETIRED_ID;
    List<TableColumn> named = ids(columns);
    if (!named.isEmpty()) {
      List<String> repeatingFirst =
          names(named.stream().sorted(Comparator.comparing(id -> id.is(Words.ID_3))).toList());
      int last = repeatingFirst.size() - 1;
      // A name and a date of birth are one id together.
      boolean areParts = named.stream().anyMatch(column -> column.is(Words.BIRTH_DATE));
      return ask(
          kind,
          list(columns, named) + " may each be it",
          areParts
              ? List.of(
                  String.join("\n", repeatingFirst.subList(0, last)), repeatingFirst.get(last))
              : repeatingFirst);
    }
    RepeatedPeople repeated = new RepeatedPeople(columns);
    List<String> signs = new ArrayList<>(names(repeated.ids()));
    String why = list(columns, signs.isEmpty() ? repeated.names() : repeated.ids());
    if (!repeated.names().isEmpty()) {
      signs.add(String.join("\n", names(repeated.names())));
    }
    if (needsIds(columns)) {
      signs.addAll(names(LikelyColumns.ids(columns)));
      return ask(kind, NO_USUAL_NAME, signs);
    }
    List<TableColumn> counts =
        columns
            .free(
                column ->
                    column.is(Words.HEADS)
                        && column.has("several people", cell -> cell.matches("[2-9]|[1-9]\\d+")))
            .toList();
    if (!counts.isEmpty() && !repeated.hasNames()) {
      return ask(
          kind,
          list(columns, counts)
              + " counts people, so a row may stand for several. Only a list with a row for each person can be counted",
          List.of());
    }
    return signs.isEmpty() || CountRules.duplicates(columns.options.settings()) == Duplicates.EACH
        ? List.of()
        : ask(kind, "some rows have the same " + why + ", and so may be of one person", signs);
  }

  /**
   * Whether rows must be matched with other rows, or cannot all be searched for repeated people.
   */
  private static boolean needsIds(Columns columns) {
    Predicate<TableColumn> ordersRows =
        column ->
            column.is(Words.VALID_FROM)
                || column.is(Words.EVENT_DATE)
                || column.saysOnly(Words.MEANS_A_SNAPSHOT);
    Duplicates duplicates = CountRules.duplicates(columns.options.settings());
    return !columns.isAlone()
        || !columns.isWhole()
        || columns.options.isJoined()
        || Stream.of(Setting.WITH, Setting.AGAINST, Setting.SNAPSHOTS).anyMatch(columns::isGiven)
        || (duplicates != Duplicates.EACH
            && (duplicates != Duplicates.REFUSE
                || Stream.of(Field.VALID_FROM, Field.SEQUENCE, Field.JOB).anyMatch(columns::has)
                || StatusRules.events(columns).isPresent()
                || columns.all.stream()
                    .filter(ordersRows)
                    .anyMatch(column -> column.variety().values() > 1)
                || !columns.all.get(0).variety().isOfAllRows()));
  }

  private static List<Doubt> ask(ProblemKind kind, String why, List<String> candidates) {
    return Stream.concat(candidates.stream(), Stream.of(""))
        .distinct()
        .map(name -> Doubt.of(kind, why, name))
        .toList();
  }

  private static List<String> names(List<TableColumn> some) {
    return some.stream().map(column -> column.name).toList();
  }

  private static String list(Columns columns, List<TableColumn> some) {
    return columns.header.list(some.stream().map(column -> column.index).toList());
  }

  /** A bare "ID" may only number the rows, so a name that speaks of a person's id is as good. */
  private static List<TableColumn> ids(Columns columns) {
    List<TableColumn> ids = new ArrayList<>(columns.mostUsual(columns.role.id).toList());
    if (columns.role == Role.ROSTER && ids.size() == 1 && ids.get(0).is(Words.ID_3)) {
      TableColumn bare = ids.get(0);
      columns
          .free(column -> !column.isSomethingElse())
          .filter(column -> column.says(Words.ID) || column.says(Words.ID_2))
          .filter(column -> !column.hasEmpty() && bare.mayDifferWithin(column))
          .forEach(ids::add);
      if (ids.size() == 1 && columns.isWhole() && !columns.options.isJoined()) {
        RepeatedPeople.idsBeside(bare, columns).stream()
            .filter(bare::mayDifferWithin)
            .forEach(ids::add);
      }
    }
    return ids.size() < 2 || ids.stream().allMatch(TableColumn::isBlank)
        ? ids
        : ids.stream().filter(column -> !column.isBlank()).toList();
  }

  /** Two id columns are interchangeable only if no other input has to match one of them. */
  private static boolean agree(Columns columns, TableColumn id, TableColumn other) {
    return columns.isAlone()
        && columns.isWhole()
        && !id.hasEmpty()
        && !other.hasEmpty()
        && id.matchesOneToOne(other);
  }

  private static boolean isPrimaryFlag(String cell) {
    return !Collections.disjoint(
        Words.of(cell), Set.of(Words.YES, Words.NO, Words.MAIN_JOB, Words.SECOND_JOB));
  }
}
