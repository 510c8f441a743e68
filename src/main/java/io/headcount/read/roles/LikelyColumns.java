package io.headcount.read.roles;

import io.headcount.read.schema.Field;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.row.Ids;
import io.headcount.rules.words.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Ranks the columns that a question offers as the id or the department, the likeliest first. */
final class LikelyColumns {

  private LikelyColumns() {}

  /** A name or an address may be all that tells people apart. */
  static List<TableColumn> ids(Columns columns) {
    Predicate<Map<String, Long>> repeatsOften =
        rows -> rows.values().stream().anyMatch(count -> count > 2L * rows.size());
    return possible(columns)
        .filter(column -> !column.isUsual(Field.DEPT) && !column.isUsual(Field.STATUS))
        .filter(column -> column.fewValues().filter(repeatsOften).isEmpty())
        .sorted(
            bySaying(Words.MEANS_AN_ID)
                .thenComparing(
                    column ->
                        !column.mayName(Field.ID)
                            && column.variety().shape() == Variety.Shape.NUMBER)
                .thenComparing(
                    column -> column.variety().repeats() > 0 || !column.variety().isNearlyFull())
                .thenComparing(column -> column.variety().shape()))
        .toList();
  }

  /** Departments have names that several people share, and a larger staff has more of them. */
  static List<TableColumn> departments(Columns columns) {
    return possible(columns)
        .filter(column -> !column.isSomethingElse())
        .sorted(
            bySaying(Words.MEANS_A_DEPARTMENT)
                .thenComparing(
                    column ->
                        !column.says(Words.MEANS_A_DEPARTMENT) && !column.says(Words.DEPARTMENT))
                .thenComparing(column -> column.variety().repeats() == 0)
                .thenComparing(column -> !column.variety().holdsWords())
                .thenComparing(column -> column.variety().values() < 2)
                .thenComparing(TableColumn::isAboutTheJob)
                .thenComparing(TableColumn::hasKnownName)
                .thenComparingDouble(column -> offTheUsualNumber(column.variety())))
        .toList();
  }

  /** Ten people are in about 3 departments, a thousand in 11 and thirty thousand in 32. */
  private static double offTheUsualNumber(Variety variety) {
    double usual = 1 + Math.cbrt(variety.rows());
    return Math.abs(Math.log(Math.max(1, variety.values()) / usual))
        + (variety.isNearlyFull() ? 0 : 1);
  }

  private static Comparator<TableColumn> bySaying(Words meaning) {
    return Comparator.comparing(column -> !column.saysOnly(meaning));
  }

  private static Stream<TableColumn> possible(Columns columns) {
    return columns.free(
        one -> columns.profile.isOfAStream() || (!one.isBlank() && !holdsDates(one)));
  }

  private static boolean holdsDates(TableColumn column) {
    return column.hasOnly(
            "dates",
            cell ->
                Ids.isMissing(cell) || (PossibleDates.hasTheShape(cell) && !cell.matches("\\w+")))
        && column.hasDate();
  }
}
