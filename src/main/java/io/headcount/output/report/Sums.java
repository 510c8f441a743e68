package io.headcount.output.report;

import io.headcount.question.Balance;
import io.headcount.question.GroupCount;
import io.headcount.question.Mean;
import io.headcount.question.Transfers;
import io.headcount.question.TrendRow;
import io.headcount.rules.Breakdown;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The counts behind every figure, for some groups over some periods. Rates are never added up: they
 * are worked out from these.
 *
 * @param base of the last period's turnover
 * @param year all zero where snapshots do not reach back so far
 * @param workingTime at the closing, in the unit of the input
 */
record Sums(
    long opening,
    long hired,
    long movedIn,
    long left,
    long movedOut,
    long voluntary,
    long leftOnLastDay,
    Mean base,
    TrendRow.Year year,
    BigDecimal workingTime)
    implements Balance {

  private static final TrendRow.Year NO_YEAR = new TrendRow.Year(0, 0, Mean.NONE);

  static final Sums NOBODY = standing(0, BigDecimal.ZERO);

  /** The places to which working time was read. */
  private static final int PLACES = 9;

  static Sums of(TrendRow row, Breakdown breakdown) {
    return new Sums(
        row.opening(),
        row.hired(),
        row.movedIn(),
        row.left(),
        row.movedOut(),
        Objects.requireNonNullElse(row.voluntary(), 0L),
        row.leftOnLastDay(),
        row.base(),
        Objects.requireNonNullElse(row.year(), NO_YEAR),
        workingTime(row.exactClosingFte(), breakdown));
  }

  static Sums of(GroupCount count, Breakdown breakdown) {
    return standing(count.count(), workingTime(count.exactFte(), breakdown));
  }

  /** With other groups, over the same periods. */
  Sums plus(Sums other) {
    return new Sums(
        opening + other.opening,
        hired + other.hired,
        movedIn + other.movedIn,
        left + other.left,
        movedOut + other.movedOut,
        voluntary + other.voluntary,
        leftOnLastDay + other.leftOnLastDay,
        base.plus(other.base),
        new TrendRow.Year(
            year.left() + other.year.left(),
            year.voluntary() + other.year.voluntary(),
            year.average().plus(other.year.average())),
        workingTime.add(other.workingTime));
  }

  /**
   * As a choice sees it that is by some values of the group, each a bit: with no move within it.
   */
  Sums chosenBy(int values, List<Transfers> transfers) {
    List<Transfers> within =
        transfers.stream().filter(some -> (some.changed() & values) == 0).toList();
    return new Sums(
        opening,
        hired,
        movedIn - within.stream().mapToLong(Transfers::in).sum(),
        left,
        movedOut - within.stream().mapToLong(Transfers::out).sum(),
        voluntary,
        leftOnLastDay,
        base,
        year,
        workingTime);
  }

  /** With the next period of the same groups. */
  Sums followedBy(Sums next) {
    return new Sums(
        opening,
        hired + next.hired,
        movedIn + next.movedIn,
        left + next.left,
        movedOut + next.movedOut,
        voluntary + next.voluntary,
        next.leftOnLastDay,
        next.base,
        next.year,
        next.workingTime);
  }

  private static Sums standing(long people, BigDecimal workingTime) {
    return new Sums(people, 0, 0, 0, 0, 0, 0, Mean.NONE, NO_YEAR, workingTime);
  }

  /** Undoes the division, since thirds that were cut short would not add up to a whole. */
  private static BigDecimal workingTime(@Nullable BigDecimal fte, Breakdown breakdown) {
    return fte == null
        ? BigDecimal.ZERO
        : fte.multiply(breakdown.unit()).setScale(PLACES, RoundingMode.HALF_UP);
  }
}
