package io.headcount.read.roles;

import io.headcount.read.roles.Candidates.Candidate;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.row.Doubt;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules for the columns that say who a row is about, and where they work. */
final class KeyRules {
  private KeyRules() {}

  /** Finds none if the roster's id has several columns, since one column cannot match them. */
  static Optional<TableColumn> id(Columns columns) {
    List<TableColumn> ids = columns.options.named(Field.ID).size() > 1 ? List.of() : ids(columns);
    return ids.stream()
        .findFirst()
        .filter(first -> ids.stream().skip(1).allMatch(other -> agree(columns, first, other)));
  }

  /** Prefers a department's name to its code, unless a department file may be keyed by code. */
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
      return usual;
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
        .filter(column -> column.has("a primary flag", KeyRules::isPrimaryFlag) || column.isBlank())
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
      List<TableColumn> ids = ids(columns);
      List<Integer> places = ids.stream().map(column -> column.index).toList();
      ask(
          columns.role == Role.ROSTER ? ProblemKind.WHICH_ID : ProblemKind.WHICH_RETIRED_ID,
          ids.isEmpty() ? "" : columns.header.list(places) + " may each be it",
          ids.isEmpty() ? possible(columns, Words.MEANS_AN_ID) : ids.stream(),
          doubts);
    }
    if (columns.role == Role.ROSTER && columns.lacks(Field.DEPT)) {
      ask(ProblemKind.WHICH_DEPARTMENT, "", possible(columns, Words.MEANS_A_DEPARTMENT), doubts);
    }
    return doubts;
  }

  private static void ask(
      ProblemKind kind, String why, Stream<TableColumn> candidates, List<Doubt> doubts) {
    String detail = why.isEmpty() ? "no column has a usual name for it" : why;
    Stream.concat(candidates.map(column -> column.name), Stream.of(""))
        .forEach(name -> doubts.add(Doubt.of(kind, detail, name)));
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

  /** The columns that are not surely something else, the likeliest by name first. */
  private static Stream<TableColumn> possible(Columns columns, Words meaning) {
    Comparator<TableColumn> byName = Comparator.comparing(column -> !column.saysOnly(meaning));
    return columns
        .free(one -> columns.profile.isOfAStream() || (!one.isBlank() && !holdsDates(one)))
        .filter(one -> meaning == Words.MEANS_AN_ID ? mayBeAnId(one) : !one.isSomethingElse())
        .sorted(byName.thenComparing(TableColumn::hasKnownName));
  }

  private static boolean holdsDates(TableColumn column) {
    return column.hasOnly("dates", cell -> PossibleDates.hasTheShape(cell) && !cell.matches("\\w+"))
        && column.hasDate();
  }

  /** A name or an address may be all that tells people apart. */
  private static boolean mayBeAnId(TableColumn column) {
    Predicate<Map<String, Long>> repeatsOften =
        rows -> rows.values().stream().anyMatch(count -> count > 2L * rows.size());
    return !column.isUsual(Field.DEPT)
        && !column.isUsual(Field.STATUS)
        && column.fewValues().filter(repeatsOften).isEmpty();
  }

  private static boolean isPrimaryFlag(String cell) {
    return !Collections.disjoint(
        Words.of(cell), Set.of(Words.YES, Words.NO, Words.MAIN_JOB, Words.SECOND_JOB));
  }
}
