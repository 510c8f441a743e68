package io.headcount.read.roles;

import io.headcount.read.schema.Field;
import io.headcount.rules.words.Words;
import java.util.Comparator;
import java.util.List;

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
        .filter(column -> repeatsAsAnId(column, true))
        .toList();
  }

  /**
   * The same beside a bare "ID", which may only number the rows. Mere numbers are no sign there.
   */
  static List<TableColumn> idsBeside(TableColumn rowKey, Columns columns) {
    List<TableColumn> possible =
        columns.free(column -> !column.equals(rowKey) && looksLikeAnId(column, true)).toList();
    return possible.isEmpty()
        ? possible
        : possible.stream()
            .filter(column -> new RepeatedPeople(columns).repeatsAsAnId(column, false))
            .toList();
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
        hasBirth
            ? all.repeats() > 0
            : areWhole && all.repeats() >= FEWEST_REPEATED_NAMES && 10 * all.repeats() > all.rows();
    return repeat ? personal : List.of();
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
                    && column.variety().values() > FEW_VALUES)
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
      case NUMBER -> mayBeOne && !isBesideARowKey;
      default -> false;
    };
  }

  /** Rows that share an id mostly share their names. With no names, few rows share one. */
  private boolean repeatsAsAnId(TableColumn column, boolean mayBeStacked) {
    Variety own = column.variety();
    if (own.repeats() == 0 || personal.equals(List.of(column))) {
      return own.repeats() > 0;
    }
    return personal.isEmpty()
        ? own.rows() <= 4 * own.values() || (mayBeStacked && own.values() > FEW_VALUES)
        : 2 * together(column).repeats() > own.repeats();
  }

  private Variety together(TableColumn first) {
    return first.varietyWith(personal);
  }
}
