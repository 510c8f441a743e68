package io.headcount.output.report;

import io.headcount.analysis.GroupSums;
import io.headcount.question.GroupCount;
import io.headcount.question.Mean;
import io.headcount.question.Planned;
import io.headcount.question.Transfers;
import io.headcount.question.TrendRow;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The numbers behind every figure, for some groups over some periods. Rates are never added up:
 * they are worked out from these. A number that is not known is null, and so is any sum of it.
 */
final class Sums {
  /** The places to which working time was read. */
  private static final int PLACES = 9;

  /** How a part goes from groups and periods to a choice. */
  enum Rule {
    /** Groups add up, and the first period holds. */
    FIRST,
    LAST,
    /** Periods add up too. */
    SUM,
    /** It is how many head counts make a mean, which is the same in all groups. */
    COUNTS,
    /** As {@link #LAST}, of a number that need not be whole. */
    DECIMAL
  }

  /** Working time is in the unit of the input. */
  enum Part {
    OPENING(Rule.FIRST),
    HIRED(Rule.SUM),
    MOVED_IN(Rule.SUM),
    LEFT(Rule.SUM),
    MOVED_OUT(Rule.SUM),
    VOLUNTARY(Rule.SUM),
    CLOSING(Rule.LAST),
    LAST_DAY(Rule.LAST),
    /** On the last day, or today if that is earlier. */
    PEOPLE(Rule.LAST),
    PERIOD_LEFT(Rule.LAST),
    PERIOD_VOLUNTARY(Rule.LAST),
    PERIOD_PEOPLE(Rule.LAST),
    PERIOD_COUNTS(Rule.COUNTS),
    YEAR_LEFT(Rule.LAST),
    YEAR_VOLUNTARY(Rule.LAST),
    YEAR_PEOPLE(Rule.LAST),
    YEAR_COUNTS(Rule.COUNTS),
    TIME(Rule.DECIMAL),
    CLOSING_TIME(Rule.DECIMAL),
    LAST_DAY_TIME(Rule.DECIMAL),
    PERIOD_TIME(Rule.DECIMAL),
    EARLIER_PEOPLE(Rule.LAST),
    EARLIER_HIRED(Rule.SUM),
    EARLIER_LEFT(Rule.SUM),
    EARLIER_YEAR_LEFT(Rule.LAST),
    EARLIER_YEAR_PEOPLE(Rule.LAST),
    EARLIER_YEAR_COUNTS(Rule.COUNTS),
    PLAN(Rule.DECIMAL),
    PLAN_FTE(Rule.DECIMAL);

    final Rule rule;

    Part(Rule rule) {
      this.rule = rule;
    }
  }

  static final List<Part> PARTS = List.of(Part.values());
  static final Sums NOBODY = new Sums(part -> 0);

  private static final TrendRow.Year NO_YEAR = new TrendRow.Year(0, 0, Mean.NONE);

  private final @Nullable BigDecimal[] parts = new BigDecimal[PARTS.size()];

  private Sums(Function<Part, @Nullable Number> of) {
    for (Part part : PARTS) {
      Number number = of.apply(part);
      parts[part.ordinal()] =
          number == null
              ? null
              : number instanceof BigDecimal exact ? exact : BigDecimal.valueOf(number.longValue());
    }
  }

  /** {@code unit} is the working time of one full-time equivalent. */
  static Sums of(TrendRow row, BigDecimal unit) {
    TrendRow.Year year = Objects.requireNonNullElse(row.year(), NO_YEAR);
    TrendRow.ToDate toDate =
        Objects.requireNonNullElse(
            row.toDate(),
            new TrendRow.ToDate(row.days().last(), row.lastDayCount(), row.exactLastDayFte()));
    return new Sums(
        part ->
            switch (part) {
              case OPENING -> row.opening();
              case HIRED -> row.hired();
              case MOVED_IN -> row.movedIn();
              case LEFT, PERIOD_LEFT -> row.left();
              case MOVED_OUT -> row.movedOut();
              case VOLUNTARY, PERIOD_VOLUNTARY -> row.voluntary();
              case CLOSING -> row.closing();
              case LAST_DAY -> row.lastDayCount();
              case PEOPLE -> toDate.count();
              case PERIOD_PEOPLE -> row.base().people();
              case PERIOD_COUNTS -> row.average().counts();
              case YEAR_LEFT -> year.left();
              case YEAR_VOLUNTARY -> row.voluntary() == null ? null : year.voluntary();
              case YEAR_PEOPLE -> year.average().people();
              case YEAR_COUNTS -> year.average().counts();
              case TIME -> times(toDate.exactFte(), unit);
              case CLOSING_TIME -> times(row.exactClosingFte(), unit);
              case LAST_DAY_TIME -> times(row.exactLastDayFte(), unit);
              case PERIOD_TIME ->
                  times(
                      row.exactAverageFte(),
                      unit.multiply(BigDecimal.valueOf(row.average().counts())));
              case EARLIER_PEOPLE -> row.earlier().count();
              case EARLIER_HIRED -> row.earlier().hired();
              case EARLIER_LEFT -> row.earlier().left();
              case EARLIER_YEAR_LEFT -> row.earlier().leftInYear();
              case EARLIER_YEAR_PEOPLE -> row.earlier().yearAverage().people();
              case EARLIER_YEAR_COUNTS -> row.earlier().yearAverage().counts();
              case PLAN, PLAN_FTE -> null;
            });
  }

  /** {@code earlier} is the count a year before. */
  static Sums of(GroupCount count, @Nullable Long earlier, BigDecimal unit) {
    return new Sums(
        part ->
            switch (part) {
              case PEOPLE, LAST_DAY -> count.count();
              case TIME, LAST_DAY_TIME -> times(count.exactFte(), unit);
              case EARLIER_PEOPLE -> earlier;
              default -> null;
            });
  }

  @Nullable BigDecimal get(Part part) {
    return parts[part.ordinal()];
  }

  /** Of a part that every report with it knows. */
  long count(Part part) {
    return Objects.requireNonNullElse(get(part), BigDecimal.ZERO).longValueExact();
  }

  Sums with(Planned plan) {
    return new Sums(
        part -> part == Part.PLAN ? plan.heads() : part == Part.PLAN_FTE ? plan.fte() : get(part));
  }

  /** With other groups, over the same periods. */
  Sums plus(Sums other) {
    return new Sums(
        part ->
            part.rule == Rule.COUNTS
                ? BigDecimal.valueOf(Math.max(count(part), other.count(part)))
                : sum(part, other));
  }

  /** With the next period of the same groups. */
  Sums followedBy(Sums next) {
    return new Sums(
        part ->
            part.rule == Rule.SUM
                ? sum(part, next)
                : (part.rule == Rule.FIRST ? this : next).get(part));
  }

  /** Without some moves, see {@link GroupSums#within}. */
  Sums less(Transfers moves) {
    return new Sums(
        part ->
            switch (part) {
              case MOVED_IN -> count(part) - moves.in();
              case MOVED_OUT -> count(part) - moves.out();
              default -> get(part);
            });
  }

  private @Nullable BigDecimal sum(Part part, Sums other) {
    BigDecimal own = get(part);
    BigDecimal more = other.get(part);
    return own == null || more == null ? null : own.add(more);
  }

  /** Undoes a division, since thirds that were cut short would not add up to a whole. */
  private static @Nullable BigDecimal times(@Nullable BigDecimal fte, BigDecimal divisor) {
    return fte == null ? null : fte.multiply(divisor).setScale(PLACES, RoundingMode.HALF_UP);
  }
}
