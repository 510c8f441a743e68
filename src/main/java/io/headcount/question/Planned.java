package io.headcount.question;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a plan has for a group in one month. Each number is null if the plan lacks it for that
 * month, or does not go down to such groups.
 *
 * @param ofHeads whether the plan has head counts at all
 * @param ofFte whether the plan has FTE figures at all
 */
public record Planned(
    @Nullable BigDecimal heads, @Nullable BigDecimal fte, boolean ofHeads, boolean ofFte) {
  /** For a result with no plan. */
  public static final Planned NONE = new Planned(null, null, false, false);

  /** A count less the plan. */
  public Optional<BigDecimal> variance(long count) {
    return Optional.ofNullable(heads).map(BigDecimal.valueOf(count)::subtract);
  }

  /** The counted FTE less the plan's, each rounded to two places first. */
  public Optional<BigDecimal> varianceFte(@Nullable BigDecimal counted) {
    return rounded(counted).flatMap(own -> rounded(fte).map(own::subtract));
  }

  private static Optional<BigDecimal> rounded(@Nullable BigDecimal fte) {
    return Optional.ofNullable(fte).map(exact -> exact.setScale(2, RoundingMode.HALF_UP));
  }

  void addCells(long count, List<Measured> measures, List<@Nullable String> cells) {
    if (ofHeads) {
      cells.add(heads == null ? null : heads.stripTrailingZeros().toPlainString());
      cells.add(text(variance(count).map(BigDecimal::stripTrailingZeros)));
    }
    if (ofFte) {
      cells.add(text(rounded(fte)));
      cells.add(text(varianceFte(Measured.fte(measures, Measured::rounded))));
    }
  }

  static @Nullable String text(Optional<BigDecimal> figure) {
    return figure.map(BigDecimal::toPlainString).orElse(null);
  }
}
