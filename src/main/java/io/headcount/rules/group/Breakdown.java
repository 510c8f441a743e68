package io.headcount.rules.group;

import static java.util.stream.Collectors.joining;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What people are counted by beside their department, and what is added up beside their heads.
 *
 * @param splits the further values of a group
 * @param lookedUp those of their columns that the department file has, for a roster that lacks them
 * @param fte the column of working time, if that is wanted
 * @param fullTime the value that means full time there, if it was stated
 * @param fullTimeColumn the column that has that value for each row, in its place
 * @param plan what to set the counts against
 */
public record Breakdown(
    List<Split> splits,
    List<String> lookedUp,
    @Nullable String fte,
    @Nullable BigDecimal fullTime,
    @Nullable String fullTimeColumn,
    Totals totals,
    JoinedColumns joining,
    @Nullable Plan plan)
    implements Serializable {

  public static final Breakdown NONE =
      new Breakdown(List.of(), List.of(), null, null, null, Totals.NONE, JoinedColumns.NONE, null);

  /** It is about what one sheet of a workbook holds. */
  public static final int MOST_ROWS = 1_000_000;

  /** A year has fewer hours. */
  public static final BigDecimal LONGEST_FULL_TIME = BigDecimal.valueOf(10_000);

  /** Working time is added up in whole billionths, so that no order of adding changes the sum. */
  private static final int PLACES = 9;

  /**
   * What each row's own full time is scaled to. In billionths it is a multiple of the usual weeks,
   * such as 35, 37.5, 38, 38.5, 39 and 40, so that their shares need no rounding.
   */
  private static final BigDecimal COMMON_FULL_TIME = new BigDecimal("25.333308");

  private static final BigDecimal MOST_FTE = new BigDecimal("1.5");
  private static final int MOST_TIMES_FULL_TIME = 10;

  /** The headings of the further values. */
  public List<String> per() {
    return splits.stream().map(Split::heading).toList();
  }

  /** What one table is read for, by its number in {@link JoinedColumns}. */
  public Breakdown partIn(int table) {
    boolean hasTime = joining.tableOf(fte) == table;
    return new Breakdown(
        splits.stream().filter(split -> joining.tableOf(split.column()) == table).toList(),
        table == JoinedColumns.ROSTER ? lookedUp : List.of(),
        hasTime ? fte : null,
        hasTime ? fullTime : null,
        hasTime ? fullTimeColumn : null,
        totals,
        JoinedColumns.NONE,
        null);
  }

  public Breakdown with(List<Split> others, JoinedColumns joined) {
    return new Breakdown(others, lookedUp, fte, fullTime, fullTimeColumn, totals, joined, plan);
  }

  /** {@code among} picks the columns that a department file has. */
  public Breakdown lookingUp(UnaryOperator<List<String>> among) {
    return new Breakdown(
        splits,
        among.apply(
            partIn(JoinedColumns.ROSTER).splits.stream()
                .filter(split -> !split.isCut())
                .map(Split::column)
                .toList()),
        fte,
        fullTime,
        fullTimeColumn,
        totals,
        joining,
        plan);
  }

  /** The further values' columns, as the user has named them. */
  public List<String> columns() {
    return splits.stream().map(Split::column).toList();
  }

  public Breakdown with(Totals other) {
    return new Breakdown(splits, lookedUp, fte, fullTime, fullTimeColumn, other, joining, plan);
  }

  public Breakdown with(@Nullable Plan other) {
    return new Breakdown(splits, lookedUp, fte, fullTime, fullTimeColumn, totals, joining, other);
  }

  /**
   * A cell's working time in billionths. A percentage is a share of full time.
   *
   * @param fullTimeCell the row's cell in {@link #fullTimeColumn}, if there is one
   * @throws BadRow if it has no sure reading
   */
  public long workingTime(String cell, String fullTimeCell, @Nullable DecimalMark mark) {
    String where = Text.inColumn(cell, Objects.toString(fte));
    BigDecimal value = number(cell, Objects.toString(fte), mark, 0);
    BigDecimal full =
        fullTimeColumn == null ? unit() : number(fullTimeCell, fullTimeColumn, mark, 1);
    value = cell.contains("%") ? value.multiply(full) : value;
    if (fullTime == null
        && fullTimeColumn == null
        && value.compareTo(MOST_FTE) > 0
        && !cell.contains("%")) {
      throw new BadRow(ProblemKind.WHICH_FULL_TIME, where, value.toPlainString());
    }
    if (value.compareTo(full.multiply(BigDecimal.valueOf(MOST_TIMES_FULL_TIME))) > 0) {
      throw new BadRow(
          ProblemKind.NO_WORKING_TIME,
          where + " is more than " + MOST_TIMES_FULL_TIME + " times full time");
    }
    return value
        .multiply(unit())
        .divide(full, PLACES, RoundingMode.HALF_UP)
        .unscaledValue()
        .longValueExact();
  }

  private static BigDecimal number(
      String cell, String column, @Nullable DecimalMark mark, int leastSign) {
    // Of 1.000 and 1,000, only one can be anybody's working time.
    return DecimalMark.readings(cell, mark).stream()
        .min(Comparator.naturalOrder())
        .filter(number -> number.signum() >= leastSign)
        .orElseThrow(
            () ->
                new BadRow(
                    ProblemKind.NO_WORKING_TIME,
                    cell.isEmpty()
                        ? "column " + Text.quote(column) + " is empty"
                        : Text.inColumn(cell, column)));
  }

  /**
   * A sum of working times as full-time equivalents, not yet rounded for showing. Null if they are
   * not wanted.
   */
  public @Nullable BigDecimal inFullTimes(long workingTime) {
    return fte == null
        ? null
        : BigDecimal.valueOf(workingTime, PLACES).divide(unit(), 2 * PLACES, RoundingMode.DOWN);
  }

  /** Full-time equivalents as they are shown. */
  public static @Nullable BigDecimal rounded(@Nullable BigDecimal fte) {
    return fte == null ? null : fte.setScale(2, RoundingMode.HALF_UP);
  }

  public static Refusal tooManyGroups(long groups, int periods) {
    String size =
        "The result is past the limit of %s rows: it has %s or more groups"
            .formatted(Text.number(MOST_ROWS), Text.number(groups));
    String remedy =
        periods == 1
            ? ". Leave out a %s column that has a value for nearly everybody, such as a name."
            : " in each of "
                + Text.number(periods)
                + " periods. Split by fewer columns with %s, or take a shorter span or longer periods (%s).";
    return new Refusal(
        wording ->
            size + remedy.formatted(wording.of(Setting.PER), wording.of(Setting.BY.to("year"))));
  }

  /** The working time of one full-time equivalent. */
  public BigDecimal unit() {
    return fullTimeColumn != null
        ? COMMON_FULL_TIME
        : Objects.requireNonNullElse(fullTime, BigDecimal.ONE);
  }
}
