package io.headcount.rules;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What people are counted by beside their department, and what is added up beside their heads.
 *
 * @param per the further columns of a group
 * @param lookedUp those of them that the department file has, for a roster that lacks them
 * @param fte the column of working time, if that is wanted
 * @param fullTime the value that means full time there, if it was stated
 * @param totals whether to add a row for each leading part of a group
 */
public record Breakdown(
    List<String> per,
    List<String> lookedUp,
    @Nullable String fte,
    @Nullable BigDecimal fullTime,
    boolean totals)
    implements Serializable {

  public static final Breakdown NONE = new Breakdown(List.of(), List.of(), null, null, false);

  /** It is about what one sheet of a workbook holds. */
  public static final int MOST_ROWS = 1_000_000;

  /** A year has fewer hours. */
  public static final BigDecimal LONGEST_FULL_TIME = BigDecimal.valueOf(10_000);

  /** Working time is added up in whole billionths, so that no order of adding changes the sum. */
  private static final int PLACES = 9;

  private static final BigDecimal MOST_FTE = new BigDecimal("1.5");
  private static final int MOST_TIMES_FULL_TIME = 10;

  /**
   * A cell's working time in billionths. A percentage is a share of full time.
   *
   * @throws BadRow if it has no sure reading
   */
  public long workingTime(String cell, @Nullable DecimalMark mark) {
    String where = Text.inColumn(cell, Objects.toString(fte));
    // Of 1.000 and 1,000, only one can be anybody's working time.
    BigDecimal value =
        DecimalMark.readings(cell, mark).stream()
            .min(Comparator.naturalOrder())
            .filter(number -> number.signum() >= 0)
            .orElseThrow(
                () ->
                    new BadRow(
                        ProblemKind.NO_WORKING_TIME,
                        cell.isEmpty()
                            ? "column " + Text.quote(Objects.toString(fte)) + " is empty"
                            : where));
    value = cell.contains("%") ? value.multiply(unit()) : value;
    if (fullTime == null && value.compareTo(MOST_FTE) > 0 && !cell.contains("%")) {
      throw new BadRow(ProblemKind.WHICH_FULL_TIME, where, value.toPlainString());
    }
    if (value.compareTo(unit().multiply(BigDecimal.valueOf(MOST_TIMES_FULL_TIME))) > 0) {
      throw new BadRow(
          ProblemKind.NO_WORKING_TIME,
          where + " is more than " + MOST_TIMES_FULL_TIME + " times full time");
    }
    return value.setScale(PLACES, RoundingMode.HALF_UP).unscaledValue().longValueExact();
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
    return new Refusal(
        Remedy.of(
            "The result is past the limit of "
                + Text.number(MOST_ROWS)
                + " rows: it has "
                + Text.number(groups)
                + " or more groups"
                + (periods == 1
                    ? ". Leave out a %s column that has a value for nearly everybody, such as a name."
                    : " in each of "
                        + Text.number(periods)
                        + " periods. Split by fewer columns with %s, or take a shorter span or longer periods (%s)."),
            Setting.PER.bare(),
            Setting.BY.to("year")));
  }

  /** The working time of one full-time equivalent. */
  public BigDecimal unit() {
    return fullTime == null ? BigDecimal.ONE : fullTime;
  }
}
