package io.headcount.read.roles;

import io.headcount.read.schema.Field;
import io.headcount.rules.words.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * Looks for signs that some people have several rows, where no column has a sure name for their id.
 * Counting each row would then give a total that is too high, and nothing in it would show that.
 */
final class RepeatedPeople {
  /** A column with no more values than this may well hold grades or places. */
  private static final int FEW_VALUES = 12;

  private static final int FEWEST_REPEATED_NAMES = 3;

  private final Columns columns;

  /** The columns that are the same on all rows of a person, and differ between most people. */
  private final List<TableColumn> personal;

  RepeatedPeople(Columns columns) {
    this.columns = columns;
    this.personal = personal(columns);
  }

  /** The columns that look like an id and repeat, where the roster has no id at all. */
  List<TableColumn> ids() {
    return columns
        .free(column -> looksLikeAnId(column, false))
        .filter(column -> repeatsAsAnId(column, false))
        .toList();
  }

  /**
   * The same beside a bare "ID", which may only number the rows. The signs must be clearer there:
   * with no such column, names are one only together with a date of birth.
   */
  static List<TableColumn> idsBeside(TableColumn rowKey, Columns columns) {
    List<TableColumn> possible =
        columns.free(column -> !column.equals(rowKey) && looksLikeAnId(column, true)).toList();
    boolean hasBirth = columns.free(column -> column.is(Words.BIRTH_DATE)).findAny().isPresent();
    if (possible.isEmpty() && !hasBirth) {
      return possible;
    }
    RepeatedPeople people = new RepeatedPeople(columns);
    List<TableColumn> ids =
        possible.stream().filter(column -> people.repeatsAsAnId(column, true)).toList();
    boolean namesRepeat =
        hasBirth
            && people.personal.size() > 1
            && 10 * people.together(people.personal.get(0)).repeats()
                > people.personal.get(0).variety().rows();
    return ids.isEmpty() && namesRepeat ? people.personal : ids;
  }

  boolean hasNames() {
    return !personal.isEmpty();
  }

  /** The columns of people's names, if those repeat more than they would among namesakes. */
  List<TableColumn> names() {
    if (personal.stream().noneMatch(column -> column.variety().holdsWords())) {
      return List.of();
    }
    Variety all = together(personal.get(0));
    boolean hasBirth = personal.stream().anyMatch(column -> column.is(Words.BIRTH_DATE));
    // A first name or a surname alone repeats in any staff.
    boolean areWhole =
        personal.size() > 1
            || all.shape() == Variety.Shape.WORDS
            || (personal.get(0).is(Words.PERSON) && !personal.get(0).says(Words.SOMETHING_ELSE));
    boolean repeat =
        all.repeats() > 0 && (hasBirth || (areWhole && (repeatOften() || shareARareValue())));
    return repeat ? personal : List.of();
  }

  private boolean repeatOften() {
    Variety all = together(personal.get(0));
    return 10 * all.repeats() > all.rows()
        && (all.repeats() >= FEWEST_REPEATED_NAMES
            || (all.repeats() > 1 && all.valuesThatRepeat() == all.values()));
  }

  /** Namesakes do not also share an amount or a date that is different for most people. */
  private boolean shareARareValue() {
    return columns.all.stream()
        .filter(column -> !personal.contains(column) && !column.isUsual(Field.DEPT))
        .filter(
            column ->
                Set.of(Variety.Shape.NUMBER, Variety.Shape.OTHER)
                    .contains(column.variety().shape()))
        .anyMatch(
            column ->
                column.variety().isNearlyFull()
                    && 2 * column.variety().values() > column.variety().rows()
                    && together(column).repeats() > 0);
  }

  /**
   * Whether each value comes once for each value of another column, as people do in lists of
   * several months.
   */
  private static boolean isStacked(TableColumn column, Columns columns) {
    Variety own = column.variety();
    return own.values() > 2
        && 2 * own.valuesThatRepeat() > own.values()
        && columns
            .free(other -> !other.equals(column) && !other.variety().holdsWords())
            .anyMatch(
                other ->
                    2L * own.rows() > (long) own.values() * other.variety().values()
                        && column.varietyWith(List.of(other)).repeats() == 0);
  }

  /**
   * Under unknown headings, the names are taken to be the most varied column of words. With no
   * names, an address or an original hire date serves.
   */
  private static List<TableColumn> personal(Columns columns) {
    List<TableColumn> named =
        columns
            .free(
                column ->
                    column.is(Words.BIRTH_DATE)
                        || (column.is(Words.PERSON) && column.variety().holdsWords()))
            .filter(column -> column.variety().isNearlyFull())
            .toList();
    if (!named.isEmpty()) {
      return named;
    }
    return columns
        .free(column -> !column.hasKnownName())
        .filter(
            column ->
                column.variety().holdsWords()
                    && column.variety().isNearlyFull()
                    && (column.variety().values() > FEW_VALUES
                        || (column.variety().shape() == Variety.Shape.WORDS
                            && isStacked(column, columns))))
        .max(Comparator.comparingInt(column -> column.variety().values()))
        .or(
            () ->
                columns
                    .free(
                        column ->
                            column.variety().shape() == Variety.Shape.ADDRESS
                                && !column.says(Words.SPEAKS_OF_A_MANAGER))
                    .findFirst())
        .or(
            () ->
                columns.all.stream()
                    .filter(column -> columns.header.isFirstHireDate(column.index))
                    .findFirst())
        .stream()
        .toList();
  }

  private static boolean looksLikeAnId(TableColumn column, boolean isBesideARowKey) {
    boolean saysSo =
        column.says(Words.MEANS_AN_ID) || (column.says(Words.PERSON) && column.says(Words.ID_3));
    if (column.says(Words.SPEAKS_OF_A_MANAGER) || column.isAboutTheJob()) {
      return false;
    } else if (saysSo || (isBesideARowKey && column.hasKnownName())) {
      return saysSo;
    }
    boolean mayBeOne = column.mayName(Field.ID) || column.is(Words.PERSON);
    return switch (column.variety().shape()) {
      case ADDRESS -> true;
      case CODE -> mayBeOne;
      case NUMBER -> mayBeOne && !column.has("zero", cell -> cell.matches("0(?:\\.0)?"));
      default -> false;
    };
  }

  /** Rows that share an id mostly share their names. With no names, few rows share one. */
  private boolean repeatsAsAnId(TableColumn column, boolean isBesideARowKey) {
    Variety own = column.variety();
    if (own.repeats() == 0 || personal.equals(List.of(column))) {
      return own.repeats() > 0;
    }
    boolean fewShareOne = own.rows() <= 4 * own.values();
    if (personal.isEmpty()) {
      return isBesideARowKey
          ? (fewShareOne
                  && (own.shape() != Variety.Shape.NUMBER
                      || column.says(Words.MEANS_AN_ID)
                      || column.says(Words.ID_3)))
              || (own.values() > FEW_VALUES && isStacked(column, columns))
          : fewShareOne || own.values() > FEW_VALUES;
    }
    // An address stays with its person, however their name is written.
    boolean isOwnAddress =
        own.shape() == Variety.Shape.ADDRESS
            && fewShareOne
            && own.valuesThatRepeat() >= FEWEST_REPEATED_NAMES
            && 2 * own.valuesThatRepeat() > own.values();
    return isOwnAddress || 2 * together(column).repeats() > own.repeats();
  }

  private Variety together(TableColumn first) {
    return first.varietyWith(personal);
  }
}
