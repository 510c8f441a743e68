package io.headcount.output.report;

import io.headcount.analysis.GroupSums;
import io.headcount.question.GroupCount;
import io.headcount.question.Mean;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.question.Transfers;
import io.headcount.question.TrendRow;
import io.headcount.rules.measure.Basis;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The numbers behind every figure, for some groups over some periods. Rates and measures are never
 * added up: they are worked out from these. A number that is not known is null, and so is any sum
 * of it.
 */
final class Sums {

  /** How a part is combined over groups and over periods. */
  enum Rule {
    /** Groups add up, and a span takes the value of its first period. */
    FIRST,
    /** Groups add up, and a span takes the value of its last period. */
    LAST,
    /** Groups add up, and so do periods. */
    SUM,
    /** Nothing adds up: the number of head counts behind a mean is the same in all groups. */
    COUNTS,
    /** Combines like {@link #LAST}, but the number need not be whole. */
    DECIMAL
  }

  /** One of the numbers in a {@link Sums}, with its rule and the way to read it from a row. */
  @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
  enum Part {
    OPENING(Rule.FIRST, TrendRow::opening),
    HIRED(Rule.SUM, TrendRow::hired),
    MOVED_IN(Rule.SUM, TrendRow::movedIn),
    LEFT(Rule.SUM, TrendRow::left),
    MOVED_OUT(Rule.SUM, TrendRow::movedOut),
    VOLUNTARY(Rule.SUM, TrendRow::voluntary),
    CLOSING(Rule.LAST, TrendRow::closing),
    LAST_DAY(Rule.LAST, TrendRow::lastDayCount),
    /** The people on the last day, or today if that is earlier. */
    PEOPLE(Rule.LAST, row -> toDate(row).count()),
    PERIOD_LEFT(Rule.LAST, TrendRow::left),
    PERIOD_VOLUNTARY(Rule.LAST, TrendRow::voluntary),
    PERIOD_PEOPLE(Rule.LAST, row -> row.base().people()),
    PERIOD_COUNTS(Rule.COUNTS, row -> row.average().counts()),
    YEAR_LEFT(Rule.LAST, row -> year(row.year()).left()),
    YEAR_VOLUNTARY(Rule.LAST, row -> row.voluntary() == null ? null : year(row.year()).voluntary()),
    YEAR_PEOPLE(Rule.LAST, row -> year(row.year()).average().people()),
    YEAR_COUNTS(Rule.COUNTS, row -> year(row.year()).average().counts()),
    /**
     * The twelve months to the day of {@link #PEOPLE}. They are null for a period that has ended.
     */
    TO_DATE_YEAR_LEFT(Rule.LAST, row -> ifUnderWay(row, TrendRow.Year::left)),
    TO_DATE_YEAR_VOLUNTARY(
        Rule.LAST,
        row -> row.voluntary() == null ? null : ifUnderWay(row, TrendRow.Year::voluntary)),
    TO_DATE_YEAR_PEOPLE(Rule.LAST, row -> ifUnderWay(row, year -> year.average().people())),
    TO_DATE_YEAR_COUNTS(Rule.COUNTS, row -> ifUnderWay(row, year -> year.average().counts())),
    EARLIER_PEOPLE(Rule.LAST, row -> row.earlier().count()),
    EARLIER_HIRED(Rule.SUM, row -> row.earlier().hired()),
    EARLIER_LEFT(Rule.SUM, row -> row.earlier().left()),
    EARLIER_YEAR_LEFT(Rule.LAST, row -> row.earlier().leftInYear()),
    EARLIER_YEAR_PEOPLE(Rule.LAST, row -> row.earlier().yearAverage().people()),
    EARLIER_YEAR_COUNTS(Rule.COUNTS, row -> row.earlier().yearAverage().counts()),
    PLAN(Rule.DECIMAL, row -> null),
    PLAN_FTE(Rule.DECIMAL, row -> null);

    final Rule rule;
    private final Function<TrendRow, @Nullable Number> inRow;

    Part(Rule rule, Function<TrendRow, @Nullable Number> inRow) {
      this.rule = rule;
      this.inRow = inRow;
    }
  }

  static final List<Part> PARTS = List.of(Part.values());
  static final Sums NOBODY = new Sums(Map.of(), part -> 0);

  private final @Nullable BigDecimal[] parts = new BigDecimal[PARTS.size()];

  /** Keyed by column name, such as {@code closing_fte}, and combined by {@link Rule#DECIMAL}. */
  private final Map<String, Measured> measures;

  private Sums(Map<String, Measured> measures, Function<Part, @Nullable Number> of) {
    this.measures = measures;
    for (Part part : PARTS) {
      Number number = of.apply(part);
      if (number != null) {
        parts[part.ordinal()] =
            number instanceof BigDecimal exact ? exact : BigDecimal.valueOf(number.longValue());
      }
    }
  }

  static Sums of(TrendRow row) {
    Map<Basis, List<Measured>> measures =
        Map.of(
            Basis.DAY, toDate(row).measures(),
            Basis.CLOSING, row.closingMeasures(),
            Basis.LAST_DAY, row.lastDayMeasures(),
            Basis.AVERAGE, row.averageMeasures());
    return new Sums(byColumn(measures), part -> part.inRow.apply(row));
  }

  /** {@code earlier} is the count a year before. */
  static Sums of(GroupCount count, @Nullable Long earlier) {
    return new Sums(
        byColumn(Map.of(Basis.DAY, count.measures(), Basis.LAST_DAY, count.measures())),
        part ->
            switch (part) {
              case PEOPLE, LAST_DAY -> count.count();
              case EARLIER_PEOPLE -> earlier;
              default -> null;
            });
  }

  @Nullable BigDecimal get(Part part) {
    return parts[part.ordinal()];
  }

  /** Returns a part as a whole number, or 0 if it is not known. */
  long count(Part part) {
    return Objects.requireNonNullElse(get(part), BigDecimal.ZERO).longValueExact();
  }

  /** The sum of a measure's column. There is none for a group that has only a plan. */
  Optional<Measured> measured(String column) {
    return Optional.ofNullable(measures.get(column));
  }

  /** Ends the 12-month rates on the last day that has happened, as the head count does. */
  Sums toDate() {
    return get(Part.TO_DATE_YEAR_LEFT) == null
        ? this
        : new Sums(
            measures,
            part -> get(part.name().startsWith("YEAR_") ? Part.valueOf("TO_DATE_" + part) : part));
  }

  /** Takes away the year before, with which a span of over a year would overlap. */
  Sums withoutEarlier() {
    return new Sums(measures, part -> part.name().startsWith("EARLIER_") ? null : get(part));
  }

  Sums with(Planned plan) {
    return new Sums(
        measures,
        part -> part == Part.PLAN ? plan.heads() : part == Part.PLAN_FTE ? plan.fte() : get(part));
  }

  /** Takes away the head counts that leavers are divided by. */
  Sums withoutRates() {
    Set<Part> bases = Set.of(Part.PERIOD_PEOPLE, Part.YEAR_PEOPLE, Part.EARLIER_YEAR_PEOPLE);
    return new Sums(measures, part -> bases.contains(part) ? BigDecimal.ZERO : get(part));
  }

  /** Adds the sums of other groups over the same periods. */
  Sums plus(Sums other) {
    Map<String, Measured> both = new HashMap<>(measures);
    other.measures.forEach((column, more) -> both.merge(column, more, Measured::plus));
    return new Sums(
        both,
        part ->
            part.rule == Rule.COUNTS
                ? BigDecimal.valueOf(Math.max(count(part), other.count(part)))
                : sum(part, other));
  }

  /** Extends these sums by the next period of the same groups. */
  Sums followedBy(Sums next) {
    return new Sums(
        next.measures,
        part ->
            part.rule == Rule.SUM
                ? sum(part, next)
                : (part.rule == Rule.FIRST ? this : next).get(part));
  }

  /** Takes out moves between groups that are added up together, see {@link GroupSums#within}. */
  Sums less(Transfers moves) {
    return new Sums(
        measures,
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

  private static Map<String, Measured> byColumn(Map<Basis, List<Measured>> byBasis) {
    Map<String, Measured> all = new HashMap<>();
    byBasis.forEach(
        (basis, some) -> some.forEach(one -> all.put(basis.columnName(one.name()), one)));
    return all;
  }

  private static @Nullable Number ifUnderWay(TrendRow row, Function<TrendRow.Year, Number> figure) {
    return toDate(row).day() == row.days().last() ? null : figure.apply(year(toDate(row).year()));
  }

  private static TrendRow.Year year(TrendRow.@Nullable Year known) {
    return Objects.requireNonNullElse(known, new TrendRow.Year(0, 0, Mean.NONE));
  }

  private static TrendRow.ToDate toDate(TrendRow row) {
    return Objects.requireNonNullElse(
        row.toDate(),
        new TrendRow.ToDate(
            row.days().last(), row.lastDayCount(), row.lastDayMeasures(), row.year()));
  }
}
