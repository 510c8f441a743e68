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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules for the columns that say who a row is about, and where they work. */
final class KeyRules {
  private KeyRules() {}

  /** One column cannot match a roster's id of several. */
  static Optional<TableColumn> id(Columns columns) {
    List<TableColumn> ids = columns.options.named(Field.ID).size() > 1 ? List.of() : ids(columns);
    return ids.stream()
        .findFirst()
        .filter(first -> ids.stream().skip(1).allMatch(other -> agree(columns, first, other)));
  }

  /**
   * Of a code and its name, the name, unless the user has a lookup file that may go by the code.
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
    return columns
        .mostUsual(Field.DEPT)
        .max(likeAName)
        .map(
            best ->
                columns
                    .usual(Field.DEPT)
                    .filter(
                        other ->
                            other.is(Words.DEPARTMENT_2)
                                && !columns.options.settings().has(Setting.DEPARTMENTS))
                    .filter(
                        other ->
                            !best.says(Words.PERSON)
                                && likeAName.compare(other, best) > 0
                                && other.matchesOneToOne(best))
                    .findFirst()
                    .orElse(best));
  }

  static Optional<Candidate> otherDepartment(Columns columns, TableColumn column) {
    if (columns.isSettled(Field.DEPT) || !columns.isEqual(Field.DEPT, column)) {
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

  /** A condition on the name says which rows are people. */
  static Optional<Candidate> vacancy(Columns columns, TableColumn column) {
    return column.is(Words.PERSON) && !columns.isTested(Setting.ONLY, column)
        ? Candidate.of(new Rival.MayBeVacant(column.index), () -> true)
        : Optional.empty();
  }

  /**
   * No row can be counted without its id and its department. There is a doubt for each candidate.
   */
  static List<Doubt> missing(Columns columns) {
    List<Doubt> doubts = new ArrayList<>();
    if (columns.lacks(columns.role.id)) {
      List<TableColumn> ids = ids(columns);
      ask(
          columns.role == Role.ROSTER ? ProblemKind.WHICH_ID : ProblemKind.WHICH_RETIRED_ID,
          ids.isEmpty()
              ? ""
              : columns.header.list(ids.stream().map(column -> column.index).toList())
                  + " may each be it",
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
      columns
          .free()
          .filter(
              column ->
                  !column.isSomethingElse() && (column.says(Words.ID) || column.says(Words.ID_2)))
          .filter(column -> !column.hasEmpty() && ids.get(0).mayDifferWithin(column))
          .toList()
          .forEach(ids::add);
    }
    return ids.size() < 2 || ids.stream().allMatch(TableColumn::isBlank)
        ? ids
        : ids.stream().filter(column -> !column.isBlank()).toList();
  }

  /** Which of two kinds of id another input has, neither can tell. */
  private static boolean agree(Columns columns, TableColumn id, TableColumn other) {
    return columns.isAlone()
        && columns.isWhole()
        && !id.hasEmpty()
        && !other.hasEmpty()
        && id.matchesOneToOne(other);
  }

  /** Whatever is not surely something else, the likeliest by its name first. */
  private static Stream<TableColumn> possible(Columns columns, Words meaning) {
    return columns
        .free()
        .filter(
            column -> columns.profile.isOfAStream() || (!column.isBlank() && !holdsDates(column)))
        .filter(
            column -> meaning == Words.MEANS_AN_ID ? mayBeAnId(column) : !column.isSomethingElse())
        .sorted(
            Comparator.<TableColumn, Boolean>comparing(column -> !column.saysOnly(meaning))
                .thenComparing(TableColumn::hasKnownName));
  }

  private static boolean holdsDates(TableColumn column) {
    return column.hasOnly("dates", cell -> PossibleDates.hasTheShape(cell) && !cell.matches("\\w+"))
        && column.hasDate();
  }

  /** A name or an address may be all that tells people apart. */
  private static boolean mayBeAnId(TableColumn column) {
    return !column.isUsual(Field.DEPT)
        && !column.isUsual(Field.STATUS)
        && column
            .fewValues()
            .filter(rows -> rows.values().stream().anyMatch(count -> count > 2L * rows.size()))
            .isEmpty();
  }

  private static boolean isPrimaryFlag(String cell) {
    return !Collections.disjoint(
        Words.of(cell), Set.of(Words.YES, Words.NO, Words.MAIN_JOB, Words.SECOND_JOB));
  }
}
